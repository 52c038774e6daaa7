import {isFileName} from '../../support/file-kinds.js'
import {childOf, isMarkdown, parentOf, resolveFrom} from '../../support/paths.js'
import type {Claim, ClaimKind} from '../claim.js'

export interface ImportClaim extends Claim {
  /** For an agent whose manual gives no starting point: the project's folder counts too, and only proof blocks. */
  isMention?: boolean
}

/** `@types/node` and `@maintainers` are no imports: one needs a file's name, or git's word that the path existed. */
export const importKind: ClaimKind<ImportClaim> = {
  id: 'import',
  check({text, isMention, wording}, tree, {path, project}) {
    const written = text.normalize('NFC')
    const bases = isMention ? [parentOf(path), project] : [parentOf(path)]
    const places = bases.flatMap((base) => resolveFrom(base, written) ?? [])
    const [found, target] = [places.find((place) => tree.exists(place)), places[0]]
    if (found !== undefined) return {holds: true, target: found}
    if (!isFileName(written) && written !== 'README') return undefined
    const miscased = target && tree.paths.ignoringCase(target)
    const startsHere =
      written.startsWith('.') ||
      (written.includes('/') && tree.exists(childOf(parentOf(path), written.split('/', 1)[0] ?? '')))
    const isExplicit = target && (miscased || (!isMention && !wording && (isMarkdown(written) || startsHere)))
    const sought = written.replace(/^(?:\.\.?\/)+/, '')
    return {holds: false, certainty: isExplicit ? 'explicit' : 'doubtful', target, miscased, places, sought}
  }
}
