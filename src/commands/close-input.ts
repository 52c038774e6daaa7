import {createReadStream} from 'node:fs'
import {type CloseInput, parseJsonInput, validateInput} from '../handover/input.js'
import {readableText} from '../support/encoding.js'
import {UserError, causeOf} from '../support/errors.js'
import {digest} from '../support/hash.js'
import {inMebibytes, limits} from '../support/limits.js'
import {say} from '../support/locale.js'
import {quote, shorten} from '../support/text.js'
import type {Arguments, Option} from './command.js'

export const entryFlags = {
  title: {value: 'TEXT', help: "the changelog entry's title (default: the start of --what)"},
  what: {value: 'TEXT', help: 'what changed'},
  why: {value: 'TEXT', help: 'why it changed'},
  rollback: {value: 'TEXT', help: 'how to undo it'}
} satisfies Record<string, Option>

export const resumeFlags = {
  where: {value: 'TEXT', help: 'where things stand'},
  'in-progress': {value: 'TEXT', help: 'what is begun and not finished'},
  next: {value: 'TEXT', help: 'the very next step'},
  caveats: {value: 'TEXT', help: 'what to know before touching anything'},
  level: {
    value: 'DIR',
    multiple: true,
    help: 'a level to write to, from the root (default: those that this work touched); may be repeated'
  },
  intent: {value: 'TEXT', multiple: true, help: 'a task to add; may be repeated'}
} satisfies Record<string, Option>

async function readSource(file: string, name: string): Promise<string> {
  const chunks: Buffer[] = []
  let size = 0
  try {
    for await (const chunk of (file === '-' ? process.stdin : createReadStream(file)) as AsyncIterable<Buffer>) {
      size += chunk.length
      if (size > limits.inputBytes)
        throw new Error(
          say({
            en: `it is larger than the limit of ${inMebibytes(limits.inputBytes)}`,
            fr: `sa taille dépasse la limite de ${inMebibytes(limits.inputBytes)}`
          })
        )
      chunks.push(chunk)
    }
  } catch (error) {
    throw new UserError(
      say({
        en: `Cannot read ${name}: ${causeOf(error)}. Give the close's JSON there.`,
        fr: `${name} est illisible : ${causeOf(error)}. Fournissez-y le JSON de la clôture.`
      })
    )
  }
  return readableText(Buffer.concat(chunks)) ?? ''
}

function fromFlags(args: Arguments): unknown {
  const gives = (flags: string[]): boolean => flags.some((flag) => args.has(flag))
  const what = args.text('what')
  const title = args.text('title') ?? (what && shorten(what.replace(/(?<=.{12}\w{3})\.\s.*|\.$/s, ''), 70))
  if (gives(Object.keys(entryFlags)) && !title)
    throw new UserError(
      say({
        en: 'A changelog entry needs `--what` or `--title`.',
        fr: 'Une entrée du journal demande `--what` ou `--title`.'
      })
    )
  const [where, inProgress, next, caveats] = ['where', 'in-progress', 'next', 'caveats'].map((flag) => args.text(flag))
  const level = {
    entry: title ? {title, what, why: args.text('why'), rollback: args.text('rollback')} : undefined,
    resume: (where ?? inProgress ?? next ?? caveats) === undefined ? undefined : {where, inProgress, next, caveats},
    openIntents: args.list('intent')
  }
  // Running it again with the same title and text is a retry, not a second close.
  return JSON.parse(
    JSON.stringify({
      id: digest(JSON.stringify([args.text('root'), title, what])),
      levels: (args.has('level') ? args.list('level') : ['.']).map((root) => ({root, ...level}))
    })
  )
}

export async function readCloseInput(args: Arguments, command: string): Promise<CloseInput> {
  const file = args.text('input')
  const flag = [...Object.keys(entryFlags), ...Object.keys(resumeFlags)].find((name) => args.has(name))
  if (file !== undefined && flag)
    throw new UserError(
      say({
        en: `Give either \`--input\` or flags such as \`--${flag}\`, not both.`,
        fr: `Donnez soit \`--input\`, soit des options comme \`--${flag}\`, pas les deux.`
      })
    )
  if (file === undefined && !flag)
    throw new UserError(
      say({
        en: `\`cloture ${command}\` needs \`--input FILE\`, or flags such as \`--next\`. See \`cloture ${command} --help\`.`,
        fr: `\`cloture ${command}\` demande \`--input FILE\`, ou des options comme \`--next\`. Voir \`cloture ${command} --help\`.`
      })
    )
  if (file === undefined) return validateInput(fromFlags(args), say({en: 'The flags', fr: 'Les options'}))
  const name = file === '-' ? say({en: 'The input', fr: 'L’entrée'}) : quote(file)
  return validateInput(parseJsonInput(await readSource(file, name), name), name)
}
