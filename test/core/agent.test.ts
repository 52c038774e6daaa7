import fs from 'node:fs'
import {expect, test} from 'vitest'
import {invoiceSkill, skill, token} from '../support/fixtures.js'
import {Project, brief, lines, link} from '../support/project.js'

const memory = '~/.hermes/memories/MEMORY.md'

function audit(files, args = [], env = () => ({})) {
  const project = new Project().write(files)
  const report = project.json(
    ['agent', '--date', '2026-03-02', ...args.map((arg) => (arg.startsWith('~/') ? project.path(arg) : arg))],
    {env: env(project)}
  )
  const short = (text) => text.replaceAll('\\', '/').replaceAll(project.home.replaceAll('\\', '/'), '~')
  return {
    ...report,
    project,
    found: brief(report).map(short),
    places: report.homes.map(({platform, path}) => `${platform} ${short(path)}`)
  }
}

test('with no home it says so, and creates nothing', () => {
  const project = new Project()
  expect(project.cloture(['agent'])).toMatchObject({status: 0, stdout: expect.stringContaining('Skipping')})
  expect(fs.readdirSync(project.home)).toEqual([])
})

test('lasting facts are left alone', () => {
  const entries = [
    'The backup script is ~/bin/backup.sh.',
    'On the office server, logs are in /var/log/shop-frontend.',
    'The status page answers at /api/health.',
    'The certificate is valid until 2027-01-01.',
    'Moved to Lyon on 2025-06-01.',
    'Staging runs on port 8080 behind the proxy.',
    'Staging runs on port 9090 behind the proxy.',
    'Always say what is planned for today.'
  ]
  expect(audit({[memory]: entries.join('\n§\n'), '~/bin/backup.sh': ''}).found).toEqual([])
})

test('the four passes, also across files and in French', () => {
  const {found, findings, project} = audit({
    [memory]: [
      'La clé est dans ~/.ssh/ancienne.',
      "Gel des déploiements jusqu'au 15 janvier 2026.",
      'TODO: renew the domain',
      'Fixed the rounding in src/cart/total.ts.',
      'Prefers short answers in French.'
    ].join('\n§\n'),
    '~/.hermes/memories/USER.md': 'The user prefers concise answers, in French.'
  })
  expect(found).toEqual([
    `warning memory-false ${memory}:1`,
    `warning memory-stale ${memory}:3`,
    `warning memory-stale ${memory}:5`,
    `warning memory-project ${memory}:7`,
    'warning memory-duplicate ~/.hermes/memories/USER.md:1'
  ])
  expect(findings[3].message).toContain('CHANGELOG.md')
  expect(project.cloture(['agent']).stdout).toMatch(/of 2,200 characters[^]*pass 1: correct the false[^]*pass 4/)
})

test("Hermes: profiles, its own limits, and each skill's verdict", () => {
  const old = {created_at: '2025-01-01T00:00:00Z', last_used_at: null}
  const {homes, places, found} = audit({
    '~/.hermes/config.yaml': 'memory:\n  memory_char_limit: 20\n',
    [memory]: 'Backups run nightly with restic.',
    '~/.hermes/profiles/work/SOUL.md': 'Be brief.',
    '~/.hermes/skills/.usage.json': JSON.stringify({idle: old, shipped: old, fetched: old}),
    '~/.hermes/skills/.bundled_manifest': 'shipped:abc\n',
    '~/.hermes/skills/.hub/lock.json': '{"installed": {"fetched": {}}}',
    '~/.hermes/skills/.archive/gone/SKILL.md': 'broken',
    '~/.hermes/skills/a/invoices/SKILL.md': invoiceSkill(),
    '~/.hermes/skills/b/bills/SKILL.md': invoiceSkill().replace('name: invoices', 'name: bills'),
    '~/.hermes/skills/fetched/SKILL.md': skill('fetched', 'Translates subtitles.'),
    '~/.hermes/skills/idle/SKILL.md': skill('idle', 'Renews TLS certificates.'),
    '~/.hermes/skills/leaky/SKILL.md': skill('leaky', 'Posts build results.', token),
    '~/.hermes/skills/lost/SKILL.md': skill('lost', 'Rotates the logs.', 'Run `~/bin/rotate.sh`.'),
    '~/.hermes/skills/misc/SKILL.md': skill('misc', 'Helps.'),
    '~/.hermes/skills/nas/SKILL.md': skill('nas', 'Mounts the NAS share.', 'Read [the notes](references/nas.md).'),
    '~/.hermes/skills/print/SKILL.md': skill('print', 'Prints shipping labels.', 'Read [the notes](../../notes.md).'),
    '~/.hermes/notes.md': 'Labels are A6.',
    '~/.hermes/skills/shipped/SKILL.md': skill('shipped', 'Draws ASCII diagrams.')
  })
  expect(places).toEqual(['Hermes Agent ~/.hermes', 'Hermes Agent ~/.hermes/profiles/work'])
  expect(found[0]).toBe(`error memory-size ${memory}`)
  expect(homes[0].skills.map(({name, verdict}) => `${name} ${verdict}`)).toEqual([
    'invoices sound',
    'bills duplicate',
    'idle dead',
    'leaky secret',
    'lost dead',
    'misc vague',
    'nas broken',
    'print sound'
  ])
})

