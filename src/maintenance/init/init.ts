import {Workspace} from '../../engine/workspace.js'
import {scanSecrets} from '../../secrets/scan.js'
import {UserError} from '../../support/errors.js'
import {say} from '../../support/locale.js'
import {type Outcome, type Task, type MaintenanceOptions, maintain} from '../maintain.js'
import {type ConventionOptions, draftConvention} from './convention.js'
import {draftGate} from './gate.js'
import {installHook} from './hook.js'

export interface InitOptions extends MaintenanceOptions, ConventionOptions {
  /** False sets up the gate alone. */
  pillars: boolean
  workflow: boolean
  /** This command's own file, when a hook is to be installed. */
  hookProgram?: string
  /** Drafts more, to be written with the rest or not at all. Returns its notes. */
  alsoDraft?: (task: Task) => string[]
}

export async function init(options: InitOptions): Promise<Outcome> {
  const {hookProgram, profile = '', root, dryRun} = options
  if ((await scanSecrets(profile)).secrets.length)
    throw new UserError(
      say({
        en: '`--profile` holds a secret. Give a word such as `app`.',
        fr: '`--profile` contient un secret. Donnez un mot tel que `app`.'
      })
    )
  const hooked = hookProgram && new Workspace({root}).requireGit('--hook')
  const outcome = await maintain(options, `init ${JSON.stringify({...options, date: ''})}`, async (task) => {
    const ofGate = options.workflow || (hooked && !options.pillars) ? await draftGate(task, options) : []
    const ofConvention = options.pillars ? await draftConvention(task, options) : []
    return [...(options.alsoDraft?.(task) ?? []), ...ofGate, ...ofConvention]
  })
  // The hook is no part of the draft, so it is also due when this run only finished a killed one.
  const notes = [...(hooked ? installHook(hooked, hookProgram, dryRun) : []), ...outcome.notes]
  if (notes.length + outcome.written.length === 0)
    notes.push(
      say({
        en: 'Nothing was needed. `--hook` and `--workflow` set up the gate.',
        fr: 'Il n’y avait rien à faire. `--hook` et `--workflow` mettent la vérification en place.'
      })
    )
  return {...outcome, notes}
}
