import {wordSet} from '../../../support/collections.js'
import {isFileName} from '../../../support/file-kinds.js'
import {liesBeside} from '../manifests.js'
import type {Runner} from '../runner.js'
import {isProgram, packageJson, scriptIn, unlessProgram} from './package-json.js'

const builtIn = wordSet(
  'a add audit build c ci completions create exec feedback help i info init install link outdated patch pm publish ' +
    'remove repl rm test uninstall unlink update upgrade why x'
)

const modulesFor = (name: string): string[] =>
  ['ts', 'tsx', 'mts', 'js', 'jsx', 'mjs', 'cjs'].flatMap((extension) => [
    `${name}.${extension}`,
    `${name}/index.${extension}`
  ])

/** https://bun.com/docs/cli/run */
export const bun: Runner = {
  format: packageJson,
  options: {
    folder: '--cwd',
    package: '--filter -F',
    value: '--env-file --preload -r --require --import --config -c --define -d --port --elide-lines --shell',
    everywhere: '--workspaces',
    skip: '--if-present --eval -e --print -p'
  },
  passesOptionsOn: true,
  callsIn: (operands) => scriptIn(operands, (name) => builtIn.has(name)).filter(({text}) => !isFileName(text)),
  meansOther: ({text}, manifests, tree) => isProgram(text, manifests) || liesBeside(modulesFor(text), manifests, tree),
  certaintyOf: (claim, manifests) => unlessProgram(claim.verb ? 'explicit' : 'likely', claim, manifests)
}
