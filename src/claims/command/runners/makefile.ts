import {nameOf} from '../../../support/paths.js'
import type {Tasks} from '../runner.js'

/** Stands for text that only running make would tell. */
const unknown = '\0'
const maxLength = 20_000
const maxRounds = 8

const split = (text: string): string[] => text.split(/\s+/).filter(Boolean)

function substitute(from: string, to: string, text: string): string {
  const [head = '', tail = ''] = from.split('%')
  const changed = split(text).map((word) => {
    if (word.includes(unknown)) return to.replace('%', unknown)
    const fits = word.startsWith(head) && word.endsWith(tail)
    return fits ? to.replace('%', () => word.slice(head.length, word.length - tail.length)) : word
  })
  return changed.join(' ')
}

/** The value of what stands inside `$(…)`, once that holds no other reference. */
function evaluate(inner: string, variables: Map<string, string>): string {
  const [, call, list = ''] = /^([a-z-]+)\s+(.*)/.exec(inner) ?? []
  const [first = '', second = '', third = ''] = list.split(',').map((part) => part.trim())
  if (call === 'patsubst') return substitute(first, second, third)
  if (call === 'addprefix') return substitute('%', `${first}%`, second)
  if (call === 'addsuffix') return substitute('%', `%${first}`, second)
  const [, name = inner, from, to = ''] = /^([\w.-]+):([^=]*)=(.*)/.exec(inner) ?? []
  const value = variables.get(name) ?? unknown
  if (from === undefined) return value
  return from.includes('%') ? substitute(from, to, value) : substitute(`%${from}`, `%${to}`, value)
}

function expand(text: string, variables: Map<string, string>): string {
  const innermost = /\$[({]([^$(){}]*)[)}]/g
  let result = text
  for (let round = 0; round < maxRounds && result.includes('$'); round += 1) {
    let room = maxLength
    result = result.replace(innermost, (_, inner: string) => {
      const value = room > 0 ? evaluate(inner, variables) : unknown
      room -= value.length
      return room > 0 ? value : unknown
    })
  }
  return result.replace(/\$[^:]*/g, unknown)
}

export function readMakefile(text: string): Tasks {
  const tasks = {names: [] as string[], includes: [] as NonNullable<Tasks['includes']>, open: false}
  const variables = new Map<string, string>()
  const lines = text
    .replace(/^ *define\s[^]*?(?:^ *endef\b|(?![^]))/gm, '')
    .replaceAll('\\\n', ' ')
    .split('\n')
  for (const line of lines) {
    if (/^[\t#]/.test(line)) continue
    const code = line.length > maxLength ? '$(eval)' : line.replace(/#.*/, '').trim()
    const [, variable, value = ''] = /^(?:export |override )?([\w.-]+)\s*[:?+!]{0,3}=(.*)/.exec(code) ?? []
    if (variable) {
      // Either branch of a condition may be the one that counts, so a variable keeps every value that it is given.
      const own = code.includes('!=') ? unknown : value.trim()
      variables.set(variable, `${variables.get(variable) ?? ''} ${own}`.trim().slice(0, maxLength))
      continue
    }
    if (/\$\((?:eval|foreach)\b|^\$\(call\b|^\.DEFAULT\s*:/.test(code)) tasks.open = true
    const expanded = expand(code, variables)
    const [, optional, included = ''] = /^([-s]?)include\s+(.*)/.exec(expanded) ?? []
    // A glob's files are read on their own, and `.env` only holds settings.
    for (const path of split(included))
      tasks.includes.push({path, isOptional: Boolean(optional) || /\*|^\.env/.test(nameOf(path))})
    const [, targets = ''] = /^((?:\\:|[^:=])+):(?!=)/.exec(expanded) ?? []
    for (const target of split(targets.replaceAll('\\:', ':'))) {
      if (/^\0+$/.test(target)) tasks.open = true
      else tasks.names.push(target.replaceAll(unknown, '%'))
    }
  }
  return tasks
}
