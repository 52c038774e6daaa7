import type {Doc, Repo} from '../../repo/repo.js'
import {groupBy, weakMemoize} from '../../support/collections.js'
import {say} from '../../support/locale.js'
import {quote} from '../../support/text.js'
import {type Rule, skillFiles} from '../rule.js'
import {tidy, tidyPath} from '../samples.js'

const inSkillsFolder = /^((?:.*?\/)??)(?:\.[\w-]+\/)?skills\/(.+\/.+)/
const copyPath = '.agents/skills/tidy/SKILL.md'
const copies = {[tidyPath]: tidy('Keep one folder a month.'), [copyPath]: tidy('Keep one folder a month.')}
const edited = tidy('Keep one folder a week.')

/** A file's place in its project and its skill, whichever agent's folder holds it. */
const placeOf = (path: string): string => path.replace(inSkillsFolder, '$1\0$2')

const byPlace = weakMemoize(({tree}: Repo) => groupBy(tree.paths.matching(/(?:^|\/)skills\//), placeOf))

/** The other copy had this one's very text, when this one was last written or just after, and has changed since. */
function lagsBehind({repo: {tree, history}, path}: Doc, other: string): boolean {
  if (tree.snapshot.special.has(other) || tree.snapshot.idOf(other) === tree.snapshot.idOf(path)) return false
  const [own, theirs] = [history.lastChange(path), history.lastChange(other)]
  if (!own?.id || !theirs || theirs.order <= own.order) return false
  const versions = history.versionsOf(other).toSorted((left, right) => left.order - right.order)
  const then = versions.findLast(({order}) => order <= own.order)
  const next = versions.find(({order}) => order > own.order)
  const wasEqual = ({id}: {id: string}): boolean =>
    history.old?.remember(`equal ${id} ${other} ${tree.snapshot.idOf(path)}`, () => history.old?.textAt(id, other) === tree.text(path)) ?? false
  return [then, next].some((version) => version && wasEqual(version)) && tree.text(other) !== tree.text(path)
}

export const skillCopies: Rule = {
  id: 'skill-copies',
  family: 'Loading',
  severity: 'warning',
  summary: "two agents' copies of a skill were equal, and only one was changed since",
  details:
    'Each agent reads its own folder, so one goes on with the old text. Copies that git never saw equal are left alone, and so are those that were last changed together.',
  bad: {files: copies, then: {[copyPath]: edited}},
  good: {files: copies, then: {[copyPath]: edited, [tidyPath]: edited}},
  roles: skillFiles,
  *document(doc) {
    if (doc.facts.binary || !inSkillsFolder.test(doc.path)) return
    const newer = byPlace(doc.repo)
      .get(placeOf(doc.path))
      ?.find((other) => other !== doc.path && lagsBehind(doc, other))
    if (newer === undefined) return
    yield {
      subject: 'copy',
      message: say({
        en: `This file was a copy of ${quote(newer)}, which has changed since, so the agent that reads this one has the old text. Copy it again, or make one skill's folder a symlink to the other.`,
        fr: `Ce fichier était une copie de ${quote(newer)}, qui a changé depuis : l’agent qui lit celui-ci a l’ancien texte. Recopiez-le, ou faites d’un des deux dossiers un lien symbolique vers l’autre.`
      })
    }
  }
}
