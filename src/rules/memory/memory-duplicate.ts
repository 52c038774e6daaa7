import {findSimilar} from '../../language/similar.js'
import {termsOf} from '../../language/terms.js'
import {groupBy} from '../../support/collections.js'
import {nameOf} from '../../support/paths.js'
import {shorten} from '../../support/text.js'
import type {Rule} from '../rule.js'
import {hermesMemory} from '../samples.js'
import {atEntry, entriesOf} from './entries.js'

const leastOverlap = 0.7

/** Entries that differ by a number or a negation are two facts, however alike their words. */
const particulars = (text: string): string =>
  `${text.match(/\d+/g)?.sort().join()} ${/\b(?:not|never|no|pas|jamais)\b|n['’]t/i.test(text)}`

/** Each has a word that the other lacks, as in "staging is…" and "production is…". */
const contrast = (left: Map<string, string>, right: Map<string, string>): boolean =>
  [...left.keys()].some((term) => !right.has(term)) && [...right.keys()].some((term) => !left.has(term))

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
      for (const [index, earlier] of findSimilar(terms, leastOverlap).entries()) {
        const [entry, own] = [entries[index], terms[index]]
        if (!entry || !own) continue
        const isSame = (other: number): boolean =>
          particulars(entries[other]?.text ?? '') === particulars(entry.text) &&
          (own.size > 12 || /\p{sc=Han}|\p{sc=Hangul}/u.test(entry.text) || !contrast(own, terms[other] ?? own))
        const twin = entries[earlier.find(isSame) ?? -1]
        if (twin)
          yield atEntry(
            entry,
            `This entry repeats ${nameOf(twin.file.path)}:${twin.line} ("${shorten(twin.text, 60)}"). Merge them.`
          )
      }
    }
  }
}
