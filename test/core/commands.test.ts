import {expect, test} from 'vitest'
import {invoiceSkill} from '../support/fixtures.js'
import {Project, moved, replacing} from '../support/project.js'

const fence = (...lines) => `\`\`\`sh\n${lines.join('\n')}\n\`\`\``
const list = (...commands) => commands.map((command) => `- \`${command}\``).join('\n')
const json = (value) => `${JSON.stringify(value)}\n`
const saying = (text, files) => new Project({'AGENTS.md': `${text}\n`, ...files})
const found = async (project, options?) =>
  (await project.check(options)).findings.map(({severity, subject}) => `${severity} ${subject}`)

const shop = {'package.json': json({scripts: {build: 'tsc', lint: 'eslint .'}, devDependencies: {vitest: '3'}})}
const workspace = {
  ...shop,
  'apps/web/package.json': json({name: '@shop/web', scripts: {smoke: 'true', e2e: 'true'}}),
  'apps/till/package.json': json({name: '@shop/till', scripts: {smoke: 'true'}})
}

test('placeholders, prose, output and other repositories claim nothing', async () => {
  const text = [
    list('npm run <script>', 'npm run docs --if-present', 'yarn run tsc', 'make sure it works', 'pnpm workspaces'),
    list('pnpm install', 'pnpm vitest', 'pnpm tsgo', 'npm run $TASK', 'npm run test:*', 'task list', 'mise install'),
    fence('git clone https://example.invalid/other && cd other', 'npm run setup'),
    fence('$ npm run build', 'npm run printed'),
    fence('cat > notes.txt <<EOF', 'npm run quoted', 'EOF', 'git commit -m "Fix', 'npm run told"'),
    fence('make all    Builds everything', 'make all - and more', 'make all (twice over)', 'make all # make some'),
    fence('make all / make all', 'make all, make all or make all', 'make all puis make all', 'make all / more'),
    fence('$('.repeat(900)),
    fence('docker run shop \\', '  npm run inside')
  ].join('\n\n')
  expect(await found(saying(text, {...shop, Makefile: 'all:\n'}))).toEqual([])
})

test('a command is found behind prompts, settings, launchers and prose, at its exact place', async () => {
  const text = [
    fence('NODE_ENV=production \\', '  npm run one'),
    fence('$ pnpm --filter shop run two'),
    fence("Here's how (roughly):", 'fi', 'sudo npm run "three" <file> | tee log', 'echo $(npm run four)'),
    '> | Step |\n> |---|\n> | `npm ci && npm run five / npm run six` |'
  ].join('\n\n')
  const {findings} = await saying(text, {...shop, 'templates/package.json': '{{template}}\n'}).check()
  const cited = findings.map(({line, column, endColumn}) => text.split('\n')[line - 1].slice(column - 1, endColumn - 1))
  expect(cited).toEqual(['one', 'two', 'three', 'four', 'five', 'six'])
  expect(findings.every(({severity}) => severity === 'error')).toBe(true)
})

test('a short form is a warning until git shows that it worked', async () => {
  const project = saying(list('pnpm lint', 'yarn db:seed', 'npm test', 'bun dev'), shop)
  expect(await found(project)).toEqual(['warning yarn db:seed', 'warning npm test', 'warning bun dev'])
  project.commit({'package.json': replacing('"lint"', '"lint:all"')})
  const [first] = (await project.check()).findings
  expect(first).toMatchObject({severity: 'error', subject: 'pnpm lint'})
  expect(first.message).toContain(
    `\`lint:all\`? It stopped working in ${project.git('rev-parse', '--short=7', 'HEAD')}`
  )
})

test('a script that only started a program of its name may go', async () => {
  const project = saying('`pnpm tauri dev`', {
    'package.json': json({scripts: {tauri: 'tauri'}, dependencies: {a: '1'}})
  })
  expect(await found(project.commit({'package.json': replacing('"tauri":"tauri"', '')}))).toEqual([])
})

test('a filter or a folder picks the manifest', async () => {
  const picks = [
    'pnpm -F web smoke',
    'npm run smoke -w apps/web',
    'yarn workspace @shop/web smoke',
    'cd apps/web && bun smoke'
  ]
  const project = saying(list(...picks, 'npm run smoke', 'pnpm -r smoke', 'pnpm --filter @shop/till smoke'), workspace)
  expect(await found(project)).toEqual([])
  const {findings} = await project.commit({'apps/web/package.json': replacing('smoke', 'quick')}).check()
  expect(findings.map(({severity, line}) => `${severity} ${line}`)).toEqual([
    'error 1',
    'error 2',
    'error 3',
    'error 4'
  ])
  expect(findings[0].message).toContain('names no script in `apps/web/package.json`')
  const last = (await project.commit({'apps/till': null}).check()).findings.at(-1)
  expect(last.message).toContain('`@shop/till`, and no package has that name or folder')
})

test('a list of alternatives leaves out the way back from each `cd`', async () => {
  const text = fence(
    'cd apps/web && npm run e2e',
    'cd apps/till && npm run e2e',
    'npm run build',
    '(cd ~/a) && npm run gone'
  )
  expect(await found(saying(text, workspace))).toEqual(['warning npm run e2e', 'error npm run gone'])
})

