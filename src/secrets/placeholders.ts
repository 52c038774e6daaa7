const placeholderWords =
  /example|sample|placeholder|dummy|fake|mock|redacted|change[-_]?(?:me|this|it)|replace|insert|your|votre|here\b|todo|xxxx|\/(?:x{1,3}|[yz]{3})$|\*\*\*|\.\.\.|…|not[-_]?a?[-_]?real|^my[-_]|^test[-_]|[-_]test[-_](?:key|token|secret)/i
const variable = /\$\{|\$\(|\{\{|^\$[A-Za-z_]\w*$|^%\w+%$|<[^<>]*>|^[{[].*[}\]]$|^[A-Z]+(?:_[A-Z0-9]+)+$/
const runs = /(.)\1{6}|abcdefg|1234567|0123456|00112233|a1b2c3d4|abc123|deadbeef|qwerty/i

// Published by their vendors for use in documentation and emulators. Only the first characters are needed.
const documented =
  /^(?:Eby8vdM02xNOcqFlqUwJ|C2y6yDjf5\/R\+ob0N8A7C|sk_test_4eC39HqLyjWD|sk_test_BQokikJOvBiI|110201543:AAHdqTcvCH|.*\.SflKxwRJSMeKKF2QT4fw)/

export function isPlaceholder(value: string): boolean {
  // Among hundreds of random characters, a short word turns up by chance.
  const sample = value.length > 200 ? value.slice(0, 60) : value
  return (
    placeholderWords.test(sample) ||
    variable.test(sample) ||
    isTypedByHand(value) ||
    documented.test(value) ||
    encodesStandIn(value) ||
    isSampleJwt(value)
  )
}

/** What a JSON Web Token says, or nothing for another value. */
export function claimsOf(value: string): string {
  return Buffer.from(/^eyJ[\w-]+\.(eyJ[\w-]+)\./.exec(value)?.[1] ?? '', 'base64url').toString()
}

/** It has no real signature, or is the one that tutorials show. */
function isSampleJwt(value: string): boolean {
  return (
    /^eyJhbGciOi[\w-]+$|^eyJ[\w-]+\.eyJ[\w-]+(?:\.[\w-]{0,19})?$/.test(value) ||
    /"sub": ?"1234567890"|John Doe/.test(claimsOf(value))
  )
}

/** Random bytes never decode to text. What does is judged as that text: a stand-in, or mere words. */
function encodesStandIn(value: string): boolean {
  if (!/^[\w+/-]{14,200}={0,2}$/.test(value)) return false
  const text = Buffer.from(value, /^[\da-f]+$/i.test(value) ? 'hex' : 'base64').toString('latin1')
  return (
    /^[ -~]+\n?$/.test(text) &&
    !text.startsWith('{') &&
    (isPlaceholder(text) || !(text.includes(':') || looksRandom(text)))
  )
}

/** A run in an account number does not excuse the random part that follows it. */
const hasRandomPart = (value: string, typed: RegExp): boolean =>
  value.split(/[-_:./]/).some((part) => part.length >= 16 && !typed.test(part) && looksRandom(part))

function isTypedByHand(value: string): boolean {
  // A key's header has runs of its own, so a long value is judged by how much of it repeats.
  if (value.length > 200) return new Set(value.match(/.{4}/g)).size < value.length / 8
  return runs.test(value) && !hasRandomPart(value, runs)
}

const ownName = /p[a@4][s$5]{2}w[o0]?rd|s[e3]cr[e3]t/i

/** Such as `Str0ngP@ssw0rd!`: only a person puts the word in the thing. */
const spellsItsName = (value: string): boolean => ownName.test(value) && !hasRandomPart(value, ownName)

const stockPassword =
  /^(?:[a-z]*[-_]?(?:p[a@]ss(?:w[o0]rd|wd)?|pwd?|secret|token|key)[-_]?[a-z]*|postgres|mysql|mongo(?:db)?|redis|root|admin|guest|user|dev|local|demo|foo|bar|hunter|mot[-_]?de[-_]?passe|mdp|senha|clave|contrasena|passwort|wachtwoord|x-oauth-basic)[\d!]{0,5}$/i

// A pattern that finds such URLs is none.
const patternSyntax = /\[\^|\\[wSd][+*{]|^\(?\.[+*]/

export function isStockPassword(password: string, user: string): boolean {
  return (
    password === user ||
    password.length < 4 ||
    patternSyntax.test(password) ||
    /^[\p{L}_-]*[^ -~][\p{L}_-]*$/u.test(password) ||
    stockPassword.test(password.replace(/%(?:40|21)/g, decodeURIComponent)) ||
    spellsItsName(password) ||
    isPlaceholder(password)
  )
}

const isPronounceable = (word: string): boolean => /[aeiouy]/i.test(word) && !/[^aeiouy]{4}/i.test(word)

/** Tells a generated value from words, names and paths, by how often it switches between letters, capitals and digits. */
export function looksRandom(value: string): boolean {
  if (/^[\da-f-]+$/i.test(value)) return value.length >= 20 && /\d/.test(value) && /[a-f]/i.test(value)
  const pieces = value.match(/[A-Z]?[a-z]+|[A-Z]+(?![a-z])|\d+/g) ?? []
  const inWords = pieces.filter((piece) => /^[A-Za-z]{4,}$/.test(piece) && isPronounceable(piece)).join('')
  // Chance spells a few words too, but only chance mixes digits in and changes kind every other character.
  const switches = value.match(/[a-z]+|[A-Z]+|\d+/g)?.length ?? 0
  const isScrambled = /\d[A-Za-z]/.test(value) && switches >= value.length * (/^[a-z\d]{24,}$/.test(value) ? 0.2 : 0.4)
  return pieces.length >= 5 && (isScrambled || inWords.length < value.length * 0.5) && new Set(value).size >= 10
}

/** Random, and no name such as `id_ed25519_work`, `tls-prod-2024-eu` or a file's, whose short parts each keep to one case. */
export function isGenerated(value: string): boolean {
  // TypeScript ends `process.env.API_KEY!` with a mark, and a sentence ends with another.
  const parts = value.replace(/[!.]+$/, '').split(/[-_./]/)
  const isUuid = /^[\da-f]{8}(?:-[\da-f]{4}){3}-[\da-f]{12}$/i.test(value)
  const isName =
    parts.length > 2 &&
    parts.every((part) => /^(?:[A-Z]?[a-z\d]{0,12}|[A-Z\d]{1,12}|(?:[A-Z][a-z]{2,12}){2,4})$/.test(part))
  return looksRandom(value) && (isUuid || !isName) && !isCamelCase(value) && !spellsItsName(value) && !isMember(value)
}

/** `encodeBase64UrlV2` switches kind as often as a key does, but its letters spell words. */
function isCamelCase(value: string): boolean {
  const words = (value.match(/^[a-z]{3,}|[A-Z][a-z]{2,}/g) ?? []).filter(isPronounceable)
  return words.length >= 3 && words.join('').length >= value.replace(/[^a-z]/gi, '').length * 0.75
}

/** `cfg.TTS_API_V2` reads a setting: it is a chain of identifiers, none of them random. */
function isMember(value: string): boolean {
  const isScrambled = (word: string): boolean =>
    word.length >= 8 && !isCamelCase(word) && /\d.*\d|(?:[a-z][A-Z].*){3}/.test(word)
  return /^[A-Za-z_]\w*(?:\.[A-Za-z_]\w*)+!?$/.test(value) && !value.split(/[._]/).some(isScrambled)
}
