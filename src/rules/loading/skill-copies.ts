import type {Repo} from '../../repo/repo.js'
import {groupBy, weakMemoize} from '../../support/collections.js'
import {isBinaryAsset} from '../../support/file-kinds.js'
import {say} from '../../support/locale.js'
import {parentOf, relativeTo} from '../../support/paths.js'
import {quote} from '../../support/text.js'
import type {Rule} from '../rule.js'
import {tidy, tidyPath} from '../samples.js'

const inSkillsFolder = /^((?:.*?\/)??)(?:\.[\w-]+\/)?skills\/(.+\/.+)/
const copyPath = '.agents/skills/tidy/SKILL.md'
const copies = {[tidyPath]: tidy('Keep one folder a month.'), [copyPath]: tidy('Keep one folder a month.')}
const edited = tidy('Keep one folder a week.')

/** A skill's place in its project, whichever agent's folder holds it. */
const placeOf = (path: string): string => path.replace(inSkillsFolder, '$1\0$2')

const byPlace = weakMemoize(({tree}: Repo) => groupBy(tree.paths.matching(/(?:^|\/)skills\/.+\/SKILL\.md$/), placeOf))

/** The other copy had this one's very text, when this one was last written or just after, and has changed since. */
function lagsBehind({tree, history}: Repo, path: string, other: string): boolean {
  if (
    tree.fileAt(other) !== other ||
    tree.fileAt(path) !== path ||
    tree.snapshot.idOf(other) === tree.snapshot.idOf(path)
  )
    return false
  const [own, theirs] = [history.lastChange(path), history.lastChange(other)]
  if (!own?.id || !theirs || theirs.order <= own.order) return false
  const versions = history.versionsOf(other).toSorted((left, right) => left.order - right.order)
  const then = versions.findLast(({order}) => order <= own.order)
  const next = versions.find(({order}) => order > own.order)
  const wasEqual = ({id}: {id: string}): boolean =>
    history.old?.remember(
      `equal ${id} ${other} ${tree.snapshot.idOf(path)}`,
      () => history.old?.textAt(id, other) === tree.text(path)
    ) ?? false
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
  needsHistory: {
    part: {en: 'telling whether two copies were equal', fr: 'savoir si deux copies ont été identiques'},
    concerns: ({repo, path, roles}) => roles.includes('skill') && (byPlace(repo).get(placeOf(path)) ?? []).length > 1
  },
  roles: ['skill'],
  *document({repo, path}) {
    const folder = parentOf(path)
    for (const copy of byPlace(repo).get(placeOf(path)) ?? []) {
      const twinOf = (file: string): string => `${parentOf(copy)}/${relativeTo(folder, file)}`
      const files = copy === path ? [] : [path, ...repo.tree.paths.under(folder)]
      const old = files.find((file) => !isBinaryAsset(file) && lagsBehind(repo, file, twinOf(file)))
      if (old === undefined) continue
      const [own, newer] = [relativeTo(folder, old), twinOf(old)].map(quote)
      yield {
        subject: 'copy',
        message: say({
          en: `This skill's ${own} was a copy of ${newer}, which has changed since, so one agent has the old text. Copy the skill again, or make one folder a symlink to the other.`,
          fr: `Le fichier ${own} de ce skill était une copie de ${newer}, qui a changé depuis : un agent a l’ancien texte. Recopiez le skill, ou faites d’un des dossiers un lien symbolique vers l’autre.`
        })
      }
      return
    }
  }
}
