import {findSimilar} from '../../language/similar.js'
import {termsOf} from '../../language/terms.js'
import {groupBy} from '../../support/collections.js'
import {say} from '../../support/locale.js'
import {nameOf} from '../../support/paths.js'
import {fold, shorten} from '../../support/text.js'
import type {Rule} from '../rule.js'
import {hermesMemory} from '../samples.js'
import {atEntry, entriesOf} from './entries.js'

const minOverlap = 0.7
// Under two such headings, one sentence says two things.
const place = /\b(?:prod(?:uction)?|staging|dev|test|local|server|serveur|laptop|desktop|project|projet)\b/i

/** Entries that differ by a number, a negation or the loser of a comparison are two facts, however alike their words. */
function particulars(text: string): string {
  const isNegated = /\b(?:not|never|no|without|pas|jamais|sans)\b|n['’]t|[不没别勿않안]/i.test(text)
  const loser = /\b(?:over|than|instead of|plutôt que) (\w+)/i.exec(text)?.[1]?.toLowerCase()
  return `${text.match(/\d+/g)?.sort().join()} ${isNegated} ${loser}`
}

/** Each has a word that the other lacks, as in "staging is…" and "production is…". */
const contrast = (left: Map<string, string>, right: Map<string, string>): boolean =>
  [...left.keys()].some((term) => !right.has(term)) && [...right.keys()].some((term) => !left.has(term))

const conjunction = /^(?:and|or|et|ou|und|oder|y|e|o)$/

/** Two words trade places around the same link, as in "pnpm à npm" and "npm à pnpm". It needs no list of comparisons. */
function isReversal(left: string, right: string): boolean {
  const [words, other] = [fold(left).split(' '), ` ${fold(right)} `]
  return words.some((first, at) =>
    [1, 2, 3].some((length) => {
      const [link, last] = [words.slice(at + 1, at + 1 + length).join(' '), words[at + 1 + length]]
      return last && last !== first && !conjunction.test(link) && other.includes(` ${last} ${link} ${first} `)
    })
  )
}

export const memoryDuplicate: Rule = {
  id: 'memory-duplicate',
  family: 'Memory',
  severity: 'warning',
  summary: 'two entries say the same, also across `MEMORY.md` and `USER.md`',
  details: 'Fourth pass: merge duplicates. An agent that cannot see its own notes writes them again.',
  bad: {files: {[hermesMemory]: 'Backups run every night with restic.\n§\nBackups run nightly, with restic.\n'}},
  good: {files: {[hermesMemory]: 'Backups run nightly with restic.\n'}},
  *agent(view) {
    for (const entries of groupBy(entriesOf(view), ({file}) => (file.perProject ? file.path : '')).values()) {
      const terms = entries
        .map(({text}) => termsOf(text).specific)
        .map((found) => (found.size < 2 ? new Map<string, string>() : found))
      for (const [index, earlier] of findSimilar(terms, minOverlap).entries()) {
        const [entry, own] = [entries[index], terms[index]]
        if (!entry || !own) continue
        const isSame = (other: number): boolean => {
          const {text = '', heading = '', file} = entries[other] ?? {}
          const isOtherSection =
            file === entry.file &&
            heading !== entry.heading &&
            [heading, entry.heading].every((title) => place.test(title))
          // Pairs of characters always differ somewhat, so there only the opening, which is the subject, tells.
          const isContrast = /\p{sc=Han}|\p{sc=Hangul}/u.test(text) ? text[0] !== entry.text[0] : own.size <= 12
          return (
            particulars(text) === particulars(entry.text) &&
            !isOtherSection &&
            !(isContrast && contrast(own, terms[other] ?? own)) &&
            !isReversal(text, entry.text)
          )
        }
        const twin = entries[earlier.find(isSame) ?? -1]
        if (twin)
          yield atEntry(
            entry,
            say({
              en: `This entry repeats ${nameOf(twin.file.path)}:${twin.line} ("${shorten(twin.text, 60)}"). Merge them.`,
              fr: `Cette entrée répète ${nameOf(twin.file.path)}:${twin.line} (« ${shorten(twin.text, 60)} »). Fusionnez-les.`
            })
          )
      }
    }
  }
}
