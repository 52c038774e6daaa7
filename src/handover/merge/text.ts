import type {Language} from '../../convention/labels.js'
import type {Policy, Versions} from './lines.js'
import {linesOfPart, readParts} from './parts.js'
import {type MergedResume, mergeWithResume} from './resume.js'
import {mergeTrees} from './tree.js'

export function mergeText(texts: Versions<string>, policy: Policy, language: Language): MergedResume {
  const mergeParts = ({base, lead, other}: Versions<string>): string => {
    const parts = {base: readParts(base, policy), lead: readParts(lead, policy), other: readParts(other, policy)}
    return linesOfPart(mergeTrees(parts, policy)).join('\n') + (lead.endsWith('\n') ? '\n' : '')
  }
  return policy.tasks
    ? mergeWithResume(texts, language, mergeParts)
    : {text: mergeParts(texts), joined: [], deferred: false}
}
