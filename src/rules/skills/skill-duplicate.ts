import {agentIds} from '../../documents/agents.js'
import {findSimilar} from '../../language/similar.js'
import {termsOf} from '../../language/terms.js'
import {linesOf} from '../../repo/docs.js'
import type {Doc, Repo} from '../../repo/repo.js'
import {groupBy, weakMemoize, unique} from '../../support/collections.js'
import {type Message, say} from '../../support/locale.js'
import {nameOf, parentOf} from '../../support/paths.js'
import {compareText, escapeRegExp, listed, quote} from '../../support/text.js'
import type {Rule} from '../rule.js'
import {skill} from '../samples.js'
import {type Skill, areSiblings} from './siblings.js'

const minOverlap = 0.55
const minTerms = 2
const pair = (first: [string, string], second: [string, string]): Record<string, string> =>
  Object.fromEntries(
    [first, second].map(([name, description]) => [`skills/${name}/SKILL.md`, skill(name, description)])
  )

const skillsFolder = new RegExp(`^(?:.*/)?skills(?:/(?:${agentIds.join('|')}))?(?=/)`)

/** Agents scan a skills folder to any depth, so its categories do not keep skills apart, unless one is an agent's own. */
function skillsFolderOf({skill: folder = ''}: Doc): string {
  return skillsFolder.exec(folder)?.[0] ?? parentOf(folder)
}

function mentions({doc}: Skill, {name}: Skill): boolean {
  const word = escapeRegExp(name)
  // A one-word name is also an ordinary word, so it has to be set off as a name.
  const mention = new RegExp(
    name.includes('-')
      ? `(?<![\\w-])${word}(?![\\w-])`
      : `[\`/$*"]${word}(?![\\w-])|\\b${word} skill|\\b(?:skill|use|see|voir) ${word}\\b`,
    'i'
  )
  return linesOf(doc).some((line) => mention.test(line))
}

const duplicatesIn = weakMemoize((repo: Repo): Map<Doc, {duplicate: Skill; shared: Message}> => {
  const found = new Map<Doc, {duplicate: Skill; shared: Message}>()
  const docs = repo.docs.filter(({facts, roles}) => roles.includes('skill') && facts.skill && !facts.skill.fault)
  for (const group of groupBy(
    docs.sort((left, right) => compareText(left.path, right.path)),
    skillsFolderOf
  ).values()) {
    const skills = group.map((doc): Skill => {
      const description = doc.facts.skill?.description?.text ?? ''
      const {specific, words} = termsOf(description)
      return {doc, name: doc.facts.skill?.name?.text || nameOf(doc.skill ?? ''), description, terms: specific, words}
    })
    const byName = groupBy(skills, ({name}) => name)
    const similar = findSimilar(
      skills.map(({terms}) => (terms.size < minTerms ? new Map() : terms)),
      minOverlap
    )
    skills.forEach((own, index) => {
      const sameName = byName.get(own.name)?.[0]
      if (sameName && sameName !== own)
        return found.set(own.doc, {
          duplicate: sameName,
          shared: {en: `the name ${quote(own.name)}`, fr: `le nom ${quote(own.name)}`}
        })
      const duplicate = similar[index]
        ?.map((other) => skills[other] as Skill)
        .find((other) => !areSiblings(own, other) && !mentions(own, other) && !mentions(other, own))
      const words = unique([...own.terms].flatMap(([term, word]) => (duplicate?.terms.has(term) ? quote(word) : [])))
      return (
        duplicate &&
        found.set(own.doc, {
          duplicate,
          shared: {en: `its triggers (${listed(words, 5, 'and')})`, fr: `ses déclencheurs (${listed(words, 5, 'et')})`}
        })
      )
    })
  }
  return found
})

export const skillDuplicate: Rule = {
  id: 'skill-duplicate',
  family: 'Skills',
  severity: 'warning',
  summary: 'two skills in one skills folder share a name or compete for the same requests, and neither names the other',
  details:
    'The agent picks either, at random. Siblings whose names say what sets them apart are fine, and so are copies kept for different agents.',
  bad: {
    files: pair(
      ['announce', 'Drafts release notes from merged pull requests.'],
      ['notes', 'Writes release notes from the merged pull requests.']
    )
  },
  good: {
    files: pair(
      ['deploy-production', 'Deploys the web shop to the production cluster.'],
      ['deploy-staging', 'Deploys the web shop to the staging cluster.']
    )
  },
  roles: ['skill'],
  *document(doc) {
    const {duplicate, shared} = duplicatesIn(doc.repo).get(doc) ?? {}
    if (!duplicate || !shared) return
    const other = `${quote(duplicate.name)} (${quote(duplicate.doc.path)})`
    const message = say({
      en: `This skill shares ${shared.en} with ${other}. Merge them, or say in one when to use the other.`,
      fr: `Ce skill partage ${shared.fr} avec ${other}. Fusionnez-les, ou dites dans l’un quand utiliser l’autre.`
    })
    yield {line: doc.facts.skill?.description?.line, column: 1, subject: duplicate.name, message}
  }
}
