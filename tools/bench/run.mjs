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
    scale: {type: 'string', default: '1'},
    runs: {type: 'string', default: '21'},
    only: {type: 'string', default: 'whole,peers,hooks,skills'}
  }
})
const product = resolve(import.meta.dirname, '../..')
const cloture = (...args) => [process.execPath, join(product, 'dist/cli/index.js'), 'check', ...args]
const runs = Number(values.runs)
const slowRuns = Math.ceil(runs / 7)
const top = fs.mkdtempSync(join(tmpdir(), 'cloture-bench-'))
const cwd = join(top, 'large')
const git = (...args) =>
  execFileSync('git', ['-c', 'user.name=Bench', '-c', 'user.email=bench@example.invalid', '-c', 'gc.auto=0', ...args], {
    cwd,
    env: {...process.env, GIT_COMMITTER_DATE: '2026-03-02T12:00:00Z'}
  })
const edit = (path) => fs.appendFileSync(join(cwd, path), '\n// edited\n')

function wholeCheck(name, folder, targets = []) {
  const forget = () => fs.rmSync(join(folder, '.git/cloture/cache'), {recursive: true, force: true})
  measure(`${name}, cold`, cloture(), {cwd: folder, runs: slowRuns, before: forget, target: targets[0]})
  measure(`${name}, warm`, cloture(), {cwd: folder, runs: Math.ceil(runs / 2), target: targets[1]})
}

function hooks() {
  spawnSync(process.execPath, cloture().slice(1), {cwd})
  // In real use HEAD has moved since the last run, and the edit is one that the cache has never seen.
  git('commit', '--quiet', '--allow-empty', '--message=Moved on')
  const staging = (path) => () => {
    edit(path)
    git('add', path)
  }
  measure('Hook, warm, code only', cloture('--staged'), {cwd, runs, before: staging(sourcePath(3, 3)), target: 5})
  git('mv', sourcePath(7, 1), sourcePath(7, 99))
  measure('Hook, warm, a page edited and a cited file renamed', cloture('--staged'), {
    cwd,
    runs,
    before: staging('docs/modules/m9.md'),
    target: 8
  })
}

function peers() {
  const bin = (name) => join(product, 'node_modules/.bin', name)
  const plugin = (name) => join(product, 'node_modules', name, 'index.js')
  const rules = JSON.stringify({rules: [{id: '@secretlint/secretlint-rule-preset-recommend'}]})
  fs.symlinkSync(join(product, 'node_modules'), join(top, 'node_modules'))
  const options = {cwd, runs: slowRuns}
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
  const folder = join(top, `skills-${count}`)
  for (const [path, text] of skillFiles(count)) {
    fs.mkdirSync(dirname(join(folder, path)), {recursive: true})
    fs.writeFileSync(join(folder, path), text)
  }
  measure(`${count} skills, cold`, cloture(), {cwd: folder, runs: slowRuns})
}

try {
  generate(cwd, Number(values.scale))
  console.log(tableHead)
  const parts = {
    whole: () => wholeCheck('Whole check', cwd, [80, 24]),
    peers,
    hooks,
    skills: () => [400, 4000].forEach(skills)
  }
  for (const name of values.only.split(',')) parts[name]()
  for (const clone of clones) wholeCheck(basename(resolve(clone)), resolve(clone))
} finally {
  fs.rmSync(top, {recursive: true, force: true})
}
