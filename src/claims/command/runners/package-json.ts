// What npm, pnpm, yarn and bun have in common.
import type {Tree} from '../../../snapshot/tree.js'
import {unique} from '../../../support/collections.js'
import formats from '../../../support/formats.cjs'
import {nameOf} from '../../../support/paths.js'
import {keysOf, stringsOf} from '../../../support/values.js'
import type {Fails} from '../../claim.js'
import {type Manifest, definitionOf, liesBeside} from '../manifests.js'
import {type Call, type CommandClaim, type Format, type Word} from '../runner.js'

export const packageJson: Format = {
  task: {en: 'script', fr: 'aucun script'},
  file: {en: '`package.json`', fr: '`package.json`'},
  entries: ['package.json'],
  isPerFolder: true,
  files: /(?:^|\/)package\.json$/,
  read(text) {
    const json = formats.parseJson(text)
    // A template or a test's fixture need not be JSON, and must not put every other package in doubt.
    if (!json) return {names: Array.from(text.matchAll(/"([\w:./-]{1,100})"\s*:/g), ([, key = '']) => key)}
    const {name, scripts, bin} = json
    const dependencies = ['dependencies', 'devDependencies', 'optionalDependencies'].flatMap((key) => keysOf(json[key]))
    const commands = stringsOf(Object.values(scripts ?? {})).flatMap((script) => script.split(/[;&|]/))
    const started = commands.flatMap((command) => /^ ?([a-z][a-z\d-]*)(?: |$)/.exec(command)?.[1] ?? [])
    // `@types/node` and `@acme/lint` bring no program of that name.
    const unscoped = dependencies.filter((dependency) => !dependency.startsWith('@'))
    return {
      names: keysOf(scripts),
      package: stringsOf(name)[0],
      programs: unique([
        ...unscoped,
        ...started,
        ...(typeof bin === 'string' ? stringsOf(name).map(nameOf) : keysOf(bin))
      ]),
      hasDependencies: dependencies.length > 0
    }
  }
}

/** `run NAME`, or the name alone unless it is one of the tool's own commands. */
export function scriptIn([first, second]: Word[], isBuiltIn: (name: string) => boolean): Call[] {
  if (!first) return []
  if (/^run(?:-script)?$/.test(first.text)) return second ? [{...second, verb: 'run'}] : []
  return isBuiltIn(first.text) ? [] : [first]
}

export function isProgram(name: string, manifests: Manifest[]): boolean {
  return name === 'node' || manifests.some(({programs}) => programs?.includes(name))
}

/** Without a script of that name, `start` runs `server.js`. */
export function startsServer({text}: CommandClaim, manifests: Manifest[], tree: Tree): boolean {
  return text === 'start' && liesBeside(['server.js'], manifests, tree)
}

const scriptName = /:|^(?:build|check|clean|dev|format|lint|start|test|type-?check)$/

/** For a form that also runs programs. A dependency may bring one of any name, but none is named as scripts are. */
export function unlessProgram(
  certainty: Fails['certainty'],
  {text}: CommandClaim,
  manifests: Manifest[]
): Fails['certainty'] {
  const mayBeProgram = /[./]/.test(text) || text === 'tsc' || manifests.some(({hasDependencies}) => hasDependencies)
  return scriptName.test(text) || definitionOf(text, manifests) || !mayBeProgram ? certainty : 'doubtful'
}
