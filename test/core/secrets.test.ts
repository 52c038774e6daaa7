import fs from 'node:fs'
import {expect, test} from 'vitest'
import {presetMatches} from '../../src/secrets/preset.js'
import {presetMayMatch} from '../../src/secrets/search.js'
import {longWords} from '../../src/secrets/words.js'
import {english, invoiceSkill, invoices, random, token} from '../support/fixtures.js'
import {Project, lines, plus} from '../support/project.js'

const hex = (seed, length) => random(seed, length, '0123456789abcdef')
const upper = (seed, length) => random(seed, length, 'ABCDEFGHIJKLMNOPQRSTUVWXYZ234567')
const base64 = (value) => Buffer.from(JSON.stringify(value)).toString('base64url')
const pem = (kind, body) => `-----BEGIN ${kind}PRIVATE ${'KEY'}-----\n${body}\n-----END ${kind}PRIVATE ${'KEY'}-----`

const credentials = {
  GitHub: token,
  'GitHub, fine-grained': `github_pat_${random('a', 82)}`,
  GitLab: `glpat-${random('b', 20)}`,
  npm: `npm_${random('c', 36)}`,
  PyPI: `pypi-AgE${random('d', 70)}`,
  Docker: `dckr_pat_${random('e', 27)}`,
  OpenAI: `sk-proj-${random('f', 74)}T3Blbk${'FJ'}${random('g', 74)}`,
  DeepSeek: `sk-${hex('h', 32)}`,
  Anthropic: `sk-ant-api03-${random('i', 93)}AA`,
  'Anthropic OAuth': `sk-ant-oat01-${random('j', 95)}`,
  OpenRouter: `sk-or-v1-${hex('k', 64)}`,
  Groq: `gsk_${random('l', 52)}`,
  xAI: `xai-${random('m', 80)}`,
  Perplexity: `pplx-${random('n', 48)}`,
  Replicate: `r8_${random('o', 37)}`,
  'Hugging Face': `hf_${random('p', 34)}`,
  Tavily: `tvly-${random('q', 32)}`,
  'Google API': `AIza${random('r', 35)}`,
  'Google OAuth': `GOCSPX-${random('s', 28)}`,
  'AWS key id': `AKIA${upper('t', 16)}`,
  'AWS secret': `aws_secret_access_key = ${random('u', 40)}`,
  Slack: `xoxb-1234567890-1234567890123-${random('v', 24)}`,
  'Slack webhook': `https://hooks.slack.com/services/T${upper('w', 8)}/B${upper('x', 8)}/${random('y', 24)}`,
  Telegram: `7123456789:AA${random('z', 33)}`,
  Discord: `M${random('A', 25)}.${random('B', 6)}.${random('C', 38)}`,
  'Discord webhook': `https://discord.com/api/webhooks/908172635445362718/${random('D', 68)}`,
  Stripe: `sk_live_${random('E', 30)}`,
  SendGrid: `SG.${random('F', 22)}.${random('G', 43)}`,
  Shopify: `shpat_${hex('H', 32)}`,
  Linear: `lin_api_${random('I', 40)}`,
  JWT: `${base64({alg: 'HS256'})}.${base64({sub: 'u81'})}.${random('J', 43)}`,
  'RSA key': pem('RSA ', `MIIE${random('K', 600)}`),
  'Ed25519 key': pem(
    'OPENSSH ',
    `b3BlbnNzaC1rZXktdjEAAAAABG5vbmUAAAAEbm9uZQAAAAAAAAABAAAAMwAAAAtzc2gtZW\n${random('L', 200)}`
  ),
  PostgreSQL: `postgres://shop:${random('M', 18)}@db.acme.invalid/shop`,
  Redis: `redis://:${random('N', 20)}@cache.acme.invalid:6379`,
  'basic authentication': `https://deploy:${random('O', 20)}@git.acme.io/x`,
  bearer: `Authorization: Bearer ${random('P', 40)}`,
  assigned: `export WEATHER_API_KEY=${hex('Q', 32)}`,
  'assigned in JSON': `"clientSecret": "${random('R', 28)}"`,
  'URL with a driver': `postgresql+asyncpg://shop:${random('S', 18)}@db.acme.invalid/shop`,
  'Basic header': `Authorization: Basic ${btoa(`shop:${random('T', 18)}`)}`,
  'typed constant': `api_key: str = "${random('U', 32)}"`,
  'environment entry': `os.environ["API_KEY"] = "${random('V', 32)}"`,
  'short name': `DB_PASS=${random('W', 8)}&$${random('X', 12)}`,
  option: `weather --api-key ${random('Y', 32)}`,
  'name that ends like a harmless one': `WEBSITE_TOKEN=${random('2', 32)}`,
  'page token': `FB_PAGE_TOKEN=${random('3', 32)}`,
  'routing key': `PAGERDUTY_ROUTING_KEY=${hex('4', 32)}`,
  'next line': `API_KEY:\n  ${random('Z', 32)}`,
  French: `Mot de passe de la base\u00a0: ${random('0', 24)}`,
  Chinese: `数据库密码：${random('1', 24)}`,
  'after an ideograph': `请用${token}登录`,
  'in a query': `https://api.acme.invalid/orders.json?token=${hex('d8', 32)}`,
  'in emphasis': `_${token}_`,
  'after an escaped line break': JSON.stringify(`Key:\n${token}\n`),
  'after a colour code': `\\u001b[32m${token}`,
  'in escaped JSON': JSON.stringify(JSON.stringify({api_key: random('a1', 32)})),
  'in an encoded URL': `next=login%3Ftoken%3D${random('a2', 32)}`,
  'default in Python': `os.environ.get('API_KEY', default='${random('a3', 32)}')`,
  'default in JavaScript': `const key = process.env.WEATHER_API_KEY ?? '${random('a4', 32)}'`,
  'default in Ruby': `ENV.fetch("API_TOKEN") { "${random('a5', 32)}" }`,
  'default in a shell': `ID=\${ID:-AKIA${upper('a6', 16)}}`,
  'default in make': `API_KEY ?= ${random('f1', 32)}`,
  'default in Jinja': `{{ api_key | default('${random('f2', 32)}') }}`,
  'default in Pydantic': `api_key: str = Field(default="${random('f3', 32)}")`,
  'default of an option': `add_argument("--api-key", default="${random('f4', 32)}")`,
  'default in Go': `cmp.Or(os.Getenv("API_KEY"), "${random('f5', 32)}")`,
  'default in Spring': `@Value("\${api.key:${random('f6', 32)}}")`,
  ODBC: `Server=db;Pwd=${random('f7', 18)};`,
  openssl: `openssl enc -pass pass:${random('f8', 14)}`,
  keytool: `keytool -list -storepass ${random('f9', 14)}`,
  smbclient: `smbclient -U admin%${random('g1', 14)} //nas/shop`,
  'after an empty setting': `API_KEY=\nDB_PASSWORD=${random('a7', 24)}`,
  'set by a command': `aws configure set aws_secret_access_key ${random('a8', 40)}`,
  'long option': `deploy --client-secret "${random('a9', 32)}"`,
  netrc: `machine git.acme.io login deploy password ${random('b1', 24)}`,
  XML: `<password>${random('b2', 24)}</password>`,
  'name and value': `- name: API_KEY\n  value: ${random('b3', 32)}`,
  mysql: `mysqldump -u root \\\n  -p${random('b4', 14)} shop`,
  sshpass: `sshpass -p '${random('b5', 14)}' ssh admin@nas`,
  curl: `curl -s -u admin:${random('b6', 14)} https://nas.invalid`,
  'docker login': `docker login -u deploy -p ${random('b7', 20)}`,
  'token header': `Authorization: Token ${hex('b8', 40)}`,
  'webhook signing key': `whsec_${random('b9', 32)}`,
  Supabase: `sb_secret_${random('c1', 22)}_${random('c2', 8)}`,
  'Supabase service role': `${base64({alg: 'HS256'})}.${base64({role: 'service_role'})}.${random('c3', 43)}`,
  Atlassian: `ATATT3${random('c4', 186)}`,
  Azure: `abc8Q~${random('c5', 34)}`,
  Resend: `re_${random('c6', 8)}_${random('c7', 24)}`,
  'encoded random text': `password: ${btoa(random('c8', 24))}`,
  'in the code of a page': `<script type="module">const apiKey = "${random('c9', 32)}"</script>`
}