test('OpenClaw: a profile, includes and several workspaces', () => {
  const {places, found} = audit(
    {
      '~/.openclaw-job/openclaw.json': "{agents: {$include: './agents.json5', defaults: {workspace: '~/one'}}}",
      '~/.openclaw-job/agents.json5': "{entries: {two: {workspace: '~/two', bootstrapMaxChars: 10}}}",
      '~/one/USER.md': 'x'.repeat(3500),
      '~/two/MEMORY.md': '- Backups run nightly.\n'
    },
    [],
    () => ({OPENCLAW_PROFILE: 'job'})
  )
  expect(places).toEqual(['OpenClaw ~/two', 'OpenClaw ~/one'])
  expect(found).toEqual(['warning memory-size ~/one/USER.md', 'error memory-size ~/two/MEMORY.md'])
})

test("Claude Code: a project's memory may speak of its code, and loads 200 lines", () => {
  const index = '~/moved/projects/shop/memory/MEMORY.md'
  const text = `- [Gone](gone.md)\n- src/cart/total.ts rounds down\n${lines(200, (n) => `- Fact number ${n}`)}`
  expect(audit({[index]: text}, [], ({path}) => ({CLAUDE_CONFIG_DIR: path('~/moved')})).found).toEqual([
    `error memory-size ${index}`,
    `warning memory-false ${index}:1`
  ])
})

test('broken settings, a broken link and a loop are told, and the rest is audited', () => {
  const {skipped, found} = audit(
    {
      '~/h/config.yaml': `a: [${token}`,
      '~/h/skills/broken': link('nowhere'),
      '~/h/skills/misc/SKILL.md': skill('misc', 'Helps.'),
      '~/h/skills/misc/loop': link('..')
    },
    ['--home', '~/h']
  )
  expect(skipped.map(({reason}) => reason)).toEqual(
    [/config\.yaml: its syntax/, /broken: it is a link/, /loop: .* loops/].map((text) => expect.stringMatching(text))
  )
  expect(found).toEqual(['warning skill-vague ~/h/skills/misc/SKILL.md:3'])
})

test.each([
  [['笔记放在~/notes目录下', 'The vault is ~/My Vault/daily for now', 'There is no ~/.zshrc'], []],
  [['On the prod server, the app lives in ~/apps/shop', '服务器上的日志在 /var/log/shop-x'], []],
  [['用户喜欢简短的回答', '用户不喜欢简短的回答', 'Prefers pnpm over yarn', 'Prefers yarn over pnpm'], []],
  [['Préfère pnpm à npm.', 'Préfère npm à pnpm.'], []],
  [['Uses restic and rclone.', 'Uses rclone and restic.'], ['memory-duplicate']],
  [
    [
      'Stack: TypeScript/Node.js',
      'TODO lists are kept in an app',
      'Need to run sudo for systemctl',
      'Use `date -d yesterday`'
    ],
    []
  ],
  [['The deploy script is ~/bin/gone.sh, never edit it'], ['memory-false']],
  [['冻结到2026年1月15日为止'], ['memory-stale']],
  [['In the shop repo the orders table has a soft delete column'], ['memory-project']]
])('the entries %j get %j', (entries, rules) => {
  const files = {[memory]: entries.join('\n§\n'), '~/notes/a': '', '~/My Vault/daily/a': ''}
  expect(audit(files).findings.map(({rule}) => rule)).toEqual(rules)
})

test('a skill is not dead because its output is not there', () => {
  const body = 'Save it to /tmp/shot.png.\n\nWrite the result to ~/reports/weekly.xlsx.'
  expect(audit({'~/.hermes/skills/invoices/SKILL.md': invoiceSkill(body)}).found).toEqual([])
})

