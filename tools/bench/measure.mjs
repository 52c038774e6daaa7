import {spawnSync} from 'node:child_process'
import fs from 'node:fs'

// Where it is set, it triples the start of Node and so flatters every ratio.
delete process.env.NODE_EXTRA_CA_CERTS

const median = (values) => values.toSorted((left, right) => left - right)[values.length >> 1]

function time([program, ...args], cwd, input) {
  const start = performance.now()
  const {status, error, stderr} = spawnSync(program, args, {cwd, input, maxBuffer: Infinity})
  if (error || status > 1) throw new Error(`${program} ${args.join(' ')}: ${error?.message ?? stderr}`)
  return performance.now() - start
}

function peakMegabytes(command, cwd, input) {
  if (!fs.existsSync('/usr/bin/time')) return undefined
  const {stderr} = spawnSync('/usr/bin/time', ['-f', '%M', ...command], {
    cwd,
    input,
    encoding: 'utf8',
    maxBuffer: Infinity
  })
  return Math.round(Number(stderr.trim().split('\n').at(-1)) / 1024)
}

/**
 * Each run is paired with a bare start of Node just before it, so that a busy machine shifts both. A first run, which
 * is not timed, gives the peak memory; `warmUps` come before it.
 */
export function measure(name, command, {cwd, input, runs = 21, before = () => {}, warmUps = 0, target}) {
  for (let run = 0; run < warmUps; run += 1) {
    before()
    time(command, cwd, input)
  }
  before()
  const peak = peakMegabytes(command, cwd, input)
  const pairs = Array.from({length: runs}, () => {
    before()
    return [median([0, 1, 2].map(() => time([process.execPath, '-e', '0']))), time(command, cwd, input)]
  })
  const ratio = median(pairs.map(([bare, own]) => own / bare))
  const row = [name, Math.round(median(pairs.map(([, own]) => own))), ratio.toFixed(1), target ?? '', peak ?? '?']
  console.log(`| ${row.join(' | ')} |`)
}

export const tableHead = '| Run | ms | × `node -e 0` | Target | Peak MB |\n|---|---|---|---|---|'
