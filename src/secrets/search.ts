import {type Detector, type Match, type Passage, matchesOf} from './detector.js'
import {isPhrase, isPublicValue} from './look-alikes.js'
import {isPlaceholder, isStockPassword} from './placeholders.js'
import {longWords} from './words.js'

export interface Hit extends Match {
  value: string
}

// Each starts with a literal, which the engine finds far sooner than one of several.
const presetMarkers = [
  /_authToken=/,
  /:\/\/(?:[^\s:/]{1,256}:[^\s/@]{1,256}@|hooks\.slack)|:x-oauth-basic@/i,
  /PRIVATE KEY/,
  /x(?:ox[a-z]|app)-[a-zA-Z\d]/,
  /SG\.\w/
]
const presetWords =
  /T3BlbkFJ|dapi[\da-fA-F]{32}|(?:sk-ant|glpat|tskey)-[\w-]{20}|hv[sbr]\.[\w-]{20}|_(?<=(?:npm|gsk|hf|lin_api|ntn|shp[a-z]{2}|[sr]k_(?:live|test)|gh[pousr]|_pat|glc|glsa|ops|vc[piark]|figd|cfk|cf[ua]t)_)[\w+/=.-]{20}/

/** True of every passage in which secretlint's preset finds something. Few are, and otherwise it is not even loaded. */
export function presetMayMatch({text, words}: Passage): boolean {
  const hasAwsKey = /access_?key["']?\s*[:=]/i.test(text) && /[A-Za-z\d/+=]{40}/.test(words)
  return hasAwsKey || presetWords.test(words) || presetMarkers.some((marker) => marker.test(text))
}

// With the names that RFC 2606 reserves.
const nobodysHost =
  /^(?:localhost|127\.0\.0\.1|db|postgres|mysql|redis|mongo|(?:.*\.)?example\.(?:com|org|net)|.*\.(?:example|invalid|test))(?![\w.-])/

/** Undefined for a placeholder, a documented example or a public key. */
function toHit(text: string, {kind, span: [start, matchEnd]}: Match): Hit | undefined {
  const end = matchEnd + (/^[\w+/=-]*/.exec(text.slice(matchEnd, matchEnd + 2000))?.[0].length ?? 0)
  const written = text.slice(start, end)

  const url = /^(.*?:\/\/)([^\s:/@]*):([^\s/]*)@([^\s/:]*)/.exec(written)
  if (url) {
    const [, , user = '', password = '', host = ''] = url
    const value = password === 'x-oauth-basic' ? user : password
    const isLocalDefault = nobodysHost.test(host) && /^(?:[a-z_-]+\d{0,4}|\d{1,6})$/.test(value)
    // A word that repeats the user's name is a stand-in. A token may be given as both.
    return isLocalDefault || isStockPassword(value, /^[a-z]{1,12}$/.test(password) ? user : '')
      ? undefined
      : {kind, span: [start, end], value}
  }
  const value = written.replace(/^-----BEGIN[^-]*-----\s*|^_authToken=/, '')
  return isPlaceholder(value) || isPhrase(value) || isPublicValue(value) ? undefined : {kind, span: [start, end], value}
}

/** A token may touch a letter that is no part of it: in Chinese, or the end of an escape. Or emphasis. The length stays. */
function setApart(text: string): string {
  const spaced = /[\u3040-\ud7af]/.test(text)
    ? text
        .replace(/[\u3040-\ud7af](?=[A-Za-z][\w.-]{19})/g, (letter) => (letter === '是' ? '=' : ' '))
        .replace(/[\u3040-\ud7af](?<=[\w-]{20}.)/g, ' ')
    : text
  return spaced
    .replace(/\\(?:[nrt]|u00[0-3][\da-f]|(?:u001b|x1b|033|e)\[[\d;]{0,12}m)(?=[\w-]{3})/g, (escape) =>
      ' '.repeat(escape.length)
    )
    .replace(/%(?<=(?:bearer|key|token|secret|password)%)(?:20|3D)/gi, (escape) => (escape === '%20' ? '   ' : ' = '))
    .replace(/_(?<!\S_)([A-Za-z][\w-]{19,300})_(?=[\s.,]|$)/g, ' $1 ')
}

// Windows bound the cost of any pattern, and overlap by more than the longest credential.
const windowSize = 128 * 1024
const overlap = 16 * 1024

/** In the order of the text. Of two that start together, the more specific comes first. */
export async function search(text: string, detectors: readonly Detector[]): Promise<Hit[]> {
  const hits: Hit[] = []
  for (let offset = 0; offset === 0 || offset + overlap < text.length; offset += windowSize - overlap) {
    const content = setApart(text.slice(offset, offset + windowSize))
    const passage = {text: content, words: longWords(content)}
    const ofPreset = presetMayMatch(passage) ? await (await import('./preset.js')).presetMatches(content) : []
    for (const {kind, span} of [...ofPreset, ...matchesOf(detectors, passage)]) {
      const hit = toHit(text, {kind, span: [offset + span[0], offset + span[1]]})
      if (hit) hits.push(hit)
    }
  }
  return hits.sort((left, right) => left.span[0] - right.span[0])
}
