import type {Tree} from '../../../snapshot/tree.js'
import {wordSet} from '../../../support/collections.js'
import formats from '../../../support/formats.cjs'
import {digest} from '../../../support/hash.js'
import {keysOf, stringsOf, valueAt} from '../../../support/values.js'
import type {Call, Runner, Tasks, Word} from '../runner.js'

const builtIn = wordSet(
  'activate alias backends bin-paths cache cfg completion config current deactivate doctor e edit en env exec fmt ' +
    'generate help i implode install latest link list lock ls ls-remote outdated plugin plugins prepare prune registry ' +
    'reshim rm search self-update set settings shell sync task tasks tool trust u uninstall unset unuse up upgrade use ' +
    'version watch where which x'
)

const taskFolder = /(?:^|\/)\.?mise[-/]tasks\/(.+)/

function read(text: string, path: string): Tasks {
  const script = taskFolder.exec(path)?.[1]
  if (script && !script.endsWith('.toml')) {
    const name = script.replace(/\/_default$/, '').replaceAll('/', ':')
    const aliases = /MISE\]? alias(?:es)? ?=(.*)/.exec(text)?.[1]?.match(/[\w:-]+/g) ?? []
    return {names: [name, name.replace(/\.\w+$/, ''), ...aliases]}
  }
  const settings = formats.parseToml(text)
  const tasks = script ? settings : settings?.tasks
  return {
    names: keysOf(tasks).flatMap((name) => [name, ...stringsOf(valueAt(tasks, name, 'alias'))]),
    open: !settings || valueAt(settings, 'task_config', 'includes') !== undefined
  }
}

/** `task_config.includes` makes any file a task, and any TOML file a list of them. */
function mayBeIncluded(name: string, tree: Tree): boolean {
  if (tree.paths.endingWith(name.replaceAll(':', '/')).length > 0) return true
  const keysIn = (text: string): string[] => keysOf(formats.parseToml(text)).map((key) => digest(key))
  const lists = tree.deriveEach(tree.paths.matching(/\.toml$/), 'keys', keysIn)
  return lists.flat().includes(digest(name))
}

function callsIn(operands: Word[]): Call[] {
  const [first, ...rest] = operands.slice(
    /^tasks?$/.test(operands[0]?.text ?? '') && operands[1]?.text === 'run' ? 1 : 0
  )
  if (!first || builtIn.has(first.text)) return []
  if (!/^r(?:un)?$/.test(first.text)) return [first]
  return rest
    .filter((_, index) => index === 0 || rest[index - 1]?.text === ':::')
    .map((word) => ({...word, verb: 'run'}))
}

/** https://mise.jdx.dev/tasks/ */
export const mise: Runner = {
  format: {
    task: {en: 'task', fr: 'aucune tâche'},
    file: {en: 'mise file', fr: 'fichier de configuration de mise'},
    entries: ['mise.toml', '.mise.toml', 'mise/config.toml', '.mise/config.toml'],
    files: /(?:^|\/)\.?mise(?:(?:\.[\w.-]+|\/config[\w.-]*|\/conf\.d\/[^/]+)?\.toml$|[-/]tasks\/)/,
    read
  },
  options: {folder: '-C --cd', value: '-E --env -j --jobs -o --output -s --shell -t --tool --timeout'},
  passesOptionsOn: true,
  callsIn,
  meansOther: ({text}, manifests, tree) => manifests.some(({open}) => open) && mayBeIncluded(text, tree),
  // A person's own settings may define further tasks.
  certaintyOf: ({verb}) => (verb ? 'likely' : 'doubtful'),
  onlyWarns: true
}
