import type {Language} from '../../convention/labels.js'
import type {Versions} from './lines.js'
import {type Purpose, linesOfPart, readParts} from './parts.js'
import {type MergedResume, mergeWithResume} from './resume.js'
import {mergeTrees} from './tree.js'

/** Throws a `Clash` when both sides changed one passage. */
export function mergeText(texts: Versions<string>, purpose: Purpose, language: Language): MergedResume {
  const mergeParts = ({base, lead, other}: Versions<string>): string => {
    const parts = {base: readParts(base, purpose), lead: readParts(lead, purpose), other: readParts(other, purpose)}
    return linesOfPart(mergeTrees(parts, purpose)).join('\n') + (lead.endsWith('\n') ? '\n' : '')
  }
  return purpose.tasks
    ? mergeWithResume(texts, language, mergeParts)
    : {text: mergeParts(texts), joined: [], deferred: false}
}
