import {type SyntaxNode, forEachChild, parse} from 'unbash'
import {blanked} from '../../support/text.js'
import type {Word} from './runner.js'

/** One program and its arguments, without what only starts it, such as `sudo` or `uv run`. */
export interface Command {
  program: Word
  args: Word[]
  /** All its words, launchers too, as the shell passes them on. */
  values: string[]
  /** The folders that `cd` went through before it. */
  steps: Word[]
  /** What its input is redirected from. */
  reads: Word[]
  /** Where its output is redirected. */
  writes: Word[]
}

export function isShellLanguage(language: string): boolean {
  return /^(?:|sh|bash|zsh|fish|shell|console|terminal|shell-?session|powershell|pwsh|ps1|cmd|bat)$/.test(language)
}

const maxLineLength = 2000
const maxArguments = 200
const maxDepth = 40
const maxSteps = 30
const prompt = /^\s*[$%>❯] /
const placeholder = /<[\p{L}.][^<>\n]{0,80}(?<! )>/gu
// In a list of commands, what each does follows a gap, a dash or an arrow as often as a `#`.
const remark =
  /^#|\s(?:#|[-=]>|[-–—→←⇒:]\s|\/\/|(?=\s|(?<=\t))(?<=\w\s\S{1,80}\s)\s*[\p{L}(]|(?<=[\w/]\s)\s*\(|\p{Script=Han})/u

// `make test / make lint` and `make test, make lint` are two commands each.
const separator = /(?<=\S) (?:\/|or|and) |, /g

/** Turns what people write in a document into what they would type, and keeps every offset. */
function asTyped(lines: readonly string[]): string[] {
  const hasPrompts = lines.some((line) => /^\s*\$ /.test(line))
  let isTyped = false
  return lines.map((line, index) => {
    // Beside prompts, the other lines are output.
    isTyped = !hasPrompts || /^\s*\$ /.test(line) || (isTyped && (lines[index - 1]?.endsWith('\\') ?? false))
    if (!isTyped || line.length > maxLineLength) return blanked(line)
    // The shell would take `<name>` for two redirections, so it becomes a variable.
    const text = line.replace(prompt, blanked).replace(placeholder, (found) => '$X'.padEnd(found.length, '_'))
    const end = text.replace(/"[^"]*"|'[^']*'/g, (quoted) => '"'.repeat(quoted.length)).search(remark)
    const typed = end < 0 ? text : text.slice(0, end).padEnd(text.length)
    return typed.replace(separator, (found) => ';'.padEnd(found.length))
  })
}

const launcher =
  /^(?:sudo|time|env|exec|nohup|corepack|npx|bunx|(?:uv|poetry|pipenv|pdm|hatch) run|(?:bundle|pnpm|yarn|npm|mise) exec|(?:pnpm|yarn|bun)(?= (?:turbo|tsx|ts-node|node) )) /

function withoutLaunchers(words: Word[]): Word[] {
  const start = words.slice(0, 3).map(({text}) => `${text} `)
  const length = launcher.exec(start.join(''))?.[0].trim().split(' ').length
  if (!length) return words
  const rest = words.slice(length)
  const program = rest.findIndex(({text}) => !/^(?:--|-y|--yes|\w+=.*)$/.test(text))
  return program < 0 ? [] : withoutLaunchers(rest.slice(program))
}

/** The simple commands of scripts that run one after the other, each with its offset. */
function walk(scripts: [script: SyntaxNode, start: number][]): Command[] {
  const commands: Command[] = []
  let steps: Word[] = []

  function visit(node: SyntaxNode, start: number, depth = 0): void {
    // Only a substitution puts a command inside a word, and most words are then never parsed.
    if (depth > maxDepth || (node.type === 'Word' && !/[({]/.test(node.text))) return
    // Backticks in a fence are Markdown far more often than they are a command.
    if (node.type === 'CommandExpansion' && node.text.startsWith('`')) return
    const before = steps
    forEachChild(node, (child) => visit(child, start, depth + 1))
    if (node.type === 'Subshell' || node.type === 'CommandExpansion') steps = before
    if (node.type !== 'Command' || !node.name) return
    const nodes = [node.name, ...node.args.slice(0, maxArguments)]
    const values = nodes.flatMap((word) => (word.type === 'Word' ? word.value : []))
    const wordOf = (word: (typeof nodes)[number]): Word => {
      const text = word.type === 'Word' && /^["']/.test(word.text) ? word.value : word.text
      return {text, offset: start + word.pos + Math.max(0, word.text.indexOf(text))}
    }
    const [program, ...args] = withoutLaunchers(nodes.map(wordOf))
    if (!program) return
    const targetsOf = (operator: RegExp): Word[] =>
      node.redirects.flatMap((each) =>
        each.type === 'Redirect' && each.target && operator.test(each.operator) ? wordOf(each.target) : []
      )
    commands.push({program, args, values, steps, reads: targetsOf(/^<$/), writes: targetsOf(/>/)})
    // What follows a clone is about that other repository.
    const isLost = steps.length >= maxSteps || (program.text === 'git' && args[0]?.text === 'clone')
    if (isLost) steps = [{...program, text: '~'}]
    else if (/^(?:cd|pushd)$/.test(program.text)) steps = [...steps, args[0] ?? {...program, text: '~'}]
    else if (program.text === 'popd') steps = steps.slice(0, -1)
  }

  for (const [script, start] of scripts) visit(script, start)
  return commands
}

/** The commands in text that a shell is given as it is. */
export const commandsOf = (script: string): Command[] => walk([[parse(script), 0]])

/** The commands in some lines of a document. Offsets count from the first line, with one character for each line end. */
export function commandsIn(lines: readonly string[]): Command[] {
  const text = asTyped(lines).join('\n')
  const whole = parse(text)
  if (!whole.errors?.length || lines.length === 1) return walk([[whole, 0]])
  // One line of prose among the commands must not hide those below it.
  return walk(Array.from(text.replace(/<<[^]*/, '').matchAll(/(?:\\\n|.)+/g), (line) => [parse(line[0]), line.index]))
}
