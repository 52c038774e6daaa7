import {spawnSync} from 'node:child_process'
import fs from 'node:fs'

// Where it is set, it triples the start of Node and so flatters every ratio.
delete process.env.NODE_EXTRA_CA_CERTS

const median = (values) => values.toSorted((left, right) => left - right)[values.length >> 1]

function time([program, ...args], cwd) {
  const start = performance.now()
  const {status, error, stderr} = spawnSync(program, args, {cwd, maxBuffer: Infinity})
  if (error || status > 1) throw new Error(`${program} ${args.join(' ')}: ${error?.message ?? stderr}`)
  return performance.now() - start
}

function peakMegabytes(command, cwd) {
  if (!fs.existsSync('/usr/bin/time')) return undefined
  const {stderr} = spawnSync('/usr/bin/time', ['-f', '%M', ...command], {cwd, encoding: 'utf8', maxBuffer: Infinity})
  return Math.round(Number(stderr.trim().split('\n').at(-1)) / 1024)
}

/** Each run is paired with a bare start of Node just before it, so that a busy machine shifts both. */
export function measure(name, command, {cwd, runs = 21, before = () => {}, target}) {
  const pairs = Array.from({length: runs + 1}, () => {
    before()
    return [median([0, 1, 2].map(() => time([process.execPath, '-e', '0']))), time(command, cwd)]
  }).slice(1)
  before()
  const ratio = median(pairs.map(([bare, own]) => own / bare))
  const row = [
    name,
    Math.round(median(pairs.map(([, own]) => own))),
    ratio.toFixed(1),
    target ?? '',
    peakMegabytes(command, cwd) ?? '?'
  ]
  console.log(`| ${row.join(' | ')} |`)
}

export const tableHead = '| Run | ms | × `node -e 0` | Target | Peak MB |\n|---|---|---|---|---|'
