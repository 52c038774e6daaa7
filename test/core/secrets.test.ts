import fs from 'node:fs'
import {expect, test} from 'vitest'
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
  'in emphasis': `_${token}_`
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
