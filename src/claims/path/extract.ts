import {gathered, lastMemoized} from '../../support/collections.js'
import {isFileName} from '../../support/file-kinds.js'
import {nameOf, parentOf} from '../../support/paths.js'
import {matchesIn} from '../../support/text.js'
import {argumentPaths} from '../command/extract.js'
import {type InlineSpan, type Passage, type Span, claimsAt} from '../text/passages.js'
import type {PathClaim} from './check.js'
import {drawnPaths} from './drawing.js'
import {furtherLines, pathShapeOf} from './shape.js'

export function extractPaths(passage: Passage): PathClaim[] {
  const quoted = gathered(quotedPaths(passage), (claims) => claims)
  if (passage.isOpenTask) return quoted.map((claim) => ({...claim, form: 'task'}))
  const plain = gathered(passage.prose, (prose) => plainPaths(prose, passage))
  return gathered([...quoted, ...plain, ...drawnPaths(passage), ...argumentPaths(passage)], withChoices)
}

/** The paths in backticks, by sentence. */
export const quotedPaths = lastMemoized((passage: Passage): PathClaim[][] =>
  passage.sentences.map((spans) => pathsAmong(spans, passage))
)

function pathsAmong(spans: InlineSpan[], {block, under, prose}: Passage): PathClaim[] {
  // "`old/` holds `a/` and `b/`": the first folder of a sentence or a row is one more place to look.
  let holder: string | undefined
  let group: number | undefined
  return gathered(spans, (span) => {
    const {piece} = span
    const shape = piece.kind === 'code' ? pathShapeOf(piece.text) : undefined
    if (piece.kind !== 'code' || !shape) return []
    return claimsAt(span, 0, shape.text).map((claim): PathClaim => {
      const places = holder === undefined ? under : [...placesIn(holder, shape.text), ...(under ?? [])]
      if (holder === undefined && /^[^*?{]+\/$/.test(shape.text)) holder = shape.text.normalize('NFC').slice(0, -1)
      // Node 20 spreads an object into a literal ten times more slowly.
      return Object.assign(claim, {
        under: places,
        group: (group ??= claim.line),
        form: piece.inLink ? ('label' as const) : undefined,
        lines: shape.lines && shape.lines + (furtherLines.exec(span.rest())?.[0] ?? ''),
        listed: block.listDepth > 0 || block.kind === 'row' || undefined,
        ofSkill: prose.some(({text}) => /\bthis skill\b/i.test(text)) || undefined
      })
    })
  })
}

/** Beside `api/src/`, the path `src/main.ts` starts one folder higher. */
function placesIn(holder: string, path: string): string[] {
  return parentOf(holder) && path.startsWith(`${nameOf(holder)}/`) ? [holder, parentOf(holder)] : [holder]
}

const pathInProse = /(?<![\w./@~$:\\}>*-])[\w./-]{1,200}[\w/](?![\w/*{<\\@-])/g

function plainPaths(prose: Span, {under}: Passage): PathClaim[] {
  if (!/\w(?:\/|\.[\w./-])/.test(prose.text)) return []
  return gathered(matchesIn(prose.text, pathInProse), ({0: text, index}) => {
    const isPath = /\w[./]/.test(text) && (text.endsWith('/') || isFileName(text)) && pathShapeOf(text)
    const form = prose.text[index - 1] === '[' && prose.text[index + text.length] === ']' ? 'label' : 'text'
    return isPath ? claimsAt(prose, index, text).map((claim): PathClaim => ({...claim, form, under})) : []
  })
}

const maxChoices = 50

/** `src/{cart,post}/` claims each of its folders. */
function withChoices(claim: PathClaim): PathClaim[] {
  const [, before, choices, after] = /^([^{}]*)\{([^{}]*,[^{}]*)\}([^{}]*)$/.exec(claim.text) ?? []
  if (!choices || /[*?]/.test(claim.text)) return [claim]
  return choices.split(',', maxChoices).map((choice) => ({...claim, path: `${before}${choice}${after}`}))
}
