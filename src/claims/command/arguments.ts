import {isFileName} from '../../support/file-kinds.js'
import {nameOf} from '../../support/paths.js'
import {folderVariable, pathShapeOf} from '../path/shape.js'
import type {Word} from './runner.js'
import type {Command} from './shell.js'

/** A path in a command. A `script` is run, an `argument` is read, and `output` is written, so it need not exist. */
export interface Operand extends Word {
  role: 'script' | 'argument' | 'output'
  /** The last name of a test's id, as in `test_cart.py::test_total`. */
  test?: Word
}

const interpreter = /^(?:node|bun|tsx|ts-node|bash|sh|zsh|python[\d.]*|ruby|php|perl|pwsh|source|\.)$/
/** Their arguments are text, addresses, branches, paths on another machine, or files that come and go. */
const readsNothing = /^(?:echo|printf|export|git|gh|docker|podman|kubectl|ssh|scp|adb|curl|wget|rm|rmdir)$/
/** Even those read what `-f` names. */
const takesFile = /^(?:docker|podman|kubectl) (?:-f|--file(?:name)?)$/
/** Their first operand is what to look for, or the archive to write. */
const skipsFirst = /^(?:grep|rg|zip|tar -?c\w*f)\b/
const inputOption = /^(?:-[cfr]|--config|--file)$/
const writesAll = /^(?:mkdir|touch|tee)$/
const writesLast = /^(?:cp|mv|ln|rsync|install)$/
const outputWord =
  /^-[oO]$|^--?(?:[\w-]*-)?(?:out|output|dest|destination|to|save|write|export|report|log|exclude|ignore)(?:[-A-Z]|dir|file|$)|^(?:new|create|init|generate)$/

function operandAt(word: Word, role: Operand['role']): Operand[] {
  if (role === 'output') return [{...word, role}]
  // Go's `./jobs/...` is a folder with all that lies below it.
  const [, path = '', names] = /^(.*?)(?:(?<=\w\/)\.\.\.|::([\w:]+)(?:\[.*)?)?$/s.exec(word.text) ?? []
  const isPath = isFileName(path) || path.includes('/')
  if (!isPath || /\s|^\/|^\.\.?\/?$/.test(path) || pathShapeOf(path)?.text !== path) return []
  const test = names?.split('::').at(-1)
  const offset = word.offset + `${path}::${names}`.length - (test?.length ?? 0)
  return [{text: path, offset: word.offset, role, test: test ? {text: test, offset} : undefined}]
}

export function operandsOf({program, args, reads, writes}: Command): Operand[] {
  const name = nameOf(program.text)
  // A file's name at the start of a line is more often an entry in a list than a program.
  const isLocal = program.text.startsWith('./') || (folderVariable.test(program.text) && isFileName(program.text))
  if (!isLocal && !/^(?:[a-z][\w.+-]*|\.|(?:bin|scripts?)\/[\w.-]+)$/.test(program.text)) return []
  const script = interpreter.test(name) && isFileName(args[0]?.text ?? '') ? args[0] : undefined
  const own = program.text.includes('/') ? operandAt(program, isLocal ? 'script' : 'argument') : []
  const start = skipsFirst.exec(`${name} ${args[0]?.text}`)?.[0].split(' ').length
  const first = start && args.slice(start - 1).find(({text}) => !text.startsWith('-'))
  const read = args.flatMap((word, index) => {
    if (name === 'cd' && /^[a-z][\w-]*$/i.test(word.text)) return {...word, role: 'argument' as const}
    if (word === first) return name === 'zip' || name === 'tar' ? operandAt(word, 'output') : []
    const [setting = '', option = args[index - 1]?.text ?? ''] = /^(-[\w-]+)=/.exec(word.text) ?? []
    const isOutput =
      writesAll.test(name) || (writesLast.test(name) && index === args.length - 1) || outputWord.test(option)
    const value = {text: word.text.slice(setting.length), offset: word.offset + setting.length}
    // A bare name may as well be a package or a pattern.
    const isPlaced = /\/|::/.test(value.text) || word === script || inputOption.test(option)
    if (!isOutput && (!isPlaced || (readsNothing.test(name) && !takesFile.test(`${name} ${option}`)))) return []
    return operandAt(value, isOutput ? 'output' : word === script ? 'script' : 'argument')
  })
  const piped = reads.flatMap((word) => operandAt(word, 'argument'))
  return [...own, ...read, ...piped, ...writes.flatMap((word) => operandAt(word, 'output'))]
}
