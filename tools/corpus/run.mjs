// Measures the rules on a folder of clones. docs/accuracy.md gives the method and the figures.
import fs from 'node:fs'
import {join, resolve} from 'node:path'
import {pathToFileURL} from 'node:url'
import {parseArgs} from 'node:util'
import {changeHarmlessly} from './harmless.mjs'
import {renameEach} from './renames.mjs'
import {replay} from './replay.mjs'
import {Stage, describe} from './stage.mjs'

const usage =
  'Usage: npm run corpus -- FOLDER [NAME...] [--steps check,replay,rename,harmless] [--commits 200] [--library FILE]'
const {values, positionals} = parseArgs({
  allowPositionals: true,
  options: {
    steps: {type: 'string', default: 'check,replay,rename,harmless'},
    commits: {type: 'string', default: '200'},
    library: {type: 'string', default: join(import.meta.dirname, '../../dist/library/index.js')}
  }
})
const [folder, ...names] = positionals
if (!folder || !fs.existsSync(folder)) {
  console.error(usage)
  process.exit(2)
}
const {check} = await import(pathToFileURL(resolve(values.library)))
const pins = JSON.parse(fs.readFileSync(join(import.meta.dirname, 'pins.json'), 'utf8'))
const totals = {}
const add = (key, amount) => (totals[key] = (totals[key] ?? 0) + amount)

/** Prints what changed since the previous run, whose findings are kept beside the clones. */
async function compare(stage, name, pin) {
  stage.set(pin, pin)
  // Files that are marked as outside a sparse checkout are read from git.
  stage.git(['update-index', '-z', '--skip-worktree', '--stdin'], stage.git(['ls-files', '-z']))
  const {findings, summary} = await check({cwd: stage.folder})
  const file = join(folder, `${name}.findings.json`)
  const previous = fs.existsSync(file) ? JSON.parse(fs.readFileSync(file, 'utf8')) : []
  const [before, after] = [previous, findings].map((list) => new Set(list.map(describe)))
  for (const line of before) if (!after.has(line)) console.log(`  - ${line}`)
  for (const line of after) if (previous.length && !before.has(line)) console.log(`  + ${line}`)
  fs.writeFileSync(file, JSON.stringify(findings, undefined, 2))
  const fixes = findings.filter(({fixable}) => fixable).length
  console.log(`  ${summary.errors} errors, ${summary.warnings} warnings, ${fixes} fixes, ${summary.files} files read`)
  for (const [key, amount] of Object.entries({errors: summary.errors, warnings: summary.warnings, fixes}))
    add(key, amount)
}

const steps = {
  check: compare,
  async replay(stage, _, pin) {
    const {commits, blocked} = await replay(stage, pin, values.commits)
    for (const {commit, errors} of blocked)
      console.log(`  blocked ${commit.slice(0, 9)}\n${errors.map((error) => `    ${describe(error)}`).join('\n')}`)
    console.log(`  ${blocked.length} of ${commits} commits blocked`)
    add('commits replayed', commits)
    add('commits blocked', blocked.length)
  },
  async rename(stage, _, pin) {
    const {cited, missed} = await renameEach(stage, pin)
    for (const {path, page} of missed) console.log(`  not blocked: ${path}, cited in ${page}`)
    console.log(`  ${cited - missed.length} of ${cited} renames blocked`)
    add('files renamed', cited)
    add('renames blocked', cited - missed.length)
  },
  async harmless(stage, _, pin) {
    for (const {change, errors} of await changeHarmlessly(stage, pin)) {
      if (errors.length)
        console.log(`  blocked: ${change}\n${errors.map((error) => `    ${describe(error)}`).join('\n')}`)
      add('harmless changes', 1)
      add('harmless changes blocked', Number(errors.length > 0))
    }
  }
}

const clones = fs.readdirSync(folder).filter((name) => fs.existsSync(join(folder, name, '.git')))
for (const name of names.length ? names : clones) {
  const stage = new Stage(resolve(folder, name), check)
  try {
    const pin = stage.git(['rev-parse', pins[name] ?? 'HEAD']).trim()
    console.log(`${name} at ${pin.slice(0, 9)}`)
    for (const step of values.steps.split(',')) await steps[step](stage, name, pin)
  } finally {
    stage.remove()
  }
}
console.log(totals)
