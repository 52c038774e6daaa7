import type {Revision} from '../../history/history.js'
import {writtenAt} from '../../history/written.js'
import type {Point} from '../../model.js'
import {groupBy, weakMemoize} from '../../support/collections.js'
import {digest} from '../../support/hash.js'
import {escapeRegExp} from '../../support/text.js'
import {linesOf} from '../docs.js'
import type {Doc} from '../repo.js'

const numbersIn = (text: string): string[] => text.match(/\d+/g) ?? []
/** What stays of a line when it is renumbered or its table is padded. */
const wordingOf = (line: string): string => line.normalize('NFC').replace(/\d+/g, '0').replace(/\s+/g, '')

const linesByWording = weakMemoize((doc: Doc) =>
  groupBy(linesOf(doc).keys(), (index) => wordingOf(linesOf(doc)[index] ?? ''))
)
const digestOf = weakMemoize((doc: Doc) => digest(linesOf(doc).join('\n')))

/**
 * Since when this place in a document has cited these lines. The bare text would not do: after a renumbering, `a.ts:5`
 * stands where `a.ts:3` stood, while an older `a.ts:5` meant another line.
 */
export function citedSince(doc: Doc, {text, line, column}: Point & {text: string}): Revision {
  const source = linesOf(doc)[line - 1] ?? ''
  const wording = wordingOf(source)
  const twins = linesByWording(doc).get(wording) ?? []
  const start = numbersIn(source.slice(0, column - 1)).length
  const own = numbersIn(text)
  const hasOwnNumbers = (old: string): boolean => own.every((number, index) => numbersIn(old)[start + index] === number)
  const whole = new RegExp(`${escapeRegExp(text.normalize('NFC'))}(?![-–,]?L?\\d)`)
  const [stem = ''] = text.normalize('NFC').split(/[\d\s]/, 1)

  const citation = new RegExp(`${escapeRegExp(stem)}[^\\s\`)]*`, 'g')
  const citationsIn = (content: string): string => [...(content.normalize('NFC').match(citation) ?? [])].sort().join()

  const holds = (version: string): boolean => {
    const citing = version.split('\n').filter((old) => old.includes(stem))
    const alike = citing.filter((old) => wordingOf(old) === wording)
    if (alike.length === twins.length) return hasOwnNumbers(alike[twins.indexOf(line - 1)] ?? '')
    if (alike.length > twins.length) return alike.some(hasOwnNumbers)
    // The line was reworded, unless the one that had this text is still there, or the numbers changed as well.
    return (
      citing.some((old) => whole.test(old) && !linesByWording(doc).has(wordingOf(old))) &&
      citationsIn(version) === citationsIn(linesOf(doc).join('\n'))
    )
  }
  return writtenAt(doc.repo.history, doc.path, {key: `${digestOf(doc)} ${line} ${column}`, holds})
}
