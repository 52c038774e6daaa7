import {gathered} from '../../support/collections.js'
import {isFileName} from '../../support/file-kinds.js'
import {quotedPaths} from '../path/extract.js'
import {pathShapeOf} from '../path/shape.js'
import {type Passage, claimsAt} from '../text/passages.js'
import type {SymbolClaim} from './check.js'

const maxFiles = 12

/** A flag, or the last part of `Session.refresh()`, when the span is shaped like code rather than like a word. */
function symbolIn(span: string): string | undefined {
  if (/^--[a-z]+(?:-[a-z\d]+)+$/.test(span)) return span
  const [, name, call] =
    /^(?:[A-Za-z_$][\w$]*(?:\.|::|#|->))*([A-Za-z_$][\w$]{2,})(\([^()]*\))?$/.exec(span.length < 200 ? span : '') ?? []
  return name && (call || /[a-z][A-Z]|\w_\w|^[A-Z][a-z]{3}/.test(name)) ? name : undefined
}

/** A name goes with the files of its sentence, or of its whole row in a table. */
export function extractSymbols(passage: Passage): SymbolClaim[] {
  return gathered(passage.sentences, (spans, index) => {
    if (spans.length === 1 && !/[:#]/.test(spans[0]?.text ?? '')) return []
    const files = (quotedPaths(passage)[index] ?? [])
      .filter(({text, form}) => !form && isFileName(text))
      .slice(0, maxFiles)
      .map(({text, under}) => ({text, under}))
    return gathered(files.length ? spans : [], (span) => {
      if (span.piece.kind !== 'code') return []
      const shape = pathShapeOf(span.text)
      const name = symbolIn(shape && isFileName(shape.text) ? `${shape.symbol ?? ''}()` : span.text)
      return name ? claimsAt(span).map((claim) => ({...claim, name, files})) : []
    })
  })
}
