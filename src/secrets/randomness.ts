/** A run in an account number does not excuse the random part that follows it. */
export const hasRandomPart = (value: string, typed: RegExp): boolean =>
  value.split(/[-_:./]/).some((part) => part.length >= 16 && !typed.test(part) && looksRandom(part))

const ownName = /p[a@4][s$5]{2}w[o0]?rd|s[e3]cr[e3]t/i

/** Such as `Str0ngP@ssw0rd!`: only a person puts the word in the thing. */
export const spellsItsName = (value: string): boolean => ownName.test(value) && !hasRandomPart(value, ownName)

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