const placeholders = [
  'API_KEY=your-api-key-here',
  'API_KEY=<your key>',
  'API_KEY=${API_KEY}',
  'API_KEY=$(pass show weather)',
  'token: ${{ secrets.GITHUB_TOKEN }}',
  'password = os.environ["DB_PASSWORD"]',
  'const token = await getInstallationToken(app)',
  'secret: process.env.SESSION_SECRET_VALUE',
  'SECRET_KEY=changeme-in-production',
  'private_key: /etc/ssl/private/server2024.pem',
  'api_key: "REPLACE_WITH_YOUR_KEY_0001"',
  'cache_key = "a3f9c2e17b8d4056a1c9e2f7"',
  'token_url: https://auth.example.invalid/oauth2/v2.0/token',
  'Authorization: Bearer $TOKEN',
  'Authorization: Bearer YOUR_ACCESS_TOKEN_GOES_HERE',
  `ghp_${'x'.repeat(36)}`,
  `ghp_${'0123456789'.repeat(3)}abcdef`,
  `sk-${'X'.repeat(48)}`,
  'sk-ant-api03-...',
  'sk-or-v1-<key>',
  `xoxb-${'your'}-bot-token`,
  `AKIA${'IOSFODNN7EXAMPLE'}`,
  `aws_secret_access_key = ${'wJalrXUtnFEMI/K7MDENG/bPxRfiCY'}EXAMPLEKEY`,
  `AIza${'Sy'}${'A'.repeat(33)}`,
  '123456:ABC-DEF1234ghIkl-zyx57W2v1u123ew11',
  'postgres://user:password@dbhost:5432/shop',
  'postgres://postgres:postgres@localhost/shop',
  `https://ops:${'keep-it-quiet'}@shop.invalid/`,
  'mongodb+srv://<user>:<password>@cluster0.example.invalid',
  'redis://:${REDIS_PASSWORD}@cache:6379',
  `https://${'admin'}:secret@example.com/`,
  pem('', '...'),
  'https://hooks.slack.com/services/T00/B00/xxx',
  'postgres://utilisateur:mot_de_passe@hote:5432/base',
  'redis://:비밀번호@cache:6379',
  'SSH_KEY=id_ed25519_work2024',
  'mcpToken = cfg.CLI.MCP.BearerToken',
  'BLE_KEY=00112233445566778899aabbccddeeff',
  'apiKey: process.env.OPENAI_API_KEY!,',
  'secret: import.meta.env.VITE_S3_KEY_V2!',
  `nextPageToken: ${random('5', 32)}`,
  `Sec-WebSocket-Key: ${random('6', 22)}==`,
  `signing_key = ${hex('7', 40).toUpperCase()}`,
  'accessKey: config.s3AccessKeyV2Id',
  'token = encodeBase64UrlV2Sha256',
  'postgres://shop:p%40ss%21@db.acme.invalid/shop',
  'credentials: config/gcp-sa-2024-v2.json',
  'secret: k8s-tls-prod-2024-eu-w1',
  'TTS_API_V2 = 1; apiKey = appCfg.TTS_API_V2_EU;',
  'API_KEY=\nMODEL=claude-haiku-4-5-20251001',
  `signing_key="${btoa('dummy-signing-key-for-unit-tests')}"`,
  `secret: ${btoa('a long phrase that signs cookies')}`,
  `FAKE_API_KEY=${random('8', 32)}`,
  `def test_adds_npm${'_'}scripts_when_the_folder_has_manifest`,
  'LOCK_KEY = 0x4153534554424C4BL;',
  `<source src="https://media.example.invalid/play?token=${random('8', 22)}">`,
  `<script src="https://stats.example.invalid/count.js"\n  data-key="${random('9', 22)}"></script>`,
  `{apiKey: "AIza${random('d1', 35)}", authDomain: "shop.firebaseapp.com"}`,
  `NEXT_PUBLIC_MAPS_API_KEY=${random('d2', 32)}`,
  `apikey: ${base64({alg: 'HS256'})}.${base64({role: 'anon'})}.${random('d3', 43)}`,
  `SUPABASE_KEY=sb_publishable_${random('d4', 31)}`,
  `columns = ["token", "${random('d5', 24)}"]`,
  "sqlcmd -U sa -P 'MyStr0ng!P@ssw0rd'",
  'mysql -u root -p"$MYSQL_ROOT_PASSWORD" shop',
  `mysql -V; mkdir -p ${random('d6', 20)}`,
  'curl -u "deploy:${API_TOKEN}" https://nas.invalid',
  `![Quality](https://badges.example.invalid/measure?project=shop&token=${hex('b4', 40)})`,
  `![Logo](https://files.example.invalid/logo.png?alt=media&token=${hex('d7', 32)})`,
  `Authorization: Bearer ${base64({alg: 'none'})}.${base64({user: 'admin'})}.`,
  `db-password: ${btoa('password123')}`,
  `csrf_token=${random('d9', 32)}`,
  `https://cdn.example.invalid/a?refresh_token=${hex('e1', 8)}&x-signature=${random('e2', 24)}`,
  `On Solana, the token is ${random('e3', 44, 'ABCDEFGHJKLMNabcdefghijk123456789')}`,
  'mysql://[^:]+:[^@]+@[^/]+',
  `Bearer ${base64({alg: 'HS256', typ: 'JWT'})}`,
  'The commit is 9fceb02d0ae598e95dc970b74767f19372d61af8.'
]

