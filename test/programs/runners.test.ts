// Each command is run for real, offline. It must be a finding exactly when the program refuses it.
import fs from 'node:fs'
import {expect, test} from 'vitest'
import {Project} from '../support/project.js'

const offline = {
  npm_config_offline: 'true',
  npm_config_update_notifier: 'false',
  YARN_ENABLE_NETWORK: '0',
  YARN_ENABLE_TELEMETRY: '0',
  YARN_ENABLE_IMMUTABLE_INSTALLS: '0',
  MISE_OFFLINE: '1',
  MISE_YES: '1',
  DO_NOT_TRACK: '1'
}

async function compare(project, table) {
  const commands = table.trim().split(/\s*(?:\n| {3,})\s*/)
  project.commit({'AGENTS.md': commands.map((command) => `- \`${command}\`\n`).join('')})
  const {findings} = await project.check()
  const env = {...offline, MISE_TRUSTED_CONFIG_PATHS: project.dir}
  const refused = commands.filter((command) => {
    const {status, output} = project.exec('bash', ['-c', command], {env})
    expect(status, output).not.toBe(127)
    // pnpm says so, and exits with 0.
    return status !== 0 || /No projects matched|None of the selected packages/.test(output)
  })
  expect(findings.map(({line}) => commands[line - 1])).toEqual(refused)
  expect(refused.length).toBeGreaterThan(2)
}

const manifest = (name, scripts, rest = {}) =>
  JSON.stringify({name, version: '1.0.0', scripts: Object.fromEntries(scripts.map((key) => [key, 'echo ok'])), ...rest})

const workspace = (files = {}) =>
  new Project({
    '.gitignore': 'node_modules\n.yarn\n.pnp.*\n',
    'package.json': manifest('shop', ['build', 'start', 'db:seed', 'format.check'], {workspaces: ['apps/*']}),
    'apps/web/package.json': manifest('@shop/web', ['dev', 'test:e2e']),
    'apps/web/src/main.js': '\n',
    'apps/till/package.json': manifest('@shop/till', ['lint']),
    ...files
  })

test('npm', () =>
  compare(
    workspace(),
    `npm run build   npm run biuld   npm run-script db:seed   npm run format.check   npm start   npm test
    npm run restart   npm run env   npm run --omit dev build   npm run --loglevel=silent gone   npm run gone --if-present
    npm run build -- gone   npm run "db:seed"   CI=1 npm run gone   npm run dev -w apps/web   npm run lint -w @shop/web
    npm --workspace=@shop/till run lint   npm run dev -w apps/gone   npm --prefix apps/web run dev
    npm --prefix apps/web run build   cd apps/web/src && npm run dev   cd apps/till && npm run dev
    (cd apps/web && npm run dev) && npm run build   npm run build && npm run gone`
  ))

test('pnpm', () =>
  compare(
    workspace({'pnpm-workspace.yaml': 'packages:\n  - apps/*\n'}),
    `pnpm build   pnpm db:fill   pnpm test   pnpm run gone   pnpm root   pnpm node --version   pnpm build --filter gone
    pnpm --filter web dev   pnpm -F @shop/web lint   pnpm --filter=./apps/till lint   pnpm --filter "@shop/*" run lint
    pnpm --filter @shop/gone dev   pnpm --filter web... dev   pnpm -r lint   pnpm -C apps/web dev   pnpm -C apps/web lint
    cd apps/web && pnpm -w build   pnpm run --if-present gone`
  ))

test('yarn', () => {
  const project = workspace({'yarn.lock': ''})
  expect(project.exec('yarn', ['install'], {env: offline})).toMatchObject({status: 0})
  return compare(
    project,
    `yarn build   yarn db:fill   yarn run gone   yarn node --version   yarn workspaces list   yarn workspace @shop/web dev
    yarn workspace @shop/web run lint   yarn workspace @shop/gone dev   yarn workspace @shop/web db:seed   yarn test:e2e
    yarn workspaces foreach -A run lint   yarn --cwd apps/till lint   cd apps/web && yarn run -T build
    cd apps/web && yarn build`
  )
})

