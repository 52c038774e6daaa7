import {isFileName} from '../../support/file-kinds.js'

export type Runner = 'npm' | 'pnpm' | 'yarn' | 'bun' | 'make' | 'just'

interface Word {
  text: string
  offset: number
}

/** A script or target that a line of shell runs, or a file that it hands to an interpreter. */
export type Invocation = Word & ({kind: 'task'; runner: Runner; folder?: string} | {kind: 'file'})

const packageRunners = ['npm', 'pnpm', 'yarn', 'bun']
const interpreters = /^(?:node|tsx|ts-node|bash|sh|zsh|python3?|ruby|pwsh|source)$/
const folderOptions = ['-C', '--directory', '--prefix', '--cwd', '--dir', '--working-directory']
const valueOptions = [
  ...folderOptions,
  '--workspace',
  '--filter',
  '--loglevel',
  '--reporter',
  '--env-file',
  '--dotenv-filename',
  '-F',
  '-I',
  '-o',
  '-W'
]
// With these the name is not looked up in the usual manifests, or need not exist.
const openOptions =
  /^(?:--if-present|-f|--file|--makefile|--justfile|-g|--global-justfile|--set|--show|--list|--help|--version)(?:=|$)/
const taskName = /^[A-Za-z_][\w:./-]*$/
const standIn =
  /^(?:x+|foo|bar|name|target|targets|recipe|script|task|command|cmd|something|script-name|(?:my|your|some)[-_:].*)$|[:./-]$|\.\.\./i

// In a list of commands, what each does follows a gap, a dash or an arrow as often as a `#`.
const remark = /(?:^|\s)#.*|\s(?:[-=]>|[-–—→←⇒:]\s|\/\/).*|(?<=\w\s\S{1,80})(?:\s{2,}|\t)[\p{L}(].*/u

/** Follows `cd` from one line to the next. */
export class ShellReader {
  private folder: string | undefined

  read(line: string): Invocation[] {
    if (line.length > 2000) return []
    // Quoted text and comments are blanked so that offsets hold.
    const bare = line.replace(/"[^"]*"|'[^']*'|`[^`]*`/g, (quoted) => '"'.repeat(quoted.length)).replace(remark, '')
    return [...bare.matchAll(/[^;&|()]+/g)].flatMap((part) => {
      const words = [...part[0].matchAll(/\S+/g)].map((word) => ({text: word[0], offset: part.index + word.index}))
      const start = words.findIndex(({text}) => !/^(?:[$>%]|sudo|time|env|[A-Z_][A-Z\d_]*=.*)$/.test(text))
      return start < 0 ? [] : this.readCommand(words[start] as Word, words.slice(start + 1))
    })
  }

  private readCommand(program: Word, rest: Word[]): Invocation[] {
    if (program.text === 'cd') this.folder = [this.folder, rest[0]?.text ?? '~'].filter(Boolean).join('/')
    if (program.text === 'git' && rest[0]?.text === 'clone') this.folder = '~'
    if (program.text === 'npx' && rest[0] && interpreters.test(rest[0].text))
      return this.readCommand(rest[0], rest.slice(1))
    const file = interpreters.test(program.text) ? rest[0] : program.text.startsWith('./') ? program : undefined
    if (file) return isFileName(file.text) && file.text.includes('/') && !this.folder ? [{...file, kind: 'file'}] : []

    const runner = program.text as Runner
    const isPackageRunner = packageRunners.includes(runner)
    if (!isPackageRunner && runner !== 'make' && runner !== 'just') return []
    let {folder} = this
    const names: Word[] = []
    for (let index = 0; index < rest.length && rest[index]?.text !== '--'; index += 1) {
      const word = rest[index] as Word
      const [option = '', attached] = word.text.split('=')
      if (openOptions.test(word.text)) return []
      if (/^\d*[<>]/.test(word.text)) break
      const takesValue = valueOptions.includes(option) || (option === '-w' && runner === 'npm')
      const value = attached ?? (takesValue ? rest[++index]?.text : undefined)
      if (folderOptions.includes(option)) folder = [folder, value].filter(Boolean).join('/')
      if (!word.text.startsWith('-') && attached === undefined && !/^\d+$/.test(word.text)) names.push(word)
    }
    const run = names[0]?.text === 'workspace' ? 2 : 0
    const tasks = isPackageRunner
      ? /^run(?:-script)?$/.test(names[run]?.text ?? '')
        ? names.slice(run + 1, run + 2)
        : []
      : names
    // "make sure that…" and "just run it" are English.
    if (!isPackageRunner && tasks.some(({text}) => /^(?:sure|it|the|an?|this|that|to|your)$/.test(text))) return []
    return (runner === 'just' ? tasks.slice(0, 1) : tasks)
      .filter(({text}) => taskName.test(text) && !standIn.test(text))
      .map((word) => ({...word, kind: 'task', runner, folder}))
  }
}

export function isShellLanguage(language: string): boolean {
  return /^(?:|sh|bash|zsh|fish|shell|console|terminal|shell-?session|powershell|pwsh|ps1|cmd|bat)$/.test(language)
}
