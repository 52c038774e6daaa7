import {isBinaryAsset} from '../support/file-kinds.js'
import {before} from './detector.js'
import {claimsOf} from './placeholders.js'

const around = ({input, index}: RegExpExecArray): string => input.slice(Math.max(0, index - 300), index + 300)

// What vendors print on the keys that they mean for browsers, and the start of a public SSH or age key.
const publicPrefix = /^(?:pk_|pk\.eyJ|phc_|sb_publishable_|pub[\da-f]{32}$|AAAA[BC]3Nza|age1[a-z\d]{58}$)/

/** Its own shape says that it is meant to be published. */
export function isPublicValue(value: string): boolean {
  // Supabase's anonymous key, and the keys of its local stack, which are the same on every machine.
  return publicPrefix.test(value) || /"role": ?"anon"|"iss": ?"supabase-demo"/.test(claimsOf(value))
}

/** It stands where every visitor of a page is sent it: in a tag, or in the browser's settings for Firebase or DocSearch. */
export function isServed(match: RegExpExecArray): boolean {
  return (
    /<(?:script|link|meta|iframe|img|source|div|span|form|button|body)\s[^<>]*$/i.test(before(match, 500)) ||
    (/\b(?:authDomain|messagingSenderId|indexName)\b/.test(around(match)) &&
      /\bapiKey\b/.test(before(match, 12) + match[0]))
  )
}

/** A bare `token` in the link to an image or a download opens that file and no more: it is how the file is shared. */
export function sharesOneFile(match: RegExpExecArray): boolean {
  const file = /\/([^\s/?]+)\?(?:[^\s?]*[&;])?$/.exec(before(match, 300))?.[1] ?? ''
  // Every reader of the page fetches an embedded image, such as a badge.
  const isEmbedded = /!\[[^\]]*\]\(https?:\S*[?&]\w*$/.test(before(match, 300))
  return isEmbedded
    ? /^\w*token=/.test(match[0])
    : match[0].startsWith('token=') && (isBinaryAsset(file) || file.endsWith('.txt'))
}

const harmlessName = new RegExp(
  [
    '(?:^|_)(?:example|sample|dummy|fake|mock)_',
    '(?:^|_)(?:public|publishable|anon)(?:_\\w*)?(?:key|token)$',
    '(?:^|_)(?:idempotency|continuation|pagination|cursor|csrf|xsrf|authenticity|file|folder|node|doc|document|spreadsheet)_?(?:key|token)$',
    '(?:^|_)(?:site|cache|partition|row|sort|primary|foreign|object|gpg|kms|integrity|s3|socket|sentry)_?key$',
    '^(?:(?:next|prev)_?)?(?:page|sync|next)_?token$'
  ].join('|')
)

/** A key or a token by name only: it is a stand-in, is public, is served with a form, or identifies something. The match starts inside the name. */
export function isHarmless(value: string, match: RegExpExecArray): boolean {
  // The `secret:` of an Amazon resource name is followed by the secret's name.
  if (match[0].startsWith('secret:') && /\barn:[\w:*-]*:$/.test(before(match, 100))) return true
  const name = (/[\w-]*$/.exec(before(match, 60))?.[0] ?? '') + (/^[\w-]+/.exec(match[0])?.[0] ?? '')
  const words = name.replace(/(?<=[a-z])(?=[A-Z])|-/g, '_').toLowerCase()
  // A coin is a token too, and its address is in base 58.
  const isCoin =
    /(?:^|_)token$/.test(words) &&
    /^[1-9A-HJ-NP-Za-km-z]{43,44}$/.test(value) &&
    /solana|\bmint\b|\$[A-Z]{3,8} [Tt]oken/i.test(around(match))
  return (
    harmlessName.test(words) || isCoin || (words.endsWith('signing_key') && /^(?:[\dA-F]{16}|[\dA-F]{40})$/.test(value))
  )
}

/** It says where the secret is, or is something else: a setting, a variable, a path, a number, a digest or a wallet's address. */
export function isReference(value: string): boolean {
  return (
    /^(?:0x(?:[\da-f]{40}|[\da-f]{1,16}[ul]{0,3})|sha\d+-.*)$|^[.~$]|\benv\.[A-Z_]{3}|^\/[a-z]+\//i.test(value) ||
    /^[A-Za-z_][\w.]*(?:[._](?:key|token|secret|password)|Key|Token|Secret|Password|KEY|TOKEN|SECRET|PASSWORD)[!.]*$/.test(
      value
    )
  )
}

/** Such as `npm_test_adds_a_script`, which has the prefix and the length of a token by chance. */
export const isPhrase = (value: string): boolean => /^[a-z]{1,14}(?:[-_.](?:[a-z]{1,14}|\d{1,4})){2,}$/.test(value)