test('bun', () =>
  compare(
    workspace({'seed.ts': '\n', 'tools/index.js': '\n'}),
    `bun run build   bun db:seed   bun db:fill   bun run gone   bun run seed   bun seed.ts   bun run tools   bun --bun run build
    bun run --filter @shop/web dev   bun --filter @shop/web lint   bun run --cwd apps/till lint   bun run --cwd apps/till dev`
  ))

test('make', () =>
  compare(
    new Project({
      Makefile: [
        'include mk/checks.mk\n-include local.mk\nTOOLS = lint vet\nAPPS := web\nAPPS += till',
        'OBJ = $(patsubst %.c,%.o,$(wildcard *.c))\n$(OBJ): config.h',
        'all one \\\n  two: ; @true\ndocker\\:build $(TOOLS:%=go-%) $(addprefix run-,$(APPS)):\n\t@true',
        'stop-%:\n\t@true\nclean::\n\t@echo inner: done\nifdef CI\nset:\nelse\nset:\nendif\n# noted:\n'
      ].join('\n'),
      'mk/checks.mk': 'audit:\n\t@true\n',
      'hello.sh': 'true\n',
      'docs/Makefile': 'html:\n\t@true\n'
    }),
    `make   make two   make deploy   make all gone   make docker:build   make go-vet   make go-fmt   make run-till   make run-api
    make stop-web   make clean   make inner   make noted   make set   make audit   make hello   make -j 4 all   make -j4 gone
    make all MODE=fast   make -C docs html   make -Cdocs all   cd docs && make html   make -f mk/checks.mk audit
    make -f mk/checks.mk all`
  ))

test('just', () =>
  compare(
    new Project({
      justfile: [
        "import 'more.just'\nmod api\nversion := '1'\nalias b := build",
        '[private]\nbuild:\n  @true\n@lint: build\n  true\nship stage \\\n  tag="a:b":\n  @true\n'
      ].join('\n'),
      'more.just': 'audit:\n  @true\n',
      'api/justfile': 'dev:\n  @true\n'
    }),
    `just build   just b   just gone   just version   just audit   just ship prod   just build lint   just build gone
    just version=2 build   just api/dev   just api/build   just api dev   just api::dev   just --evaluate version
    just --completions zsh   just --list   just --justfile api/justfile dev   cd api && just lint`
  ))

test('mise', () => {
  const project = new Project({
    'mise.toml': '[tasks]\nfmt = "true"\n[tasks.lint]\nalias = "l"\nrun = "true"\n[tasks."db:seed"]\nrun = "true"\n',
    'mise-tasks/test/unit': '#!/bin/sh\n#MISE alias="tu"\ntrue\n'
  })
  fs.chmodSync(project.path('mise-tasks/test/unit'), 0o755)
  return compare(
    project,
    `mise run lint   mise r l   mise lint   mise run gone   mise run db:seed   mise run db:fill   mise run test:unit   mise run tu
    mise run fmt ::: gone   mise run -j 2 fmt   mise tasks run lint   mise tasks ls`
  )
})

test('Task', () =>
  compare(
    new Project({
      'Taskfile.yml': JSON.stringify({
        version: '3',
        includes: {docs: {taskfile: './docs', aliases: ['d']}, flat: {taskfile: 'more.yml', flatten: true}},
        tasks: {build: {aliases: ['b'], cmds: ['true']}, 'db:seed': 'true', 'start:*': 'true'}
      }),
      'docs/Taskfile.yml': "version: '3'\ntasks:\n  default: 'true'\n  serve: 'true'\n",
      'more.yml': "version: '3'\ntasks:\n  audit: 'true'\n"
    }),
    `task build   task b   task gone   task db:seed MODE=fast   task start:web   task docs   task docs:serve   task d:serve
    task docs:gone   task audit   task build gone   task build -- gone   task -d docs serve   task -d docs build   task --list-all`
  ))
