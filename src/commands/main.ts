import {parseArgs} from 'node:util'
import {plainLines} from '../report/plain.js'
import {glanceAtLanguage} from '../settings/language.js'
import {UserError, describeFault} from '../support/errors.js'
import {followSettingsLocale, followSystemLocale, say} from '../support/locale.js'
import {didYouMean, quote} from '../support/text.js'
import {version} from '../version.js'
import {command as check} from './check.js'
import {Arguments, type Command, requireChoice} from './command.js'
import {commandHelp, overview} from './help.js'

const summaries = {
  check: 'Check the repository, or a change to it (the default)',
  review: 'List the passages that a change may have made false',
  context: 'Show what each coding agent loads, and what it ignores',
  rules: 'List the rules',
  explain: 'Show one rule, with a bad and a good example',
  levels: 'List levels and zones, with the command that checks each',
  init: 'Lay down the convention, drafted from the repository',
  archive: 'Retire a document',
  rotate: 'Move old changelog entries to the archives',
  verify: 'Restamp a page and its index row',
  resume: 'Say where the work stands, in ten lines',
  checkpoint: 'Save progress in the middle of the work',
  close: 'Close the work in one call',
  merge: 'Resolve the conflicts of two branches that each closed',
  agent: "Audit an agent's memory and skills",
  hook: "Answer a coding agent's lifecycle hook",
  lsp: 'Serve diagnostics and fixes to an editor'
}

const isCommand = (name: string): name is keyof typeof summaries => Object.hasOwn(summaries, name)

function parse(name: string, {options, operands}: Command, argv: string[]): Arguments {
  const config = Object.entries(options).map(
    ([key, {value, choices, multiple = false}]) =>
      [key, {type: value || choices ? 'string' : 'boolean', multiple}] as const
  )
  const {values, positionals, tokens} = parseArgs({
    args: argv,
    options: Object.fromEntries(config),
    strict: false,
    tokens: true
  })
  const seeHelp = say({en: `See \`cloture ${name} --help\`.`, fr: `Voir \`cloture ${name} --help\`.`})
  for (const token of tokens) {
    if (token.kind !== 'option') continue
    const option = Object.hasOwn(options, token.name) ? options[token.name] : undefined
    const flag = quote(token.rawName)
    if (!option) {
      const hint = didYouMean(
        token.rawName,
        Object.keys(options).map((key) => `--${key}`)
      )
      throw new UserError(
        say({
          en: `${flag} is not an option of \`cloture ${name}\`.${hint} ${seeHelp}`,
          fr: `${flag} n’est pas une option de \`cloture ${name}\`.${hint} ${seeHelp}`
        })
      )
    }
    const takesValue = Boolean(option.value ?? option.choices)
    if (takesValue && (token.value === undefined || (!token.inlineValue && /^--\w/.test(token.value))))
      throw new UserError(say({en: `${flag} needs a value. ${seeHelp}`, fr: `${flag} attend une valeur. ${seeHelp}`}))
    if (!takesValue && token.value !== undefined)
      throw new UserError(
        say({en: `${flag} takes no value. ${seeHelp}`, fr: `${flag} ne prend pas de valeur. ${seeHelp}`})
      )
    if (option.choices) requireChoice(token.rawName, token.value ?? '', option.choices)
  }
  if (positionals.length < (operands?.min ?? 0))
    throw new UserError(
      say({
        en: `\`cloture ${name}\` needs ${operands?.name}. ${seeHelp}`,
        fr: `\`cloture ${name}\` attend ${operands?.name}. ${seeHelp}`
      })
    )
  const surplus = positionals[operands?.max ?? 0]
  if (surplus !== undefined)
    throw new UserError(
      say({
        en: `\`cloture ${name}\` does not take ${quote(surplus)}.${operands ? '' : ' A folder is given with `--root`.'} ${seeHelp}`,
        fr: `\`cloture ${name}\` n’accepte pas ${quote(surplus)}.${operands ? '' : ' Un dossier s’indique avec `--root`.'} ${seeHelp}`
      })
    )
  return new Arguments(values, positionals)
}

function print(text: string): number {
  process.stdout.write(text)
  return 0
}

/** Known before the arguments are parsed, so that an error in them is in the right language too. */
function isForPeople(argv: string[]): boolean {
  const {format} = parseArgs({args: argv, options: {format: {type: 'string'}}, strict: false}).values
  return typeof format !== 'string' || format === 'text' || format === 'markdown'
}

/** Only `check` is loaded up front, because it runs on every commit. The others that run often load alone. */
async function load(name: keyof typeof summaries): Promise<Command> {
  if (name === 'check') return check
  if (name === 'hook') return (await import('./hook.js')).command
  if (name === 'lsp') return (await import('./lsp.js')).command
  if (name === 'review') return (await import('./review.js')).command
  return (await import('./others.js'))[name]
}

async function dispatch(argv: string[]): Promise<number> {
  if (isForPeople(argv)) followSystemLocale()
  followSettingsLocale(glanceAtLanguage())
  const [first = '', ...rest] = argv[0] === 'help' ? [...argv.slice(1), '--help'] : argv
  if (first === '--version' || first === '-V') return print(`${version}\n`)
  if (first === '--help' || first === '-h') return print(overview(Object.entries(summaries)))
  const isNamed = first !== '' && !first.startsWith('-')
  const [name, args] = isNamed ? [first, rest] : ['check', argv]
  if (!isCommand(name))
    throw new UserError(
      say({
        en: `${quote(name)} is not a command.${didYouMean(name, Object.keys(summaries))} See \`cloture --help\`.`,
        fr: `${quote(name)} n’est pas une commande.${didYouMean(name, Object.keys(summaries))} Voir \`cloture --help\`.`
      })
    )
  const command = await load(name)
  if (args.includes('--help') || args.includes('-h')) return print(commandHelp(name, summaries[name], command))
  return command.run(parse(name, command, args))
}

/** Returns the exit code. Whatever goes wrong is told in plain words, without a stack trace or a secret. */
export async function main(argv: string[]): Promise<number> {
  try {
    return await dispatch(argv)
  } catch (error) {
    const {scanSecrets} = await import('./others.js')
    const fault = (await scanSecrets(describeFault(error))).masked
    if (process.env.CLOTURE_DEBUG) console.error(error)
    const [name = ''] = argv
    const {onFault} = isCommand(name) ? await load(name) : check
    if (onFault) return onFault(fault, argv)
    process.stderr.write(plainLines(`cloture: ${fault}`.split('\n')))
    return 2
  }
}
