import {opposites} from '../../language/vocabulary.js'
import {termsOf} from '../../language/terms.js'
import type {Doc} from '../../repo/repo.js'
import {weakMemoize} from '../../support/collections.js'
import {isWithin, parentOf} from '../../support/paths.js'

export interface Skill {
  doc: Doc
  name: string
  description: string
  terms: Map<string, string>
  words: Set<string>
}

// Words that make a name longer without making it another skill's.
const padding = /^(?:v?\d+|copy|old|new|help|tool|util)$/

const wordsOf = weakMemoize(({name}: Skill): string[] => [...termsOf(name).words].filter((word) => !padding.test(word)))

/** Like `deploy-staging` and `deploy-production`. */
function areNamedApart(left: Skill, right: Skill): boolean {
  const says = ({words}: Skill, word: string): boolean => [...words].some((own) => own.startsWith(word))
  const sides = [
    [left, right],
    [right, left]
  ].map(([own = left, other = right]) => {
    const ownWords = wordsOf(own).filter((word) => !wordsOf(other).includes(word))
    return {
      isNamedApart: ownWords.length > 0,
      isDescribedApart: ownWords.some((word) => says(own, word) && !says(other, word)),
      // With a name in one language and a description in another, only the wording's difference can be seen.
      isTranslated:
        /[^ -~]/.test([...own.terms.values()].join('')) && [...own.terms.keys()].some((term) => !other.terms.has(term))
    }
  })
  if (sides.every(({isDescribedApart}) => isDescribedApart)) return true
  const isFamily =
    wordsOf(left).some((word) => wordsOf(right).includes(word)) && sides.every(({isNamedApart}) => isNamedApart)
  return (
    isFamily && (sides.some(({isDescribedApart}) => isDescribedApart) || sides.every(({isTranslated}) => isTranslated))
  )
}

/** "PDF to Word" and "Word to PDF". */
function goOppositeWays(left: Skill, right: Skill): boolean {
  const [[from, to], [otherFrom, otherTo]] = [endsOf(left), endsOf(right)]
  return from.some((term) => otherTo.includes(term)) && to.some((term) => otherFrom.includes(term))
}

function endsOf({description}: Skill): [string[], string[]] {
  const [from = [], to = []] = description
    .split(/ (?:to|into|vers|en) /, 2)
    .map((part) => [...termsOf(part).specific.keys()])
  return [from.filter((term) => !to.includes(term)), to.filter((term) => !from.includes(term))]
}

/** One does what the other undoes, or each is for a version of its own. */
function areCounterparts(left: Skill, right: Skill): boolean {
  const says = (own: Skill, other: Skill, word: RegExp): boolean =>
    word.test(own.description) && !word.test(other.description)
  const versionOf = ({description}: Skill): string | undefined => description.match(/\d+/g)?.join()
  const isUndone = opposites.some(([does, undoes]) => says(left, right, does) && says(right, left, undoes))
  return isUndone || (versionOf(left) !== undefined && (versionOf(right) ?? versionOf(left)) !== versionOf(left))
}

/** Alike in their words, and yet for different requests. */
export function areSiblings(left: Skill, right: Skill): boolean {
  // A skill that holds others routes to them.
  const isNested =
    isWithin(left.doc.path, parentOf(right.doc.path)) || isWithin(right.doc.path, parentOf(left.doc.path))
  return (
    isNested ||
    areNamedApart(left, right) ||
    goOppositeWays(left, right) ||
    areCounterparts(left, right) ||
    areCounterparts(right, left)
  )
}
