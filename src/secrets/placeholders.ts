import {hasRandomPart, looksRandom, spellsItsName} from './randomness.js'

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

/** Random bytes never decode to text. What does is taken as that text: a stand-in, or mere words. */
function encodesStandIn(value: string): boolean {
  if (!/^[\w+/-]{14,200}={0,2}$/.test(value)) return false
  const text = Buffer.from(value, /^[\da-f]+$/i.test(value) ? 'hex' : 'base64').toString('latin1')
  return (
    /^[ -~]+\n?$/.test(text) &&
    !text.startsWith('{') &&
    (isPlaceholder(text) || !(text.includes(':') || looksRandom(text)))
  )
}

function isTypedByHand(value: string): boolean {
  // A key's header has runs of its own, so a long value is told by how much of it repeats.
  if (value.length > 200) return new Set(value.match(/.{4}/g)).size < value.length / 8
  return runs.test(value) && !hasRandomPart(value, runs)
}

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
