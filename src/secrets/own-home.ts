import {homedir} from 'node:os'
import {escapeRegExp} from '../support/text.js'

/** Reports get pasted and published, and `~` says as much as the folder that holds an account's name. */
export function withoutOwnHome(text: string): string {
  if (!/[\\/](?:home|Users)[\\/]/.test(text)) return text
  const folder = homedir().split(/[\\/]/).map(escapeRegExp).join('[\\\\/]')
  return /home|Users/.test(folder)
    ? text.replace(new RegExp(`(?<![\\w.~/-])${folder}(?![\\p{L}\\d_-]|\\.\\w)`, 'gu'), '~')
    : text
}
