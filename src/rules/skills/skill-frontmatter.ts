import type {SkillFacts} from '../../facts/skill.js'
import type {Doc} from '../../repo/repo.js'
import {nameOf} from '../../support/paths.js'
import {codePoints, quote, thousands} from '../../support/text.js'
import {type Problem, type Rule, sizeIn} from '../rule.js'
import {skill, tidyPath} from '../samples.js'

const longest = {name: 64, description: 1024, compatibility: 500}

const faultMessages = {
  absent: 'The skill has no front matter. Start the file with `---`, a `name`, a `description`, and `---`.',
  unclosed: 'The front matter is never closed. End it with a `---` line.'
}

function* nameProblems(doc: Doc, {name}: SkillFacts): Generator<Problem> {
  if (!name?.text) return
  const text = name.text.normalize('NFKC')
  const at = {line: name.line, column: 1, subject: 'name', severity: 'warning'} as const
  if (
    !/^[\p{L}\p{N}]+(?:-[\p{L}\p{N}]+)*$/u.test(text) ||
    text !== text.toLowerCase() ||
    codePoints(text) > longest.name
  ) {
    yield {
      ...at,
      message: `The name ${quote(name.text)} is malformed. Use up to ${longest.name} lower-case letters, digits and single hyphens.`
    }
  } else if (doc.skill && text !== nameOf(doc.skill).normalize('NFKC')) {
    yield {
      ...at,
      message: `The name ${quote(name.text)} is unlike its folder, ${quote(nameOf(doc.skill))}. Make them the same.`
    }
  }
}

export const skillFrontmatter: Rule = {
  id: 'skill-frontmatter',
  family: 'Skills',
  severity: 'error',
  summary:
    "a skill's front matter is invalid or lacks `name` or `description`, or the description is too long; " +
    'a warning for a malformed name, a byte-order mark or a description cut by ` #`',
  details:
    'An agent drops a skill whose front matter it cannot read, and tells nobody. Unknown keys are fine. Claude Code makes both keys optional, so under `.claude/skills` their absence is a warning.',
  bad: {files: {[tidyPath]: skill('tidy', 'Sorts the notes folder. Triggers: tidy, file my notes.')}},
  good: {files: {[tidyPath]: skill('tidy', '"Sorts the notes folder. Triggers: tidy, file my notes."')}},
  checksEmpty: true,
  roles: ['skill'],
  *document(doc) {
    const facts = doc.facts.skill
    if (!facts) return
    const whenMissing = /(?:^|\/)\.claude\/skills\//.test(doc.path) ? 'warning' : 'error'
    if (facts.fault) {
      const {kind, line, detail} = facts.fault
      const message =
        kind === 'invalid'
          ? `The front matter is not valid YAML: ${detail}. Put the value in double quotes, or mend the line.`
          : faultMessages[kind]
      yield {line, column: 1, subject: 'front matter', severity: kind === 'absent' ? whenMissing : 'error', message}
      return
    }
    const missing = (['name', 'description'] as const).filter((key) => !facts[key]?.text)
    if (missing[0]) {
      const message = `The front matter has no text for ${missing.map(quote).join(' or ')}, so the skill may never load. Add it.`
      yield {
        line: facts[missing[0]]?.line ?? 1,
        column: 1,
        subject: 'missing',
        size: sizeIn('keys', missing.length),
        severity: whenMissing,
        message
      }
    }
    for (const key of ['description', 'compatibility'] as const) {
      const length = codePoints(facts[key]?.text ?? '')
      if (length <= longest[key]) continue
      const message = `The ${key} has ${thousands(length)} characters, over the limit of ${thousands(longest[key])}. Shorten it.`
      yield {
        line: facts[key]?.line,
        column: 1,
        subject: `long ${key}`,
        severity: key === 'description' ? 'error' : 'warning',
        message
      }
    }
    yield* nameProblems(doc, facts)
    if (facts.unportableLine) {
      const message =
        'Agents read this YAML, but the reference validator, skills-ref, refuses brackets, anchors and tags. Write it in block style to pass there.'
      yield {line: facts.unportableLine, column: 1, subject: 'dialect', severity: 'notice', message}
    }
    const warn = {column: 1, severity: 'warning'} as const
    if (facts.bom)
      yield {
        ...warn,
        line: 1,
        subject: 'bom',
        message: 'A byte-order mark hides the front matter from some agents. Save the file as UTF-8 without one.'
      }
    if (facts.cut)
      yield {
        ...warn,
        line: facts.description?.line,
        subject: 'cut',
        message: 'YAML reads ` #` as a comment, so the description stops there. Put it in double quotes.'
      }
  }
}
