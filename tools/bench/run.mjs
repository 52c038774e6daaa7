// Times the built command beside its peers. docs/performance.md gives the method and the figures.
import {execFileSync, spawnSync} from 'node:child_process'
import fs from 'node:fs'
import {tmpdir} from 'node:os'
import {basename, dirname, join, resolve} from 'node:path'
import {parseArgs} from 'node:util'
import {generate, skillFiles, sourcePath} from './generate.mjs'
import {measure, tableHead} from './measure.mjs'

const {values, positionals: clones} = parseArgs({
  allowPositionals: true,
  options: {
    runs: {type: 'string', default: '15'},
    only: {type: 'string', default: 'whole,peers,hooks,growth,tenfold,skills'}
  }
})
const product = resolve(import.meta.dirname, '../..')
const command = (...args) => [process.execPath, join(product, 'dist/cli/index.js'), ...args]
const cloture = (...args) => command('check', ...args)
const runs = Number(values.runs)
const slowRuns = Math.ceil(runs / 5)
/** After this many runs, the cache of compiled code is no longer written. */
const settled = 8
const top = fs.mkdtempSync(join(tmpdir(), 'cloture-bench-'))
const compiledCode = (process.env.TMPDIR = process.env.TEMP = join(top, 'code'))
fs.mkdirSync(compiledCode)
const cloneTargets = {'awesome-copilot': 90, photoprism: 40}

const git = (cwd, ...args) =>
  execFileSync('git', ['-c', 'user.name=Bench', '-c', 'user.email=bench@example.invalid', '-c', 'gc.auto=0', ...args], {
    cwd,
    env: {...process.env, GIT_COMMITTER_DATE: '2026-03-02T12:00:00Z'}
  })
let edits = 0
const edit = (cwd, path) => fs.appendFileSync(join(cwd, path), `\n// edit ${(edits += 1)}\n`)

function forget(cwd) {
  for (const folder of [join(cwd, '.git/cloture/cache'), compiledCode])
    fs.rmSync(folder, {recursive: true, force: true})
  fs.mkdirSync(compiledCode)
}

/** The generated repository of that scale, with nothing changed. */
function repository(scale) {
  const cwd = join(top, `scale-${scale}`)
  if (!fs.existsSync(cwd)) {
    generate(cwd, scale)
    // Git reads every file that is as new as the index, which no repository in real use has by the thousand.
    spawnSync(process.execPath, ['-e', 'setTimeout(() => {}, 1100)'])
    git(cwd, 'update-index', '--really-refresh', '--force-write-index')
  } else git(cwd, 'reset', '--quiet', '--hard')
  return cwd
}

function write(folder, files) {
  for (const [path, text] of files) {
    fs.mkdirSync(dirname(join(folder, path)), {recursive: true})
    fs.writeFileSync(join(folder, path), text)
  }
  return folder
}

function wholeCheck(name, cwd, targets = []) {
  measure(`${name}, cold`, cloture(), {cwd, runs: slowRuns, before: () => forget(cwd), target: targets[0]})
  measure(`${name}, warm`, cloture(), {cwd, runs: Math.ceil(runs / 2), warmUps: settled, target: targets[1]})
}

function hooks(name, cwd, targets) {
  const hook = cloture('--staged')
  spawnSync(hook[0], hook.slice(1), {cwd})
  // In real use HEAD has moved since the last run, and the edit is one that the cache has never seen.
  edit(cwd, sourcePath(1, 1))
  git(cwd, 'commit', '--quiet', '--message=Moved on', sourcePath(1, 1))
  const staging = (path) => () => {
    edit(cwd, path)
    git(cwd, 'add', path)
  }
  const options = {cwd, runs, warmUps: settled}
  measure(`${name}, code only`, hook, {...options, before: staging(sourcePath(3, 3)), target: targets[0]})
  if (targets[2])
    measure('Review of that change, warm', command('review', '--staged'), {...options, target: targets[2]})
  git(cwd, 'mv', sourcePath(7, 1), sourcePath(7, 99))
  measure(`${name}, a page edited and a cited file renamed`, hook, {
    ...options,
    before: staging('docs/modules/m9.md'),
    target: targets[1]
  })
}

function agentHook(cwd) {
  const page = 'docs/modules/m9.md'
  const event = {session_id: 'bench', cwd, tool_name: 'Edit', tool_input: {file_path: join(cwd, page)}}
  const input = JSON.stringify({...event, hook_event_name: 'PostToolUse'})
  const options = {cwd, input, runs, warmUps: 2, before: () => edit(cwd, page), target: 4}
  measure("An agent's hook after an edit", command('hook', 'claude'), options)
}

/** Two costs that once grew faster than their input. Each is given beside a run that should cost about the same. */
function growth() {
  const count = 2000
  const page = (target) => Array.from({length: count}, (_, n) => `## Part ${n}\n\nSee [it](${target(n)}).\n\n`).join('')
  for (const [name, target] of [
    ['links', (n) => `gone-${n}.md`],
    ['anchors', (n) => `#gone-${n}`]
  ]) {
    const cwd = write(join(top, name), [['AGENTS.md', page(target)]])
    git(cwd, 'init', '--quiet')
    measure(`${count} dead ${name}, cold`, cloture('--no-cache'), {cwd, runs: slowRuns})
  }
  const cwd = repository(1)
  git(cwd, 'mv', 'src', 'lib')
  measure('Hook, the source folder renamed', cloture('--staged'), {cwd, runs: slowRuns, warmUps: 1})
  git(cwd, 'mv', 'lib', 'src')
}

function peers() {
  const bin = (name) => join(product, 'node_modules/.bin', name)
  const plugin = (name) => join(product, 'node_modules', name, 'index.js')
  const rules = JSON.stringify({rules: [{id: '@secretlint/secretlint-rule-preset-recommend'}]})
  fs.symlinkSync(join(product, 'node_modules'), join(top, 'node_modules'))
  const options = {cwd: repository(1), runs: slowRuns}
  measure(
    'remark-validate-links (links only)',
    [bin('remark'), '--quiet', '--use', `${plugin('remark-validate-links')}=repository:false`, 'docs'],
    options
  )
  measure('secretlint (secrets only)', [bin('secretlint'), '--secretlintrcJSON', rules, 'docs/**/*.md'], options)
  if (spawnSync('lychee', ['--version']).error)
    console.log('| lychee is not in PATH: install it from conda-forge | | | | |')
  else
    measure(
      'lychee --offline (links only)',
      ['lychee', '--offline', '--include-fragments', '--no-progress', 'docs'],
      options
    )
}

function skills(count) {
  const folder = write(join(top, `skills-${count}`), skillFiles(count))
  measure(`${count} skills, cold`, cloture(), {cwd: folder, runs: slowRuns, before: () => forget(folder)})
}

try {
  console.log(tableHead)
  const parts = {
    whole: () => wholeCheck('Whole check', repository(1), [32, 10]),
    peers,
    hooks() {
      hooks('Hook', repository(1), [3, 4.5, 12])
      agentHook(repository(1))
    },
    growth,
    tenfold: () => hooks('Hook at ten times the size', repository(10), [6, 9]),
    'tenfold-whole': () => wholeCheck('Whole check at ten times the size', repository(10)),
    skills: () => [400, 4000].forEach(skills),
    clones() {}
  }
  for (const name of values.only.split(',')) parts[name]()
  for (const clone of clones.map((path) => resolve(path)))
    wholeCheck(basename(clone), clone, [cloneTargets[basename(clone)]])
} finally {
  fs.rmSync(top, {recursive: true, force: true})
}
