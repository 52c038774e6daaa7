// Hides the rewrite in real commits, and asks whether `review` points at it. docs/accuracy.md gives the figures.
import {execFileSync} from 'node:child_process'
import fs from 'node:fs'
import {join, resolve} from 'node:path'
import {parseArgs} from 'node:util'
import {Stage} from '../corpus/stage.mjs'
import {isInstructions, samplesOf} from './samples.mjs'

const {values, positionals: clones} = parseArgs({
  allowPositionals: true,
  options: {count: {type: 'string', default: '15'}, verbose: {type: 'boolean'}}
})
if (clones.length === 0 || !clones.every((clone) => fs.existsSync(clone))) {
  console.error('Usage: npm run foresight -- CLONE... [--count 15] [--verbose]')
  process.exit(2)
}
const cli = join(import.meta.dirname, '../../dist/cli/index.js')
const maxLinesRead = 30

const linesOf = (passages) =>
  passages.flatMap(({path, line, endLine}) => Array.from({length: endLine - line + 1}, (_, n) => `${path}:${line + n}`))

/** Stages the commit's code on its parent, with every document as it was before. */
function review(stage, {id, parent, prose}) {
  stage.set(id, parent)
  if (prose.length) stage.git(['--literal-pathspecs', 'restore', '--staged', '--', ...prose.map(({path}) => path)])
  const output = execFileSync(process.execPath, [cli, 'review', '--staged', '--format', 'json'], {cwd: stage.folder})
  return JSON.parse(output).passages
}

const newTally = () => ({rewrites: 0, foreseen: 0, codeOnly: 0, silent: 0, lines: 0, allLines: 0})

function describe({rewrites, foreseen, codeOnly, silent, lines, allLines}) {
  const share = (part, whole) => `${part} of ${whole} (${Math.round((100 * part) / (whole || 1))}%)`
  const each = (sum) => (sum / (codeOnly || 1)).toFixed(1)
  return (
    `${share(foreseen, rewrites)} rewrites foreseen. A commit of code alone gets ${each(lines)} lines of instruction ` +
    `files and ${each(allLines)} of all documents; ${share(silent, codeOnly)} get none.`
  )
}

const total = newTally()
for (const clone of clones) {
  const stage = new Stage(resolve(clone))
  const own = newTally()
  try {
    for (const sample of samplesOf((args) => stage.git(args), Number(values.count))) {
      const passages = review(stage, sample)
      const shown = linesOf(passages.filter(({path}) => isInstructions(path))).slice(0, maxLinesRead)
      const foreseen = sample.rewritten?.some((line) => shown.includes(line))
      const counts = sample.rewritten
        ? {rewrites: 1, foreseen}
        : {codeOnly: 1, silent: passages.length === 0, lines: shown.length, allLines: linesOf(passages).length}
      for (const [key, amount] of Object.entries(counts)) for (const tally of [own, total]) tally[key] += Number(amount)
      if (values.verbose && sample.rewritten && !foreseen)
        console.log(`  missed ${sample.id.slice(0, 9)} ${sample.rewritten[0]}`)
    }
  } finally {
    stage.remove()
  }
  console.log(`${clone}: ${describe(own)}`)
}
console.log(`In all: ${describe(total)}`)
