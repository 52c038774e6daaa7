import formats from '../../../support/formats.cjs'
import {keysOf, stringsOf, valueAt} from '../../../support/values.js'
import {type Runner, type Tasks} from '../runner.js'

function read(text: string): Tasks {
  const taskfile = formats.parseYaml(text)
  const at = (...keys: string[]): unknown => valueAt(taskfile, ...keys)
  const withAliases = (table: string, name: string): string[] => [name, ...stringsOf(at(table, name, 'aliases'))]
  const includes = keysOf(at('includes')).flatMap((key) => {
    const [path = ''] = stringsOf([at('includes', key), at('includes', key, 'taskfile')])
    const prefixes = at('includes', key, 'flatten') ? [''] : withAliases('includes', key).map((name) => `${name}:`)
    return prefixes.map((prefix) => ({path, prefix}))
  })
  const tasks = keysOf(at('tasks')).flatMap((name) => withAliases('tasks', name))
  // A namespace alone runs its default task.
  const namespaces = includes.map(({prefix}) => prefix.slice(0, -1))
  return {names: [...tasks.map((name) => name.replaceAll('*', '%')), ...namespaces], includes, open: !taskfile}
}

/** https://taskfile.dev/reference/schema */
export const task: Runner = {
  aliases: ['go-task'],
  format: {
    task: {en: 'task', fr: 'aucune tâche'},
    file: {en: 'Taskfile', fr: 'Taskfile'},
    entries: ['Taskfile', 'taskfile', 'Taskfile.dist'].flatMap((name) => [`${name}.yml`, `${name}.yaml`]),
    isPerFolder: true,
    files: /(?:^|\/)[Tt]askfile(?:\.dist)?\.ya?ml$/,
    read
  },
  options: {
    folder: '-d --dir',
    file: '-t --taskfile',
    value: '-C --concurrency -I --interval -o --output --sort',
    skip: '-g --global -i --init --completion'
  },
  callsIn: (operands) => operands.map((word, index) => (index ? {...word, after: [operands[0]?.text ?? '']} : word)),
  // "task" is also a word, and the name of other programs.
  meansOther: ({after = []}, manifests) => after.some((word) => !manifests.some(({origins}) => origins.has(word))),
  certaintyOf: () => 'likely',
  onlyWarns: true
}
