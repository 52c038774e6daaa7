import {mkdirSync} from 'node:fs'
import {join} from 'node:path'
import lockfile from 'proper-lockfile'
import {UserError, causeOf, codeOf} from '../support/errors.js'
import {say} from '../support/locale.js'
import {quote} from '../support/text.js'

// A killed command's lock is taken over once it has gone this long without a sign of life.
const staleMilliseconds = 8000
const waiting = {retries: 1200, factor: 1, minTimeout: 50, maxTimeout: 100, randomize: true}

/** Lets one command at a time work on a folder. */
export async function withLock<Result>(folder: string, work: () => Promise<Result> | Result): Promise<Result> {
  let release: () => Promise<void>
  try {
    mkdirSync(folder, {recursive: true})
    // Each write checks its file once more before replacing it, so losing the lock loses nothing.
    const options = {
      lockfilePath: join(folder, 'lock'),
      stale: staleMilliseconds,
      update: 1000,
      onCompromised: (): void => undefined
    }
    release = await lockfile.lock(folder, options).catch((error: unknown) => {
      if (codeOf(error) !== 'ELOCKED') throw error
      return lockfile.lock(folder, {...options, retries: waiting})
    })
  } catch (error) {
    const cause =
      codeOf(error) === 'ELOCKED'
        ? say({
            en: 'another cloture command has held it for over a minute',
            fr: 'une autre commande cloture le retient depuis plus d’une minute'
          })
        : causeOf(error)
    throw new UserError(
      say({
        en: `Cannot lock ${quote(folder)}: ${cause}. Nothing was changed.`,
        fr: `Impossible de verrouiller ${quote(folder)} : ${cause}. Rien n’a été modifié.`
      })
    )
  }
  try {
    return await work()
  } finally {
    await release().catch(() => undefined)
  }
}
