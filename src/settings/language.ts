import {lstatSync, readFileSync} from 'node:fs'
import {join} from 'node:path'
import {enclosingWorkTree} from '../git/git.js'
import {limits} from '../support/limits.js'
import {type Locale, locales} from '../support/locale.js'
import {settingsFile} from './settings.js'

/** A glance at `language` in the current folder's settings, for what is said before they are read, or about a fault in them. */
export function glanceAtLanguage(): Locale | undefined {
  try {
    const file = join(enclosingWorkTree(process.cwd()) ?? '.', settingsFile)
    const stats = lstatSync(file, {throwIfNoEntry: false})
    if (!stats?.isFile() || stats.size > limits.inputBytes) return undefined
    const text = readFileSync(file, 'utf8').replace(/^[ \t]*\/\/.*/gm, '')
    const [, value] = /\blanguage["']?\s{0,9}:\s{0,9}["'](\w+)/.exec(text) ?? []
    return locales.find((locale) => locale === value)
  } catch {
    // Whatever needs the settings reports the fault.
    return undefined
  }
}
