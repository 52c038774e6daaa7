import type {Runner} from '../runner.js'
import {packageJson, scriptIn, startsServer} from './package-json.js'

/** https://docs.npmjs.com/cli/commands/npm-run-script */
export const npm: Runner = {
  format: packageJson,
  options: {
    folder: '--prefix -C',
    package: '--workspace -w',
    value: '--omit --include --loglevel --script-shell --registry --cache --userconfig --node-options --tag',
    everywhere: '--workspaces --ws',
    skip: '--if-present'
  },
  callsIn: (operands) => scriptIn(operands, (name) => !/^(?:test|start|stop)$/.test(name)),
  meansOther: (claim, manifests, tree) => /^(?:env|restart)$/.test(claim.text) || startsServer(claim, manifests, tree),
  certaintyOf: ({verb}) => (verb ? 'explicit' : 'likely')
}
