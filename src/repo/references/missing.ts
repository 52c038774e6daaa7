import {skillFolderVariable} from '../../facts/claims/path-shape.js'
import {isFileName} from '../../support/file-kinds.js'
import {childOf, isWithin, nameOf, parentOf} from '../../support/paths.js'
import {linesOf} from '../docs.js'
import type {Doc} from '../repo.js'
import {type Place, type Query, type Resolution, isForeign, isNextStep, looksInvented} from './resolution.js'

/** A path that never existed, when it is clearly meant to be a file of this repository or skill. */
export function neverExisted({doc, claim, path: written}: Query, places: Place[]): Resolution | undefined {
  const {tree} = doc.repo
  const path = written.replace(/^\.\//, '')
  const isExplicit = skillFolderVariable.test(claim.text)
  if (!isExplicit && (!path.includes('/') || claim.text.startsWith('/') || /\s/.test(path))) return undefined
  if (!isFileName(path) || looksInvented(path) || claim.example || isNextStep(doc, claim)) return undefined

  const isSkillsOwn = (wanted: string): boolean =>
    isExplicit ||
    path.startsWith('references/') ||
    (/^(?:scripts|assets|templates)\//.test(path) && tree.exists(parentOf(wanted)))
  const place = places.find(({base, path: wanted}) => {
    if (isForeign(doc, wanted)) return false
    if (base === doc.skill && isSkillsOwn(wanted))
      return doc.roles.includes('skill') || (!claim.soft && !path.startsWith('scripts/'))
    const startsHere = isWithin(wanted, base) && tree.exists(childOf(base, path.slice(0, path.indexOf('/'))))
    return !claim.hedged && startsHere && (doc.skill !== '' || tree.exists(parentOf(wanted)))
  })
  // TypeScript imports `a.js` for `a.ts`.
  if (!place || tree.exists(place.path.replace(/\.js$/, '.ts')) || isInNamedSkill(doc, path)) return undefined
  return {kind: 'missing', path: place.path}
}

/** "The `billing` skill's `references/rates.md`". */
function isInNamedSkill(doc: Doc, path: string): boolean {
  return doc.repo.tree.paths.endingWith(path).some((namesake) => {
    const skill = namesake.slice(0, -path.length - 1)
    const isSkill = doc.repo.tree.paths.hasFile(childOf(skill, 'SKILL.md'))
    return isSkill && linesOf(doc).some((line) => line.includes(nameOf(skill)))
  })
}