test('every file that an agent loads is searched for secrets', () => {
  const paths = [
    '~/.claude/agents/review.md',
    '~/.claude/projects/shop/memory/db.md',
    '~/.claude/rules/ops/deploy.md',
    '~/.openclaw/workspace-ops/IDENTITY.md',
    '~/.openclaw/workspace/memory/2026-03-01.md',
    '~/notes/MEMORY.md'
  ]
  const {found} = audit({
    ...Object.fromEntries(paths.map((path) => [path, token])),
    '~/.claude/projects/shop/memory/MEMORY.md': '- [Database](db.md)',
    '~/.claude/settings.json': '{"autoMemoryDirectory": "~/notes"}'
  })
  expect(found).toEqual(paths.map((path) => `error secret ${path}:1`))
})

test('OpenClaw: agents without a workspace of their own, variables, and the limit on all files together', () => {
  const {places, found, skipped} = audit(
    {
      '~/.openclaw/openclaw.json': `{agents: {defaults: {workspace: '\${DATA}/claw', bootstrapTotalMaxChars: 100},
        list: [{id: 'Ops'}, {id: 'main'}, {id: 'new'}, {id: 'lab', workspace: '\${LAB}'}, {id: 'x', workspace: '\${UNSET}/x'}]}}`,
      '~/.openclaw/.env': 'LAB=~/lab\n',
      '~/data/claw/AGENTS.md': `TODO: ${'x'.repeat(60)}`,
      '~/data/claw/TOOLS.md': 'x'.repeat(50),
      '~/data/claw/ops/SOUL.md': 'Be brief.',
      '~/lab/USER.md': '😀'.repeat(2001)
    },
    [],
    ({path}) => ({DATA: path('~/data')})
  )
  expect(places).toEqual(['OpenClaw ~/data/claw', 'OpenClaw ~/data/claw/ops', 'OpenClaw ~/lab'])
  expect(found).toEqual(
    ['~/data/claw/AGENTS.md', '~/lab/USER.md', '~/lab/USER.md'].map((path) => `error memory-size ${path}`)
  )
  expect(skipped).toEqual([{rule: 'agent', reason: expect.stringContaining('UNSET is not set')}])
})

test('Claude Code: an index is checked both ways, and its comments do not count', () => {
  const folder = '~/.claude/projects/shop/memory'
  const index = [
    '- [Backups](backups.md)',
    '- The printer jams. Details: printer.md',
    '- For releases, see CONTRIBUTING.md',
    '- The generator rewrites routes.md',
    `<!--\n${lines(210, (n) => `note ${n}`)}-->`
  ]
  const {found, project} = audit({
    [`${folder}/MEMORY.md`]: index.join('\r\n'),
    [`${folder}/backups.md`]: 'To restore, follow [[restore]].',
    [`${folder}/restore.md`]: 'Mount the disk.',
    [`${folder}/ups.md`]: 'It lasts an hour.'
  })
  expect(found).toEqual([`warning memory-false ${folder}/MEMORY.md:2`, `warning memory-unlisted ${folder}/ups.md`])
  expect(project.cloture(['agent'], {env: {CLOTURE_LANG: 'fr'}}).stdout).toMatch(
    /4 sur 200 lignes[^]*corriger le faux[^]*n’existe pas/
  )
})

test("Hermes: a skill is idle when Hermes's own curator would say so", () => {
  const used = (date, author = 'agent') => ({last_used_at: `${date}T00:00:00Z`, created_by: author})
  const usage = {
    backup: used('2025-01-01'),
    certs: used('2025-01-01'),
    labels: used('2026-01-01'),
    subs: used('2025-01-01', 'user')
  }
  const purposes = {
    backup: 'Copies photos offsite.',
    certs: 'Renews TLS certificates.',
    labels: 'Prints shipping labels.',
    subs: 'Translates subtitles.'
  }
  const {found} = audit({
    '~/.hermes/config.yaml': 'curator:\n  archive_after_days: 90\n',
    '~/.hermes/cron/jobs.json': '{"jobs": [{"skills": ["backup"]}]}',
    '~/.hermes/skills/.usage.json': JSON.stringify(usage),
    ...Object.fromEntries(
      Object.entries(purposes).map(([name, purpose]) => [`~/.hermes/skills/${name}/SKILL.md`, skill(name, purpose)])
    )
  })
  expect(found).toEqual(['warning skill-dead ~/.hermes/skills/certs/SKILL.md:1'])
})

test("a home's skills are no samples, whatever the folders above them are called", () => {
  const {found} = audit({'~/samples/skills/misc/SKILL.md': skill('other', 'Helps.')}, ['--home', '~/samples'])
  expect(found.map((line) => line.split(' ')[1])).toEqual(['skill-frontmatter', 'skill-vague'])
})
