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
  const written = gathered(quotedPaths(passage), (claims) => claims).concat(
    gathered(passage.prose, (prose, column) => plainPaths(prose, passage.block.cells[column]?.raw ?? '', passage))
  )
  if (passage.isOpenTask)
    return written.concat(linkedPaths(passage), argumentPaths(passage)).map((claim) => ({...claim, form: 'task'}))
  const claims = written.concat(drawnPaths(passage), argumentPaths(passage))
  // Each command of a fence stands alone.
  for (const claim of claims) claim.group = claim.fenced && claim.form !== 'tree' ? claim.line : passage.block.line
  return gathered(claims, withChoices)
}

/** A task may link to a file that it is to write, so there a link is only one more path. Its `path` rules out a fix. */
function linkedPaths({spans}: Passage): PathClaim[] {
  const links = spans.filter(({piece, text}) => piece.kind === 'link' && /^[\w./-]+$/.test(text))
  return gathered(links, (span) => claimsAt(span)).map((claim) => ({...claim, path: claim.text}))
}

/** The paths in backticks, by sentence. */
export const quotedPaths = lastMemoized((passage: Passage): PathClaim[][] =>
  passage.sentences.map((spans, index) => pathsAmong(spans, passage, index ? subjectOf(passage) : undefined))
)

/** A list item that opens with a folder is about that folder to its end. */
function subjectOf({block}: Passage): string | undefined {
  return block.opensItem ? /^\**`([\w./-]+)\/`/.exec(block.cells[0]?.raw ?? '')?.[1] : undefined
}

function pathsAmong(spans: InlineSpan[], {block, under, prose}: Passage, subject: string | undefined): PathClaim[] {
  // "`old/` holds `a/` and `b/`": the first folder of a sentence or a row is one more place to look.
  let holder: string | undefined
  let ofSkill: boolean | undefined
  return gathered(spans, (span) => {
    const {piece} = span
    const shape = piece.kind === 'code' ? pathShapeOf(piece.text) : undefined
    if (piece.kind !== 'code' || !shape || (piece.inLink && leadsAway(span.rest()))) return []
    return claimsAt(span, 0, shape.text).map((claim): PathClaim => {
      const named = holder ?? subject
      const places = named === undefined ? under() : [...placesIn(named, shape.text), ...(under() ?? [])]
      if (holder === undefined && /^[^*?{]+\/$/.test(shape.text)) holder = shape.text.normalize('NFC').slice(0, -1)
      // Node 20 spreads an object into a literal ten times more slowly.
      return Object.assign(claim, {
        under: places,
        form: piece.inLink ? ('label' as const) : undefined,
        lines: shape.lines && shape.lines + (furtherLines.exec(span.rest())?.[0] ?? ''),
        listed: block.listDepth > 0 || block.kind === 'row' || undefined,
        ofSkill: (ofSkill ??= prose.some(({text}) => /\bthis skill\b/i.test(text))) || undefined
      })
    })
  })
}

/** Beside `api/src/`, the path `src/main.ts` starts one folder higher. */
function placesIn(holder: string, path: string): string[] {
  return parentOf(holder) && path.startsWith(`${nameOf(holder)}/`) ? [holder, parentOf(holder)] : [holder]
}

// Emphasis may stand around it, but no glob, variable or placeholder may lead into it.
const pathInProse =
  /(?<![\wÀ-ɏ./@~$\\}>*-]|\/\[|\w\*|[\]\uFFFC](?=\/)|:(?=\/))(\*{0,3}|_{1,2})(?=[^_]|_\w*[./](?!\S*_(?:\W|$)))([\wÀ-ɏ./-]{1,200}[\wÀ-ɏ/])(?:(?<!\/)(:L?\d+(?:[-–]L?\d+)?|#L\d+(?:-L?\d+)?))?\1(?![\wÀ-ɏ/*{<\\@-]|(?<=\/)[[(\uFFFC]|\.\w)/g
const labelEnd = /^[^[\]]{0,200}\](\([a-z]{2,10}:\/\/)?/

/** The text of a link to the web names a file that is there, and not here. */
const leadsAway = (rest: string): boolean => labelEnd.exec(rest)?.[1] !== undefined

function plainPaths(prose: Span, raw: string, {block, under}: Passage): PathClaim[] {
  // A title names its document, often by the file that it was copied from.
  if (block.rank === 1 || !/\w(?:\/|\.[\w./-])/.test(prose.text)) return []
  return gathered(matchesIn(prose.text, pathInProse), ({1: emphasis = '', 2: text = '', 3: lines, index}) => {
    const start = index + emphasis.length
    const isPath = /[\wÀ-ɏ][./]/.test(text) && (text.includes('/') || isFileName(text)) && pathShapeOf(text)
    const rest = isPath ? raw.slice(start, start + 500) : ''
    if (!isPath || leadsAway(rest)) return []
    const form = labelEnd.test(rest) ? 'label' : 'text'
    return claimsAt(prose, start, text).map((claim): PathClaim =>
      Object.assign(claim, {form, under: under(), lines} as const)
    )
  })
}

const maxChoices = 50

/** `src/{cart,post}/` claims each of its folders. */
function withChoices(claim: PathClaim): PathClaim[] {
  const parts = /^([^{}*?]*)\{([^{}*?]*,[^{}*?]*)\}([^{}*?]*)$/.exec(claim.text)
  const choices = parts?.[2]?.split(',', maxChoices)
  return choices?.map((choice) => ({...claim, path: `${parts?.[1]}${choice}${parts?.[3]}`})) ?? [claim]
}
