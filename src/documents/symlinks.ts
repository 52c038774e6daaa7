import type {Repo} from '../repo/repo.js'
import {say} from '../support/locale.js'
import {childOf, nameOf, parentOf, relativeTo, resolveFrom} from '../support/paths.js'
import {quote} from '../support/text.js'
import {agents} from './agents.js'
import type {LoadFault} from './faults.js'
import {type DocumentKind, kindOf, locate} from './match.js'
import {isRetired, isVendored} from './set-aside.js'
import {isInUse, ownerOf} from './usage.js'

/** What a link to a folder would hold, for each depth at which a tool's folder may be linked. */
const contents = [
  'SKILL.md',
  'a/SKILL.md',
  'skills/a/SKILL.md',
  'a.md',
  'a.mdc',
  'a.instructions.md',
  'a.prompt.md',
  'a.toml'
]
const inToolFolder = /(?:^|\/)\.[a-z]+(?:\/[a-z]+(?:\/[^/.]+)?)?$/

/** The kind that an agent would find at a path, or under it if it were a folder. */
function kindAt({tree, levelOf}: Repo, path: string): DocumentKind | undefined {
  if (isVendored(path) || isRetired(levelOf(path), path)) return undefined
  const inside = inToolFolder.test(path) ? contents.map((name) => childOf(path, name)) : []
  return [path, ...inside]
    .map((each) => kindOf(tree, each))
    .find((kind) => kind?.about === 'this-repo' && kind.loads !== 'never')
}

/** Symlinks that lead nowhere, and those that became a file which holds their target's path. */
export function* brokenLinks(repo: Repo): Generator<LoadFault> {
  const {tree} = repo
  for (const [path, type] of tree.snapshot.special) {
    const kind = type === 'symlink' ? kindAt(repo, path) : undefined
    const target = kind && tree.realPath(path)
    if (
      !kind ||
      target === undefined ||
      tree.paths.has(target) ||
      tree.isIgnored(target) ||
      tree.isIgnored(`${target}/`)
    )
      continue
    const agent = ownerOf(tree, kind)
    const moved = repo.history.removalOf(target)?.move?.to
    const to = moved === undefined ? undefined : quote(relativeTo(parentOf(path), moved))
    yield {
      path,
      agent,
      subject: 'dangling link',
      why: say({
        en: `This symlink leads to ${quote(target)}, which does not exist, so ${agents[agent].name} loads nothing here.`,
        fr: `Ce lien symbolique mène à ${quote(target)}, qui n’existe pas : ${agents[agent].name} ne charge rien ici.`
      }),
      remedy: to
        ? say({en: `Point it at ${to}.`, fr: `Faites-le pointer vers ${to}.`})
        : say({en: 'Point it at the right place, or remove it.', fr: 'Corrigez sa cible, ou supprimez-le.'})
    }
  }

  const files = locate(tree).flatMap(({path, kind}) =>
    kind.role !== 'skill' && repo.doc(path)?.facts.lines === 1 ? path : []
  )
  for (const path of new Set([...files, ...tree.paths.matching(inToolFolder)])) {
    const kind = tree.snapshot.special.has(path) ? undefined : kindAt(repo, path)
    const target = kind && tree.derive(path, 'lone path', (text) => /^[\w./-]{1,200}$/.exec(text.trim())?.[0] ?? '')
    const place = target ? resolveFrom(parentOf(path), target) : undefined
    if (!kind || !target || !place || place === path || !tree.exists(place)) continue
    const agent = ownerOf(tree, kind)
    const canImport = kind.agents[agent]?.hops && kindOf(tree, path)
    const other = canImport
      ? say({en: `, or write ${quote(`@${target}`)}`, fr: `, ou écrivez ${quote(`@${target}`)}`})
      : ''
    yield {
      path,
      agent,
      line: 1,
      subject: 'link as text',
      why: say({
        en: `This file holds only a path, like a symlink that was saved as text, so ${agents[agent].name} does not load ${quote(place)} through it.`,
        fr: `Ce fichier ne contient qu’un chemin, comme un lien symbolique enregistré en texte : ${agents[agent].name} ne charge pas ${quote(place)} par ce biais.`
      }),
      remedy: say({en: `Make it a real symlink${other}.`, fr: `Faites-en un vrai lien symbolique${other}.`})
    }
  }

  for (const {path, kind} of locate(tree)) {
    if (!kind.agents.codex || kind.role !== 'skill' || !tree.snapshot.special.has(path) || !isInUse(tree, 'codex'))
      continue
    const folder = quote(nameOf(parentOf(path)))
    yield {
      path,
      agent: 'codex',
      subject: 'linked SKILL.md',
      why: say({
        en: 'Codex skips a `SKILL.md` that is itself a symlink.',
        fr: 'Codex ignore un `SKILL.md` qui est lui-même un lien symbolique.'
      }),
      remedy: say({en: `Link the folder ${folder} instead.`, fr: `Liez plutôt le dossier ${folder}.`})
    }
  }
}
