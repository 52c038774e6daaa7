import {memoized} from '../../support/collections.js'
import type {Call, CommandClaim, OptionRole, Runner, Word} from './runner.js'
import {type RunnerName, runners} from './runners/index.js'
import type {Command} from './shell.js'

interface Option {
  role: OptionRole | undefined
  value: string
  offset: number
}

const rolesOf = memoized(({options}: Runner) => {
  const roles = Object.entries({...options, skip: `${options.skip ?? ''} -h --help --version`})
  return new Map(roles.flatMap(([role, names]) => names.split(' ').map((name) => [name, role as OptionRole])))
})

function splitArguments(runner: Runner, args: Word[]): {options: Option[]; operands: Word[]} {
  const roles = rolesOf(runner)
  const options: Option[] = []
  const operands: Word[] = []
  for (let index = 0; index < args.length && args[index]?.text !== '--'; index += 1) {
    const word = args[index] as Word
    const [, name = '', attached] = /^(--[^=]+|-\w)=?(.+)?/.exec(word.text) ?? []
    if (name) {
      const role = roles.get(name)
      const takesValue = role !== undefined && role !== 'skip' && role !== 'everywhere'
      const value = attached?.replace(/^["']|["']$/g, '') ?? (takesValue ? args[++index]?.text : '') ?? ''
      options.push({role, value, offset: word.offset})
    } else if (!/^\w+[:+?]?=|^\d+$/.test(word.text)) operands.push(word)
  }
  return {options, operands}
}

const byProgram = new Map(
  Object.entries(runners).flatMap(([name, {aliases = []}]) =>
    [name, ...aliases].map((program) => [program, name as RunnerName])
  )
)
export const runnerNamed = (program: string): RunnerName | undefined => byProgram.get(program)

const taskName = /^:?[A-Za-z_][\w:./-]*$/
const standIn =
  /^(?:x+|foo|bar|name|target|targets|recipe|script|task|command|cmd|something|script-name|(?:my|your|some)[-_:].*)$|[:./-]$|\.\.\./i
// "make sure that…" and "just run it" are English.
const english = /^(?:sure|it|the|an?|this|that|to|your)$/

/** The tasks that a command asks a runner for. `lineStart` is the offset of its line. */
export function callsOf(
  {program, args, steps: cds}: Command,
  lineStart: number
): (Call & Pick<CommandClaim, 'runner' | 'isCarried'>)[] {
  const name = runnerNamed(program.text)
  if (!name) return []
  const runner = runners[name]
  const {options, operands} = splitArguments(runner, args)
  // Where the runner is named again, another command starts, and the word before it joins the two.
  const again = operands.findIndex(({text}, index) => index > 0 && text === program.text)
  const calls = runner.callsIn(again < 0 ? operands : operands.slice(0, Math.max(1, again - 1)))
  if (!calls[0]?.verb && operands.some(({text}) => english.test(text))) return []
  return calls.flatMap((call) => {
    const own = options.filter(({offset}) => !runner.passesOptionsOn || offset < call.offset)
    const valuesOf = (wanted: OptionRole): string[] => own.flatMap(({role, value}) => (role === wanted ? value : []))
    if (options.some(({role}) => role === 'skip') || !taskName.test(call.text) || standIn.test(call.text)) return []
    const given = [...valuesOf('folder'), ...valuesOf('file'), ...(call.steps ?? [])]
    const steps = [...cds.map(({text}) => text), ...given]
    const packages = [...(call.packages ?? valuesOf('package')), ...valuesOf('everywhere').map(() => '*')]
    return {
      ...call,
      runner: name,
      steps: steps.length ? steps : undefined,
      isCarried: (given.length === 0 && (cds.at(-1)?.offset ?? lineStart) < lineStart) || undefined,
      packages: packages.length ? packages : undefined
    }
  })
}
