import type {Outline} from '../markdown/outline.js'
import {argumentSymbols, extractCommands} from './command/extract.js'
import {extractImports} from './import/extract.js'
import {extractLabels, extractLinks} from './link/extract.js'
import {extractNames} from './name/extract.js'
import {extractPaths} from './path/extract.js'
import {extractSkillNames} from './skill/extract.js'
import {extractSymbols} from './symbol/extract.js'
import {type Passage, passagesIn} from './text/passages.js'
import {extractVersions} from './version/extract.js'

/** Every kind of claim, by its key in a document's facts. */
const extractors = {
  paths: extractPaths,
  links: extractLinks,
  labels: extractLabels,
  imports: extractImports,
  symbols: (passage: Passage) => [...extractSymbols(passage), ...argumentSymbols(passage)],
  names: extractNames,
  versions: extractVersions,
  skills: extractSkillNames,
  commands: extractCommands
}

/** What a document asserts about its repository. */
export type Claims = {[Key in keyof typeof extractors]?: ReturnType<(typeof extractors)[Key]>}

export function extractClaims(outline: Outline): Claims {
  const kinds = Object.entries(extractors).map(([key, extract]) => ({key, extract, claims: [] as unknown[]}))
  for (const passage of passagesIn(outline)) {
    for (const {key, extract, claims} of kinds)
      if (key === 'paths' || !passage.isOpenTask) for (const claim of extract(passage)) claims.push(claim)
  }
  return Object.fromEntries(kinds.filter(({claims}) => claims.length).map(({key, claims}) => [key, claims]))
}
