import {type Snapshot, readOne} from '../snapshot/snapshot.js'
import {readableText} from '../support/encoding.js'
import {UserError} from '../support/errors.js'
import {say} from '../support/locale.js'
import {type Settings, defaultSettings, settingsFile} from './settings.js'

/** From the snapshot, so that a commit is checked by the settings that it holds. */
export async function readSettings(snapshot: Snapshot, ruleIds: readonly string[]): Promise<Settings> {
  if (!snapshot.paths.hasFile(settingsFile)) return defaultSettings
  if (snapshot.special.has(settingsFile))
    throw new UserError(
      say({
        en: `${settingsFile} is a link. Replace it with a plain file.`,
        fr: `${settingsFile} est un lien. Remplacez-le par un fichier ordinaire.`
      })
    )
  const content = readOne(snapshot, settingsFile)
  const text = Buffer.isBuffer(content) ? readableText(content) : undefined
  if (text === undefined) {
    throw new UserError(
      say({
        en: `Cannot read ${settingsFile}: ${Buffer.isBuffer(content) ? 'it is not text' : content.reason.en}. Save it as JSON.`,
        fr: `Impossible de lire ${settingsFile} : ${Buffer.isBuffer(content) ? 'ce n’est pas du texte' : content.reason.fr}. Enregistrez-le en JSON.`
      })
    )
  }
  const {parseSettings} = await import('./schema.js')
  return parseSettings(text, ruleIds)
}
