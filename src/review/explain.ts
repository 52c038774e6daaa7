import {termReader} from '../language/names.js'
import {overlap} from '../language/terms.js'
import {unique} from '../support/collections.js'
import {say} from '../support/locale.js'
import {parentOf, shownFolder} from '../support/paths.js'
import {listed, quote} from '../support/text.js'
import type {FileDiff, Line} from './diff.js'
import type {Match, Reason} from './rank.js'

export interface Explanation {
  why: string
  file: FileDiff
  /** The few changed lines of that file that bear most on the passage. */
  lines: Line[]
}

export function explain({reasons}: Match): Explanation {
  const best = reasons[0] as Reason
  const {file} = best
  const ofFile = reasons.filter((reason) => reason.file === file)
  const words = unique(ofFile.flatMap(({kind, word}) => (kind === best.kind && word) || []))
  const distinct = words.filter((word) => !words.some((other) => other !== word && other.includes(word)))
  return {why: describe(best, listed(distinct.slice(0, 3).map(quote))), file, lines: bestLines(file, ofFile)}
}

function describe({kind, file, member = ''}: Reason, words: string): string {
  const [path, name, folder] = [quote(file.path), quote(member), quote(shownFolder(parentOf(member)))]
  switch (kind) {
    case 'gone':
      return say({en: `${path} no longer has ${words}.`, fr: `${path} ne contient plus ${words}.`})
    case 'changed':
      return say({
        en: `The changed lines of ${path} hold ${words}.`,
        fr: `Les lignes modifiées de ${path} contiennent ${words}.`
      })
    case 'enclosing':
      return say({
        en: `${path} changed inside a definition that ${words} may name.`,
        fr: `${path} a changé dans une définition que ${words} désigne peut-être.`
      })
    case 'cited':
      return say({en: `It cites ${path}, which changed.`, fr: `Il cite ${path}, qui a changé.`})
    case 'departed':
      return file.from === member
        ? say({en: `${name} moved to ${path}.`, fr: `${name} a été déplacé vers ${path}.`})
        : say({en: `${name} is gone.`, fr: `${name} a disparu.`})
    case 'counted':
      return say({
        en: `It may count what ${folder} holds, and ${name} came or went.`,
        fr: `Il compte peut-être ce que contient ${folder}, où ${name} est apparu ou a disparu.`
      })
    case 'listed':
      return say({
        en: `It is in a list of what ${folder} holds, which lacks the new ${name}.`,
        fr: `Il fait partie d’une liste de ce que contient ${folder}, où manque le nouveau ${name}.`
      })
    case 'twin':
      return say({en: `The same sentence was corrected in ${path}.`, fr: `La même phrase a été corrigée dans ${path}.`})
  }
}

const maxLines = 2
const maxCompared = 500

/** Each with the line that replaced it or that it replaced. */
function bestLines(file: FileDiff, reasons: Reason[]): Line[] {
  const scores = new Map<Line, number>()
  for (const {lines, score} of reasons) for (const line of lines) scores.set(line, (scores.get(line) ?? 0) + score)
  const ranked = [...scores].sort((left, right) => right[1] - left[1]).map(([line]) => line)
  const best = ranked.length || reasons[0]?.member !== undefined ? ranked : [...file.removed, ...file.added]
  const termsOf = termReader()
  const withCounterpart = (line: Line): Line[] => {
    const [terms, isRemoved] = [termsOf(line.text), file.removed.includes(line)]
    const others = (isRemoved ? file.added : file.removed).slice(0, maxCompared)
    const likeness = others.map(({text}) => overlap(terms, termsOf(text)))
    const other = others[likeness.indexOf(Math.max(0.2, ...likeness))]
    return other ? (isRemoved ? [line, other] : [other, line]) : [line]
  }
  return unique(best.slice(0, maxLines).flatMap(withCounterpart))
}
