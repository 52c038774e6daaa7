import {wordSet} from '../../../support/collections.js'
import type {Call, Runner, Word} from '../runner.js'
import {isProgram, packageJson, scriptIn, startsServer, unlessProgram} from './package-json.js'

const builtIn = wordSet(
  'add audit autoclean bin cache check config constraints create dedupe dlx env exec explain global help import info ' +
    'init install licenses link list login logout node npm outdated owner pack patch patch-commit plugin policies ' +
    'publish rebuild remove search set stage tag team unlink unplug up upgrade upgrade-interactive version versions why'
)

function callsIn(operands: Word[]): Call[] {
  const [first, second, ...rest] = operands
  const within = (filter: string, words: Word[]): Call[] =>
    callsIn(words).map((call) => ({packages: [filter], ...call}))
  if (first?.text === 'workspace') return second ? within(second.text, rest) : []
  if (first?.text === 'workspaces') {
    const run = operands.findIndex(({text}) => text === 'run')
    return run < 0 ? [] : within('*', operands.slice(run))
  }
  // A script with a colon in its name can be run from any workspace.
  return scriptIn(operands, (name) => builtIn.has(name)).map((call) =>
    call.text.includes(':') ? {...call, packages: ['*']} : call
  )
}

/** https://yarnpkg.com/cli/run, and https://classic.yarnpkg.com/en/docs/cli/run */
export const yarn: Runner = {
  format: packageJson,
  options: {folder: '--cwd', value: '--require --mutex', everywhere: '--top-level -T', skip: '--if-present'},
  passesOptionsOn: true,
  callsIn,
  meansOther: (claim, manifests, tree) =>
    claim.text === 'env' || startsServer(claim, manifests, tree) || isProgram(claim.text, manifests),
  certaintyOf: (claim, manifests) => unlessProgram(claim.verb ? 'explicit' : 'likely', claim, manifests)
}
