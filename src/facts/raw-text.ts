import type {Point} from '../model.js'
import {wordSet} from '../support/collections.js'
import {isFileName} from '../support/file-kinds.js'
import {locator} from '../support/text.js'

// A black flag, a short region code in tags and a cancel tag spell flags such as Scotland's.
const regionFlag = /\u{1F3F4}[\u{E0061}-\u{E007A}]{2}[\u{E0030}-\u{E0039}\u{E0061}-\u{E007A}]{1,4}\u{E007F}/u
const hidden = new RegExp(
  `${regionFlag.source}|(?<tag>[\\u{E0000}-\\u{E007F}]+)|(?<override>[\\u202A-\\u202E\\u2066-\\u2069])`,
  'gu'
)
const rightToLeft = /[\u0590-\u08FF]/

/** At most one a line. */
export function findHiddenText(text: string): (Point & {kind: string; isInert?: boolean})[] {
  if (!/[\u202A-\u202E\u2066-\u2069\uDB40]/.test(text)) return []
  return text.split('\n').flatMap((content, index) => {
    // Embeddings and isolates are how Arabic or Hebrew is mixed with Latin; an override never is.
    const isSuspect = ({groups}: RegExpExecArray): boolean =>
      Boolean(groups?.tag) || /[\u202D\u202E]/.test(groups?.override ?? '') || (Boolean(groups?.override) && !mixed)
    const mixed = rightToLeft.test(content)
    const match = [...content.matchAll(hidden)].find(isSuspect)
    if (!match) return []
    return {
      line: index + 1,
      column: match.index + 1,
      kind: match.groups?.tag ? 'Unicode tag characters' : 'a direction override',
      // Where nothing runs from right to left, the other controls change no character's place.
      isInert: !/[\u202B\u202D\u202E\u2067\u200F\u{E0000}-\u{E007F}]/u.test(content) || undefined
    }
  })
}

const homePath =
  /(?:(?<![\w.~/-])(?:file:\/\/)?(?:\/mnt\/[a-z]|\/[a-z])?\/(?:home|Users)\/|\b[A-Za-z]:(?:\\{1,2}|\/)Users(?:\\{1,2}|\/))([\p{L}][\p{L}\p{N}._-]{0,40})(?![\p{L}\p{N}>}])/gu

const standIns = wordSet(
  'user users username user1 name me you myuser myname myusername someone somebody person foo bar example test testuser demo dev developer',
  'admin administrator root shared public default guest runner runneradmin ubuntu debian ec2-user centos vagrant pi node app appuser',
  'vscode codespace gitpod jovyan linuxbrew circleci travis jenkins git docker deploy www www-data site sandbox claude agent coder',
  'azureuser opc oracle postgres nonroot alice bob carol john jane johndoe janedoe jdoe john.doe jane.doe utilisateur moi toi nom',
  'x xx xxx index page search 用户名 사용자 about dashboard assets images components'
)

/** At most one a line. */
export function findHomePaths(text: string): (Point & {home: string})[] {
  if (!text.includes('/home/') && !text.includes('Users')) return []
  const locate = locator(text)
  const found = new Map<number, Point & {home: string}>()
  for (const match of text.matchAll(homePath)) {
    const name = (match[1] ?? '').replace(/\.+$/, '').toLowerCase()
    if (
      standIns.has(name) ||
      /^(?:your|votre|ton[-_]|my[-_]|user[-_\d])|user$/.test(name) ||
      (/\.\w{2,}$/.test(name) && isFileName(name))
    )
      continue
    const point = locate(match.index)
    if (!found.has(point.line)) found.set(point.line, {...point, home: match[0].replace(/\.+$/, '')})
  }
  return [...found.values()]
}
