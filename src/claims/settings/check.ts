import {globBase, matching} from '../../support/globs.js'
import {unique} from '../../support/collections.js'
import {resolveFrom} from '../../support/paths.js'
import type {Claim, ClaimKind} from '../claim.js'

/** A file or folder that an agent's settings name. Its text is the path, without the variable before it. */
export interface SettingsClaim extends Claim {
  /** The key at the top of the file under which it stands. */
  key: string
  /** A manifest lists a `part`, a command runs a `script`, and may do anything with an `argument`. */
  use: 'part' | 'script' | 'argument'
  /** The variable that it starts from. */
  anchor?: 'project' | 'plugin'
  /** The folder that it runs from, when the settings give one. */
  folder?: string
  /** It may be absent on purpose, or run from a folder that cannot be told. */
  unsure?: boolean
}

export const settingsKind: ClaimKind<SettingsClaim> = {
  id: 'settings',
  check({text, use, anchor, folder = '', unsure}, tree, {project}) {
    const written = text.normalize('NFC')
    const path = globBase(written)
    // A session may start at the root, whichever folder holds the settings.
    const bases = use === 'part' || anchor === 'plugin' ? [project] : unique([project, ''])
    const places = bases.flatMap((base) => resolveFrom(base, anchor || !folder ? path : `${folder}/${path}`) ?? [])
    const isThere = (place: string): boolean =>
      path === written ? tree.exists(place) : matching(tree.paths, place + written.slice(path.length)).length > 0
    const [found, target] = [places.find(isThere), places[0]]
    if (found !== undefined) return {holds: true, target: found}
    if (!target) return undefined
    const miscased = use === 'argument' || path !== written ? undefined : tree.paths.ignoringCase(target)
    const isLikely = use !== 'argument' && !unsure
    const certainty = miscased || (isLikely && use === 'part') ? 'explicit' : isLikely ? 'likely' : 'doubtful'
    return {holds: false, certainty, target, miscased, places, sought: target}
  },
  maxSeverity: ({use}) => (use === 'argument' ? 'warning' : 'error')
}
