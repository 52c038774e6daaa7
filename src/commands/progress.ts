import {say} from '../support/locale.js'
const quietMilliseconds = 1000
const clearLine = '\r\x1b[K'

// The global `performance` takes a millisecond to load.
const elapsed = (): number => process.uptime() * 1000

export interface Progress {
  update: (done: number, total: number) => void
  clear: () => void
}

/** Shows on a terminal only, and only once the run has lasted long enough to be noticed. */
export function showProgress(): Progress {
  let shownAt = 0
  const draw = (text: string): void => {
    shownAt = elapsed()
    process.stderr.write(`${clearLine}cloture: ${text}`)
  }
  const isDue = (): boolean => elapsed() > Math.max(quietMilliseconds, shownAt + 100) && process.stderr.isTTY
  const timer = setInterval(
    () => isDue() && draw(say({en: 'reading history…', fr: 'lecture de l’historique…'})),
    250
  ).unref()
  return {
    update(done, total) {
      if (isDue() || (shownAt && done === total))
        draw(
          done === total
            ? say({en: 'checking…', fr: 'vérification…'})
            : say({en: `reading files, ${done} of ${total}`, fr: `lecture des fichiers, ${done} sur ${total}`})
        )
    },
    clear() {
      clearInterval(timer)
      if (shownAt) process.stderr.write(clearLine)
    }
  }
}
