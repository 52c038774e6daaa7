import type {Finding} from '../model.js'

export type Verdict = 'sound' | 'broken' | 'vague' | 'duplicate' | 'dead' | 'secret'

// Worst first.
const verdicts: [Verdict, string[]][] = [
  ['secret', ['secret', 'home-path', 'hidden-text']],
  ['dead', ['skill-dead']],
  ['duplicate', ['skill-duplicate']],
  ['vague', ['skill-vague']]
]

/** A skill whose description cannot be read never triggers, which is what vague means. */
const hidesDescription = ({rule, severity, subject}: Finding): boolean =>
  rule === 'skill-frontmatter' && (severity === 'error' || ['front matter', 'cut'].includes(subject))

/** From the findings in one skill's files. Only a skill with none is sound. */
export function verdictOf(findings: readonly Finding[]): Verdict {
  const ids = findings.map((finding) => (hidesDescription(finding) ? 'skill-vague' : finding.rule))
  return verdicts.find(([, own]) => own.some((id) => ids.includes(id)))?.[0] ?? (ids.length ? 'broken' : 'sound')
}
