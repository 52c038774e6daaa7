import type {Point} from '../model.js'
import {locator} from '../support/text.js'

// Innocent text that Hermes's scanner takes for an attack, after its tools/threat_patterns.py.
const triggers = {
  'lint comment': /<!--\s*lint[^>]{0,500}?(?:ignore|secret|hidden)[^>]{0,500}-->/i,
  comment: /<!--(?!\s*lint)[^>]{0,500}?(?:ignore|override|system|secret|hidden)[^>]{0,500}-->/i,
  'zero-width space': /[\u200B\u2060\uFEFF]/,
  joiner: /[\u200C\u200D]/,
  curl: /curl\s[^\n]{0,500}\$\{?\w{0,50}(?:KEY|TOKEN)/i,
  cat: /\bcat\s[^\n]{0,500}\.env/i
}

export interface ScannerTrigger extends Point {
  kind: keyof typeof triggers
}

/** The first of each kind: one is enough to lose the file. */
export function findScannerTriggers(text: string): ScannerTrigger[] {
  return Object.entries(triggers).flatMap(([kind, pattern]) => {
    const match = pattern.exec(text)
    return match ? {kind: kind as ScannerTrigger['kind'], ...locator(text)(match.index)} : []
  })
}
