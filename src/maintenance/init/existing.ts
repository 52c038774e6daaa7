import type {Language} from '../../convention/labels.js'
import type {Level, Repo} from '../../repo/repo.js'
import {say} from '../../support/locale.js'
import {childOf, nameOf, relativeTo, withAncestors} from '../../support/paths.js'

const siteConfig =
  /^(?:mkdocs\.ya?ml|docusaurus\.config\.\w+|book\.toml|_config\.yml|conf\.py|CNAME|hugo\.\w+|docs\.json|mint\.json|docfx\.json|_sidebar\.md|index\.html|astro\.config\.\w+|\.vitepress|\.vuepress)$/

/** The file that shows `docs/` to be a published site. */
export function siteMarker({tree}: Repo, root: string): string | undefined {
  const entriesOf = (folder: string): string[] => Object.values(tree.paths.children(folder)).flat()
  const atTop = entriesOf(root).filter((path) => /^(?:mkdocs|docusaurus|book\.toml)/.test(nameOf(path)))
  const marker = [...atTop, ...entriesOf(childOf(root, 'docs')), ...entriesOf(childOf(root, 'docs/source'))].find(
    (path) => siteConfig.test(nameOf(path))
  )
  return marker !== undefined && tree.paths.hasFolder(childOf(root, 'docs')) ? relativeTo(root, marker) : undefined
}

/** An `archives/` with anything in it but dated folders, rotations and an index belongs to something else. */
export function hasForeignArchives({tree}: Repo, root: string): boolean {
  const archives = childOf(root, 'archives')
  const isOurs = (path: string): boolean =>
    /^(?:\d{4}-\d\d\/|changelog\/|README\.md$|\.git)/.test(relativeTo(archives, path))
  return !tree.paths.under(archives).every(isOurs)
}

/** Why no file of ours could be committed in a folder. */
export function whyUnusable({tree}: Repo, folder: string): string | undefined {
  if (tree.snapshot.special.get(folder) === 'submodule')
    return say({en: 'is another repository', fr: 'est un autre dépôt'})
  if (tree.paths.hasFile(folder))
    return say({en: 'is the name of a file or a link', fr: 'est le nom d’un fichier ou d’un lien'})
  return tree.isUncommittable(`${folder}/README.md`)
    ? say({en: 'is ignored by git', fr: 'est ignoré par git'})
    : undefined
}

const otherNames = [/^codemap\.md$/i, /^todos\.md$/i, /^(?:changelog|changes|history)\.md$/i]

/** Keeps a pillar that exists under another name or letter case, where a second one would collide or compete. */
export function pillarNames({tree}: Repo, level: Level): [string, string, string] {
  const present = tree.paths.children(level.root).files
  const names = [level.map, level.todos, level.changelog].map((path, index) =>
    relativeTo(
      level.root,
      tree.paths.hasFile(path) || level.block
        ? path
        : (present.find((other) => otherNames[index]?.test(nameOf(other))) ?? path)
    )
  )
  return names as [string, string, string]
}

/** The language of the pillars that exist, of the level above, or else of the README. */
export function likelyLanguage(repo: Repo, root: string): Language {
  const level = repo.levelOf(root)
  const declared =
    level.block?.language ??
    [level.todos, level.map].map((path) => repo.doc(path)?.facts.pillar?.language).find(Boolean)
  const texts = withAncestors(root).flatMap((folder) =>
    ['README.md', 'AGENTS.md', 'CLAUDE.md'].map((name) => childOf(folder, name))
  )
  const sample = repo.tree.text(texts.find((path) => repo.tree.exists(path)) ?? '')?.slice(0, 5000) ?? ''
  const hits = (words: RegExp): number => sample.match(words)?.length ?? 0
  return (
    declared ??
    (hits(/\b(?:le|la|les|des|une|est|pour|avec|dans)\b/gi) > hits(/\b(?:the|and|is|for|with|of|to)\b/gi) ? 'fr' : 'en')
  )
}
