import {lintSource} from '@secretlint/core'
import {secretLintProfiler} from '@secretlint/profiler'
import {rules as presetRules} from '@secretlint/secretlint-rule-preset-recommend'
import type {SecretLintCoreConfig, SecretLintCoreResultMessage, SecretLintRuleCreator} from '@secretlint/types'
import {digest} from '../support/hash.js'
import {locator} from '../support/text.js'
import {addedRules, detectorNames} from './detectors.js'
import {type Scan, type Secret, type Span, mask} from './mask.js'
import {isPlaceholder, isStockPassword} from './placeholders.js'

secretLintProfiler.setEnabled(false)

// The preset's comment filter is left out: it obeys even a sentence of prose.
const scanners = [
  ...(presetRules as SecretLintRuleCreator[]).filter(({meta}) => !meta.id.endsWith('filter-comments')),
  ...addedRules
]
const config: SecretLintCoreConfig = {rules: scanners.map((rule) => ({id: rule.meta.id, rule}))}
const rank = new Map(scanners.map(({meta}, index) => [meta.id, index]))

const presetNames: Record<string, string> = {
  aws: 'an AWS secret key',
  gcp: 'a Google Cloud service account key',
  npm: 'an npm token',
  basicauth: 'a password in a URL',
  'database-connection-string': 'a password in a database URL',
  privatekey: 'a private key',
  openai: 'an OpenAI key',
  anthropic: 'an Anthropic key',
  huggingface: 'a Hugging Face token',
  sendgrid: 'a SendGrid key',
  github: 'a GitHub token',
  gitlab: 'a GitLab token',
  '1password': 'a 1Password token',
  'hashicorp-vault': 'a Vault token'
}

function nameOf(ruleId: string): string {
  const vendor = ruleId.replace('@secretlint/secretlint-rule-', '')
  return (
    detectorNames.get(ruleId) ?? presetNames[vendor] ?? `a ${vendor.charAt(0).toUpperCase()}${vendor.slice(1)} token`
  )
}

// Windows bound the cost of any pattern, and overlap by more than the longest credential.
const windowSize = 128 * 1024
const overlap = 16 * 1024

interface Hit {
  ruleId: string
  span: Span
  value: string
}

/** Undefined for a placeholder or a documented example. */
function toHit(text: string, offset: number, {ruleId, range, data}: SecretLintCoreResultMessage): Hit | undefined {
  const start = offset + range[0]
  // The preset's ranges can stop short, while its data holds the value whole.
  const named = Object.values(data ?? {}).filter(
    (value): value is string => typeof value === 'string' && value.length >= 16
  )
  const ends = named
    .map((value) => [text.indexOf(value, start), value.length] as const)
    .filter(([at]) => at >= 0 && at - start < 200)
  let end = Math.max(offset + range[1], ...ends.map(([at, length]) => at + length))
  end += /^[\w+/=-]*/.exec(text.slice(end, end + 2000))?.[0].length ?? 0
  const written = text.slice(start, end)

  const url = /^(.*?:\/\/)([^\s:/@]*):([^\s/]*)@([^\s/:]*)/.exec(written)
  if (url) {
    const [, , user = '', password = '', host = ''] = url
    const value = password === 'x-oauth-basic' ? user : password
    const isLocalDefault =
      /^(?:localhost|127\.0\.0\.1|db|postgres|mysql|redis|mongo)$/.test(host) && /^[a-z_-]+\d{0,4}$/.test(value)
    return isLocalDefault || isStockPassword(value, value === user ? '' : user)
      ? undefined
      : {ruleId, span: [start, end], value}
  }
  const value = written.replace(/^-----BEGIN[^-]*-----\s*|^_authToken=/, '')
  return isPlaceholder(value) ? undefined : {ruleId, span: [start, end], value}
}

/** The preset misses a token that touches a letter, as in Chinese, or the underscores of emphasis. The length stays. */
function setApart(text: string): string {
  return text
    .replace(/[\u3040-\ud7af](?=[A-Za-z][\w.-]{19})/g, (letter) => (letter === '是' ? '=' : ' '))
    .replace(/(?<=[\w-]{20})[\u3040-\ud7af]/g, ' ')
    .replace(/(?<=^|\s)_([A-Za-z][\w-]{19,300})_(?=[\s.,]|$)/g, ' $1 ')
}

export async function searchSecrets(text: string): Promise<Scan> {
  const hits: Hit[] = []
  for (let offset = 0; offset === 0 || offset + overlap < text.length; offset += windowSize - overlap) {
    const content = setApart(text.slice(offset, offset + windowSize))
    // The name is fixed so that equal content gives equal results, and so that no rule opens a file by itself.
    const source = {content, filePath: 'content', ext: '', contentType: 'text' as const}
    const {messages} = await lintSource({source, options: {config, noPhysicFilePath: true}})
    for (const message of messages) {
      const hit = toHit(text, offset, message)
      if (hit) hits.push(hit)
    }
  }
  hits.sort(
    (left, right) => left.span[0] - right.span[0] || (rank.get(left.ruleId) ?? 0) - (rank.get(right.ruleId) ?? 0)
  )

  const locate = locator(text)
  const secrets: Secret[] = []
  let covered = 0
  for (const {ruleId, span, value} of hits) {
    // Six digits tell two secrets apart, and are too few to recover a weak one.
    if (span[0] >= covered) secrets.push({...locate(span[0]), kind: nameOf(ruleId), tag: digest(value, 6)})
    covered = Math.max(covered, span[1])
  }
  const spans = [...hits.map(({span}) => span), ...repeats(text, hits)]
  return {secrets, spans, masked: mask(text, spans)}
}

const maxRepeatsSought = 200

/** The same value may stand again where no detector knows it for what it is. */
function repeats(text: string, hits: Hit[]): Span[] {
  const spans: Span[] = []
  for (const value of [...new Set(hits.map((hit) => hit.value))].slice(0, maxRepeatsSought)) {
    if (value.length < 8) continue
    for (let at = text.indexOf(value); at >= 0; at = text.indexOf(value, at + value.length))
      spans.push([at, at + value.length])
  }
  return spans
}
