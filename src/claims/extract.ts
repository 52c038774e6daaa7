import type {Block, Outline} from '../markdown/outline.js'
import {argumentSymbols, extractCommands} from './command/extract.js'
import {extractImports} from './import/extract.js'
import {extractLabels, extractLinks} from './link/extract.js'
import {extractNames} from './name/extract.js'
import {extractPaths} from './path/extract.js'
import {extractSkillNames} from './skill/extract.js'
import {extractSymbols} from './symbol/extract.js'
import {forEachInContext} from './text/context.js'
import {type Passage, passageOf} from './text/passages.js'
import {extractVersions, versionStart} from './version/extract.js'

/**
 * Every kind of claim, by its key in a document's facts, after its cue: what a block's Markdown must hold to be worth
 * reading for it. Most blocks hold none. Of a fence, a cue sees only three backticks.
 */
const extractors = {
  paths: [/`|\]\(|\w(?:\/|\.[\w./-])/, extractPaths],
  links: [/\][(:]|</, extractLinks],
  labels: [/\]/, extractLabels],
  imports: [/@/, extractImports],
  symbols: [/`/, (passage: Passage) => [...extractSymbols(passage), ...argumentSymbols(passage)]],
  names: [/`/, extractNames],
  versions: [versionStart, extractVersions],
  skills: [/`|\/[a-z]| skill/, extractSkillNames],
  commands: [/`/, extractCommands]
} as const

/** What a document asserts about its repository. */
export type Claims = {[Key in keyof typeof extractors]?: ReturnType<(typeof extractors)[Key][1]>}

const kinds = Object.entries(extractors).map(([key, [cue, extract]]) => ({key, cue, extract}))
const anyCue = new RegExp(kinds.map(({cue}) => cue.source).join('|'))

function markdownOf({kind, cells, text}: Block): string {
  if (kind === 'row') return cells.map(({raw}) => raw).join('|')
  return cells[0]?.raw ?? (kind === 'fence' ? '```' : kind === 'definition' ? `[]: ${text}` : text)
}

export function extractClaims(outline: Outline, except?: keyof Claims): Claims {
  const wanted = kinds.filter(({key}) => key !== except)
  const claims: Record<string, unknown[]> = {}
  forEachInContext(outline, (block, context) => {
    const markdown = markdownOf(block)
    if (!anyCue.test(markdown)) return
    const passage = passageOf(block, context, outline.lines)
    for (const {key, cue, extract} of wanted) {
      if ((key === 'paths' || !context.isOpenTask) && cue.test(markdown))
        for (const claim of extract(passage)) (claims[key] ??= []).push(claim)
    }
  })
  return claims
}