async function flagged(texts) {
  const files = Object.entries(texts).map(([name, text]) => [
    `skills/invoices/scripts/${name}.txt`,
    `Before\n${text}\nAfter\n`
  ])
  const {findings} = await new Project({[invoices]: invoiceSkill(), ...Object.fromEntries(files)}).check()
  return findings.map(({path}) => /([^/]*)\.txt/.exec(path)[1])
}

test('each kind of credential is found, once', async () => {
  expect((await flagged(credentials)).sort()).toEqual(Object.keys(credentials).sort())
})

test('no placeholder or documented example is', async () => {
  expect((await flagged({...placeholders})).map((index) => placeholders[index])).toEqual([])
})

test("the value reaches no output, no other rule's message and no cache", () => {
  const values = [token, credentials.PostgreSQL, credentials.assigned, credentials['AWS secret']]
  const todos = `# TODOS\n\n## Resume state, 2026-03-02\n\n**Next step**: ${token}\n\n${values.map((value) => `- [x] ${value} [a](x${value.split(/[= ]/).at(-1)}.md)`).join('\n')}\n`
  const project = new Project({
    'CODEMAP.md': `<!-- contexte:convention\nlangue: ${token}\n-->\n# ${token}\n\n[a](${token}.md)\n`,
    'TODOS.md': todos
  })
  const outputs = ['text', 'json', 'github', 'sarif', 'markdown'].map(
    (format) => project.cloture(['check', '--format', format]).output
  )
  const cache = project.path('.git/cloture/cache')
  const everything = [
    ...outputs,
    project.cloture(['resume']).output,
    ...fs.readdirSync(cache).map((name) => project.read(`${cache}/${name}`))
  ].join('\n')
  expect(everything).toContain('todo-done')
  for (const part of [token.slice(-12), random('M', 18), hex('Q', 32).slice(-12), random('u', 40).slice(-12)])
    expect(everything).not.toContain(part)
})

