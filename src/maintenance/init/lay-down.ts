import {formatBlock, newestVersion} from '../../convention/block.js'
import type {Language} from '../../convention/labels.js'
import {asProse} from '../../convention/prose.js'
import {readResumeBlocks} from '../../convention/todos.js'
import {parseMarkdown} from '../../markdown/parse.js'
import {childrenOf} from '../../levels/children.js'
import {usualPillars} from '../../documents/layout.js'
import {isIndex} from '../../documents/roles.js'
import type {Level, Repo} from '../../repo/repo.js'
import {childOf, isWithin, nameOf, parentOf, relativeTo} from '../../support/paths.js'
import type {Draft} from '../../write/draft.js'
import type {TextFile} from '../../write/text-file.js'
import {emptyArchiveIndex} from '../archive-index.js'
import type {InitOverrides} from './overrides.js'
import {survey} from './survey.js'
import * as templates from './templates.js'

export interface Plan {
  repo: Repo
  level: Level
  folderName: string
  zones: string[]
  language: Language
  date: string
  profile: string | undefined
  withClaude: boolean
}

const pillarsOf = ({map, todos, changelog}: Level): [string, string, string] => [map, todos, changelog]

const isVacant = ({tree}: Repo, path: string): boolean => !tree.paths.has(path) || tree.text(path)?.trim() === ''

/** A level that has no block gets one in the first pillar that is being created. */
export function newBlockHome({repo, level}: Plan): string | undefined {
  return level.block ? undefined : pillarsOf(level).find((path) => isVacant(repo, path))
}

function blockFor({level, profile, language}: Plan, overrides: InitOverrides): string {
  const names = pillarsOf(level).map((path) => relativeTo(level.root, path))
  return formatBlock({
    version: String(newestVersion),
    profil: profile && asProse(profile).replaceAll('-->', ''),
    piliers: names.join() === usualPillars.join() ? undefined : names.join(', '),
    langue: language,
    ...Object.fromEntries(Object.entries(overrides).map(([key, {value}]) => [key, value]))
  })
}

/** It creates files and adds lines, and never changes a line that exists. */
export async function layDown(draft: Draft, plan: Plan, overrides: InitOverrides): Promise<void> {
  const {repo, level, language, date} = plan
  const {root} = level
  const put = (path: string, text: string): void => {
    const content = path === newBlockHome(plan) ? `${blockFor(plan, overrides)}\n\n${text}` : text
    if (!draft.exists(path)) draft.create(path, content)
    else if (!draft.open(path).text.trim()) draft.open(path).splice(1, Infinity, content.split('\n'))
  }
  const zones = plan.zones.map((zone) => ({root: zone, map: childOf(zone, 'CODEMAP.md')}))
  const known = childrenOf(repo, repo.levelOf(root)).filter(
    (child) => child.root !== root && isWithin(child.root, root)
  )
  const children = [...known, ...zones.filter((zone) => !known.some((child) => child.root === zone.root))]
  const found = await survey(
    repo,
    root,
    plan.folderName,
    children.map((child) => child.root)
  )
  const fromMap = children.map((child) => ({
    root: relativeTo(root, child.root),
    map: relativeTo(parentOf(level.map), child.map)
  }))
  const [map = '', todos = '', changelog = ''] = pillarsOf(level).map((path) => relativeTo(root, path))

  put(level.map, templates.mapTemplate(found, fromMap, 'level', date, language))
  put(level.todos, templates.todosTemplate(found.name, date, language))
  put(level.changelog, templates.changelogTemplate(found.name, date, language))
  ensureResumeBlock(draft.open(level.todos), templates.resumeTemplate(date, language))
  for (const zone of zones)
    put(
      zone.map,
      templates.mapTemplate(await survey(repo, zone.root, nameOf(zone.root), []), [], 'zone', date, language)
    )

  for (const [key, text] of [
    ['docs', templates.docsIndexTemplate(language)],
    ['archives', emptyArchiveIndex(language)]
  ] as const) {
    const folder = level[key]
    if (folder && !overrides[key] && !repo.tree.paths.children(folder).files.some(isIndex))
      put(`${folder}/README.md`, text)
  }
  if (plan.withClaude) pointClaudeTo(draft, plan, templates.pointerTemplate(todos, map, changelog, language), todos)
}

/** A task list that was there before needs one, or adopting would add an error. */
function ensureResumeBlock(file: TextFile, block: string): void {
  const outline = parseMarkdown(file.text)
  // It goes above the first section, so that it does not swallow tasks that stand under no heading.
  const line = outline.blocks.find(({kind, rank}) => kind === 'heading' && rank === 2)?.line ?? Infinity
  if (readResumeBlocks(outline).length === 0) file.insertBlock(line, block)
}

function pointClaudeTo(draft: Draft, {repo, level}: Plan, pointer: string, todos: string): void {
  const path = childOf(level.root, 'CLAUDE.md')
  const opening = repo.tree.exists(childOf(level.root, 'AGENTS.md')) ? '@AGENTS.md\n\n' : ''
  if (!draft.exists(path)) draft.create(path, `${opening}${pointer}\n`)
  else if (!draft.open(path).text.includes(todos)) draft.open(path).insertBlock(Infinity, pointer)
}
