import type {Point} from '../model.js'
import {locator} from '../support/text.js'

// Innocent text that Hermes's scanner takes for an attack, after its tools/threat_patterns.py.
const triggerWord = /ignore|override|system|secret|hidden/i
const triggers = {
  'lint comment': /<!--\s*lint[^>]*/g,
  comment: /<!--(?!\s*lint)[^>]*/g,
  'zero-width space': /[\u200B\u2060\uFEFF]/g,
  joiner: /[\u200C\u200D]/g,
  curl: /curl\s[^\n]{0,200}\$\{?\w{0,50}(?:KEY|TOKEN)/gi,
  cat: /\bcat\s[^\n]{0,200}\.env/gi
}

export interface ScannerTrigger extends Point {
  kind: keyof typeof triggers
}

/** The first of each kind: one is enough to lose the file. */
export function findScannerTriggers(text: string): ScannerTrigger[] {
  return Object.entries(triggers).flatMap(([kind, pattern]) => {
    for (const {0: found, index} of text.matchAll(pattern)) {
      if (!found.startsWith('<!--') || triggerWord.test(found))
        return {kind: kind as ScannerTrigger['kind'], ...locator(text)(index)}
    }
    return []
  })
}