test('make knows patterns and variables, just knows aliases, and a longer name is suggested first', async () => {
  const files = {
    Makefile: 'APPS = web api\n$(APPS):\n\ttrue\nstop-%:\n\ttrue\ndocker-push:\ndocker-run-shop-api:\n',
    justfile: 'alias t := test\ntest *args:\n  true\n'
  }
  const text = list('make docker-run', 'make api', 'make stop-1', 'make -j 4 stop', 'just t', 'just tests')
  const {findings} = await saying(text, files).check()
  expect(findings.map(({subject}) => subject)).toEqual(['make docker-run', 'make stop', 'just tests'])
  expect(findings[0].message).toContain('Did you mean `docker-run-shop-api`?')
})

test('where a manifest computes its names, only a task that was there and left no trace is a finding', async () => {
  const project = saying(list('make test-api', 'make seed', 'make never'), {
    Makefile: 'test-api:\nseed:\n'
  }).commit({Makefile: '$(foreach app,web api,$(eval test-$(app):))\n'})
  expect(await found(project)).toEqual(['error make seed'])
})

test('turbo, rake and Gradle need proof', async () => {
  const text = list(
    'npx turbo run lint bundle never',
    'bundle exec rake db:migrate shop:seed[10] shop:count',
    './gradlew :till:test apiDump assemble'
  )
  const project = saying(text, {
    'turbo.json': json({tasks: {lint: {}, 'web#bundle': {}}}),
    'lib/tasks/shop.rake': 'namespace :shop do\n  task seed: :environment\n  task :count\nend\n',
    'settings.gradle.kts': 'include(":web", ":till")\n',
    'build.gradle.kts': 'tasks.register<Copy>("apiDump") {}\n'
  })
  expect(await found(project)).toEqual([])
  project.commit({
    'turbo.json': replacing('bundle', 'pack'),
    'lib/tasks/shop.rake': replacing('seed', 'fill'),
    'settings.gradle.kts': 'include(":web")\n',
    'build.gradle.kts': '\n'
  })
  expect(await found(project)).toEqual([
    'warning turbo run bundle',
    'warning rake shop:seed',
    'warning gradle :till',
    'warning gradle apiDump'
  ])
})

test('what a command runs blocks, what it reads warns, and what it writes is no claim', async () => {
  const gone = ['install.sh', 'api/seed.py', 'jobs/mail/run.go', 'tests/test_cart.py', 'conf/ci.json']
  const written = ['out/a.txt', 'out/b.txt', 'out/c.txt', 'out/d.txt', 'made/e.txt', 'chart.js']
  const text = [
    fence('./install.sh', '(cd api && uv run python seed.py)', 'go test ./jobs/mail/...'),
    fence('pytest tests/test_cart.py::test_total', 'eslint --config=conf/ci.json'),
    fence('sort a > out/a.txt', 'cat out/a.txt', 'cc -o out/b.txt', 'cp a out/c.txt', 'tool --out-file=out/d.txt'),
    fence('npm i chart.js', 'mkdir -p made', 'cat made/e.txt', 'cd ~/other', './install.sh')
  ].join('\n\n')
  const files = (content) => Object.fromEntries([...gone, ...written].map((path) => [path, content && path]))
  expect(await found(saying(text, {...files('x'), 'api/app.py': '\n'}).commit(files(null)))).toEqual([
    'error ./install.sh',
    'error seed.py',
    'warning ./jobs/mail/',
    'warning tests/test_cart.py',
    'warning conf/ci.json'
  ])
})

test('input, a searched folder, a `-f` file and the folder of a `cd` are read, and an archive is written', async () => {
  const read = ['db/seed.sql', 'src/cart/a.ts', 'ops/dev.yml', 'web/a.ts']
  const others = ['src/old/a.ts', 'out/a.tgz', 'out/b.zip', 'tmp/c.txt']
  const text = [
    fence('psql < db/seed.sql', 'grep -rn total src/cart/a.ts', 'docker compose -f ops/dev.yml up', 'cd web'),
    fence('rg -l src/old/a.ts', 'tar -czf out/a.tgz .', 'zip -r out/b.zip .', 'rm -f tmp/c.txt')
  ].join('\n\n')
  const files = (content) => Object.fromEntries([...read, ...others].map((path) => [path, content && path]))
  expect(await found(saying(text, files('x')).commit(files(null)))).toEqual(
    read.map((path) => `warning ${path.replace('web/a.ts', 'web')}`)
  )
})

test("a test's id names a symbol of its file", async () => {
  const project = saying(fence('pytest test_cart.py::TestCart::test_total'), {'test_cart.py': 'def test_total(): 1\n'})
  expect(await found(project.commit({'test_cart.py': 'def test_sum(): 1\n'}))).toEqual(['warning test_total'])
})

test('a quoted script follows its rename', () => {
  const [page, script] = ['.claude/skills/invoices/SKILL.md', '.claude/skills/invoices/scripts/sum.py']
  const project = new Project(
    {[page]: invoiceSkill(fence('python3 "${CLAUDE_SKILL_DIR}/scripts/sum.py" june')), [script]: 'print(1 + 1)\n'},
    {[script.replace('sum', 'total')]: moved(script)}
  )
  project.cloture(['check', '--fix'])
  expect(project.read(page)).toContain('"${CLAUDE_SKILL_DIR}/scripts/total.py" june')
})
