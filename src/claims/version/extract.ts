import type {Inline} from '../../markdown/outline.js'
import {gathered, groupBy} from '../../support/collections.js'
import {blanked, matchesIn} from '../../support/text.js'
import {worded} from '../claim.js'
import type {Passage, Span} from '../text/passages.js'
import {type VersionClaim, keyOf} from './check.js'

const number = /(?<![\w.]|\d[-–/])v?(\d{1,4}(?:\.\d{1,4}){0,2})(?:\.x)?(?![\w%]|\.\d)/g
const link = /(?<=\])\([^()]*\)/g
// Between a name and its version: "Go 1.24", "**Go version**: 1.24", "`react` (^18)", "golang:1.24".
const name =
  /(?:[\w.@/#+-]*[A-Za-z#+][ *`_]{1,3}){0,2}[\w.@/-]*[A-Za-z#](?=[\s*`_\]]*(?:(?:SDK|LTS)\b[\s*`_]*)?[\s*`'"_:：(（@=^~>≥|]{1,8}$)/
// "Since Go 1.22" dates a change, and stays true.
const event = /\b(?:since|as of|before|until|prior to|depuis|avant) (?:\S+ ){1,2}$/i
const floorBefore = /(?:>=|≥|\b(?:min(?:imum)?|at least|au moins)\b[^.,;]{0,30})[\s*`'"]*$/i
const floorAfter =
  /^[*`]*(?:\.x)?[*`]* ?(?:\+(?! *\w)|\+(?<! \+)|(?:or|and|ou) (?:later|newer|higher|above|up|plus|sup)|以上|이상)/

function versionsIn(cell: Inline, prose: Span, before: string): VersionClaim[] {
  const raw = cell.raw.replace(link, blanked)
  return gathered(matchesIn(raw, number), (match): VersionClaim[] => {
    const start = match.index + Number(match[0].startsWith('v'))
    const end = start + (match[1]?.length ?? 0)
    const lead = (before + raw.slice(0, match.index)).slice(-80)
    const words = name.exec(lead.replace(/-?\b[Vv]ersion\b/, ''))?.[0].split(/[ *`_]+/) ?? []
    const text = raw.slice(start, end)
    // A bare number after a word in lower case is a count.
    const isVersion = /[v.]/.test(match[0]) || /[A-Z]|^\w+\.js/.test(words.at(-1) ?? '') || /[`@:]/.test(lead.slice(-3))
    const wording =
      words.length && isVersion ? prose.wording(match.index - (words.at(-1)?.length ?? 0) - 1, end) : 'absent'
    if (wording === 'absent' || event.test(lead)) return []
    const names = words.map((_, index) => keyOf(words.slice(index).join('')))
    const isFloor = floorBefore.test(lead) || floorAfter.test(raw.slice(end)) || undefined
    const {line, column} = cell.locate(start)
    return [{line, column, text, names, isFloor, ...worded(wording)}]
  })
}

/** Any name before any number. Only the manifests can tell which of them are versions. */
export function extractVersions({block, prose}: Passage): VersionClaim[] {
  const found = gathered(block.cells, (cell, column) =>
    /\d/.test(cell.raw)
      ? versionsIn(cell, prose[column] as Span, column ? `${block.cells[column - 1]?.raw} | ` : '')
      : []
  )
  // A passage that gives several versions of one thing compares them, and does not say which is in use.
  const byName = groupBy(found, ({names}) => names.at(-1))
  return found.filter(({names, text}) =>
    byName.get(names.at(-1))?.every((other) => other.text.split('.', 1)[0] === text.split('.', 1)[0])
  )
}
