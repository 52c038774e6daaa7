import {wordSet} from '../../../support/collections.js'
import type {Runner} from '../runner.js'
import {isProgram, packageJson, scriptIn, startsServer, unlessProgram} from './package-json.js'

const builtIn = wordSet(
  'access add adduser approve-builds audit bin bugs c cache cat-file cat-index ci completion config create dedupe deploy ' +
    'deprecate dist-tag dlx docs doctor edit env exec fetch find-hash get help home i ignored-builds import info init ' +
    'install install-test it la licenses link list ll ln login logout ls m multi outdated owner pack patch patch-commit ' +
    'patch-remove ping pkg prefix profile prune publish rb rebuild recursive remove repo restart rm root s search ' +
    'self-update server set setup show star store t team token un uninstall unlink unpublish up update upgrade v ' +
    'version view whoami why workspace workspaces'
)

/** https://pnpm.io/cli/run */
export const pnpm: Runner = {
  format: packageJson,
  options: {
    folder: '--dir -C --prefix',
    package: '--filter -F --filter-prod',
    value: '--loglevel --reporter --workspace-concurrency --resume-from --test-pattern',
    everywhere: '--recursive -r --workspace-root -w --parallel',
    skip: '--if-present'
  },
  passesOptionsOn: true,
  callsIn: (operands) => scriptIn(operands, (name) => builtIn.has(name)),
  meansOther: (claim, manifests, tree) =>
    startsServer(claim, manifests, tree) || (!claim.verb && isProgram(claim.text, manifests)),
  certaintyOf: (claim, manifests) => (claim.verb ? 'explicit' : unlessProgram('likely', claim, manifests))
}
