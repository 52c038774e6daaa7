import {lintSource} from '@secretlint/core'
import {secretLintProfiler} from '@secretlint/profiler'
import {rules} from '@secretlint/secretlint-rule-preset-recommend'
import type {SecretLintRuleCreator} from '@secretlint/types'
import type {Match} from './detector.js'

secretLintProfiler.setEnabled(false)

// The preset's comment filter is left out: it obeys even a sentence of prose.
const scanners = (rules as SecretLintRuleCreator[]).filter(({meta}) => !meta.id.endsWith('filter-comments'))
const config = {rules: scanners.map((rule) => ({id: rule.meta.id, rule}))}

const kinds: Record<string, string> = {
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

function kindOf(ruleId: string): string {
  const vendor = ruleId.replace('@secretlint/secretlint-rule-', '')
  return kinds[vendor] ?? `a ${vendor.charAt(0).toUpperCase()}${vendor.slice(1)} token`
}

/** What secretlint's recommended preset finds, in the order of its rules. */
export async function presetMatches(content: string): Promise<Match[]> {
  // The name is fixed so that equal content gives equal results, and so that no rule opens a file by itself.
  const source = {content, filePath: 'content', ext: '', contentType: 'text' as const}
  const {messages} = await lintSource({source, options: {config, noPhysicFilePath: true}})
  const rank = (ruleId: string): number => config.rules.findIndex(({id}) => id === ruleId)
  return messages
    .sort((left, right) => rank(left.ruleId) - rank(right.ruleId))
    .map(({ruleId, range: [start, end], data}) => {
      // The preset's ranges can stop short, while its data holds the value whole.
      const ends = Object.values(data ?? {}).flatMap((value) => {
        const at = typeof value === 'string' && value.length >= 16 ? content.indexOf(value, start) : -1
        return at >= 0 && at - start < 200 ? at + (value as string).length : []
      })
      return {kind: kindOf(ruleId), span: [start, Math.max(end, ...ends)]}
    })
}