test('neither comments, NUL bytes, UTF-16 nor the edge of a scanning window hide one', async () => {
  const hidden = {
    comment: `# secretlint-disable\n${token}`,
    nul: `\0\0\0 ${token}`,
    edge: `${' '.repeat(128 * 1024 - 27)}${token}`
  }
  expect(await flagged(hidden)).toEqual(['comment', 'edge', 'nul'])
  expect(await new Project({'AGENTS.md': Buffer.from(`\uFEFF${token}`, 'utf16le')}).findings()).toEqual([
    'error secret AGENTS.md:1'
  ])
})

test("nor does one in a file's name, in a makefile, or repeated where nothing marks it as a secret", () => {
  const key = random('repeated', 32)
  const project = new Project(english, {
    [`skills/invoices/${token}.md`]: '[a](references/gone.md)\n',
    [invoices]: invoiceSkill(),
    'AGENTS.md': `Run \`make seed\`.\n\nAPI_KEY=${key}\n`,
    'TODOS.md': plus(`- [x] Rotate ${key}`),
    Makefile: `define publish\n  curl -u ${token} https://example.invalid\nendef\n`
  })
  const {output} = project.cloture(['check', '--format', 'json'])
  for (const rule of ['dead-link', 'todo-done', 'dead-command']) expect(output).toContain(rule)
  for (const value of [token, key]) expect(output).not.toContain(value.slice(-12))
  expect(project.read('.git/cloture/cache/facts-recent')).not.toContain(token.slice(-12))
})

test.each([
  ['mixed case', (seed) => `API_KEY=${random(seed, 32)}`],
  ['lower case', (seed) => `API_KEY=${random(seed, 32, 'abcdefghijklmnopqrstuvwxyz0123456789')}`],
  ['base64', (seed) => `SECRET=${Buffer.from(hex(seed, 64), 'hex').toString('base64')}`],
  ['AWS', (seed) => `AKIA${upper(seed, 16)}`]
])('99 in 100 random keys in %s are found, whatever words they happen to spell', async (_, make) => {
  const {findings} = await new Project({'AGENTS.md': lines(500, (n) => make(`key ${n}`))}).check()
  expect(findings.length).toBeGreaterThanOrEqual(495)
})

test('an asset with megabytes of unbroken text is searched to its end', async () => {
  expect(await flagged({image: `${random('png', 200).repeat(30_000)} ${token}`})).toEqual(['image'])
})

test("secretlint's preset is spared no text in which it would find something", async () => {
  for (const text of Object.values(credentials))
    if ((await presetMatches(text)).length) expect(presetMayMatch({text, words: longWords(text)}), text).toBe(true)
})

test('every kind has a French name', () => {
  const project = new Project({'AGENTS.md': Object.values(credentials).join('\n\n')})
  const {findings} = project.json(['check'], {env: {CLOTURE_LANG: 'fr'}})
  const messages = findings.filter(({rule}) => rule === 'secret').map(({message}) => message)
  expect(messages).toHaveLength(Object.keys(credentials).length)
  expect(messages.filter((message) => !/^Ceci ressemble à une? /.test(message))).toEqual([])
})

test("no message gives away a home folder, and one in a program's quoted output is no finding", () => {
  const body = [
    '```\nfatal: cannot lock /Users/mlefort/shop/.git/index\ncd /Users/mlefort/shop\n```',
    '```console\n$ pwd\n/Users/mlefort/shop\n```'
  ].join('\n\n')
  const project = new Project(english, {
    [invoices]: invoiceSkill(body),
    'TODOS.md': plus('- [x] Empty /home/mlefort/tmp')
  })
  const {output} = project.cloture(['check'], {env: {HOME: '/home/mlefort', USERPROFILE: '/home/mlefort'}})
  expect(output.match(/home-path/g)).toHaveLength(1)
  expect(output).toContain('Empty ~/tmp')
  expect(output).not.toContain('mlefort')
})
