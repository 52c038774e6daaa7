import type {Repo} from '../repo/repo.js'
import {isBinaryAsset} from '../support/file-kinds.js'
import {globMatcher, matching} from '../support/globs.js'
import {type Message, say} from '../support/locale.js'
import {childOf, nameOf, parentOf, relativeTo, withAncestors} from '../support/paths.js'
import {listed, quote} from '../support/text.js'
import {type AgentId, agents} from './agents.js'
import {attachmentOf} from './attachment.js'
import {blockedImports, importsFor} from './blocked-imports.js'
import {kindRows} from './kinds.js'
import {bytesOf, codexChain, lineAtByte} from './limits.js'
import type {Located} from './match.js'
import {notLoadedIn} from './not-loaded.js'
import {scopeMatcher} from './scope-globs.js'
import {needsFrontMatter} from './skipped.js'
import {locatedIn, preferredTo, settingsOf} from './usage.js'

export interface LoadedFile {
  path: string
  /** Of the file, or of its name and description when only those are `listed`. */
  bytes: number
  why: string
  listed?: true
  /** Where the agent stops reading it: the line, and the bytes that it keeps. */
  cut?: {line: number; bytes: number}
}

export interface AgentContext {
  id: AgentId
  name: string
  files: LoadedFile[]
  ignored: {path: string; why: string}[]
  /** The bytes of the files, before any cut, and without descriptions. */
  total: number
  /** What the agent takes of that total, where it has a limit. */
  limit?: number
}

/** `root` is the repository's folder on this machine. Without a `target`, it is the start of a session there. */
export function contextOf(repo: Repo, agent: AgentId, root: string, target?: string): AgentContext {
  return new Loading(repo, agent, root, target).result()
}

const atStart: Message = {en: 'at the start', fr: 'au démarrage'}

/** One agent's walk from the root down to the folder that it works in. */
class Loading {
  private readonly files = new Map<string, LoadedFile>()
  private readonly ignored = new Map<string, string>()
  private readonly folders: string[]
  private readonly settings: ReturnType<typeof settingsOf>
  private limit?: number

  constructor(
    private readonly repo: Repo,
    private readonly agent: AgentId,
    private readonly root: string,
    private readonly target?: string
  ) {
    const folder = target && repo.tree.fileAt(target) !== undefined ? parentOf(target) : (target ?? '')
    this.folders = withAncestors(folder).reverse()
    this.settings = settingsOf(repo, agent)
  }

  result(): AgentContext {
    const {repo, agent} = this
    for (const {path, why, partial, agent: meant} of notLoadedIn(repo))
      if (meant === agent && !partial) this.ignored.set(path, why)
    if (agent === 'codex') this.addCodexChain()
    for (const folder of this.folders) this.addFolder(folder)
    if (agent === 'opencode') this.addNamed((this.settings.contextFiles ?? []).flatMap((glob) => this.matches(glob)))

    const all = [...this.files.values()]
    const whole = all.filter((file) => !file.listed)
    return {
      id: agent,
      name: agents[agent].name,
      files: [...whole, ...all.filter((file) => file.listed)],
      ignored: [...this.ignored].flatMap(([path, why]) => (this.files.has(this.keyOf(path)) ? [] : {path, why})),
      total: whole.reduce((sum, {bytes}) => sum + bytes, 0),
      limit: this.limit
    }
  }

  /** A file loads once, whatever the links to it. */
  private keyOf(path: string): string {
    return this.repo.tree.fileAt(path) ?? path
  }

  private ignore(path: string, why: Message): void {
    if (!this.ignored.has(path)) this.ignored.set(path, say(why))
  }

  private whyIn(folder: string): Message {
    return folder ? {en: `for work in ${quote(folder)}`, fr: `pour travailler dans ${quote(folder)}`} : atStart
  }

  private addCodexChain(): void {
    const {limit, shares} = codexChain(this.repo, this.folders.at(-1) ?? '')
    this.limit = limit
    for (const {path, bytes, kept} of shares) {
      const cut = kept < bytes ? {line: lineAtByte(this.repo.tree, path, kept), bytes: kept} : undefined
      if (cut && kept === 0)
        this.ignore(path, {en: 'the files above it use up the limit', fr: 'les fichiers parents épuisent la limite'})
      else this.files.set(this.keyOf(path), {path, bytes, why: say(this.whyIn(parentOf(path))), cut})
    }
  }

  private addFolder(folder: string): void {
    const {repo, agent, settings} = this
    const found = locatedIn(repo.tree, folder)
    const renamed = agent === 'gemini' ? settings.contextFiles : undefined
    if (renamed) this.addNamed(renamed.map((name) => childOf(folder, name)))
    // What stands in for a missing file comes last.
    const lateness = ({kind, path}: Located): number => (kind.agents[agent]?.orAbove ? path.length : 0)
    for (const located of found.toSorted((left, right) => lateness(left) - lateness(right))) {
      const {path, kind} = located
      const refusal = this.refusalOf(located, renamed)
      if (refusal) this.ignore(path, refusal)
      else if (!kind.agents[agent] || this.ignored.has(this.keyOf(path)) || kind.agents[agent].limit?.total) continue
      else if (kind.loads === 'always') this.add(path, this.whyIn(folder), kind.agents[agent].hops)
      else if (kind.loads === 'by-rule' || kind.loads === 'listed') this.addAttached(located, folder)
    }
  }

  /** Why the agent passes over a file that one could expect it to load. */
  private refusalOf(located: Located, renamed: string[] | undefined): Message | undefined {
    const {repo, agent, settings} = this
    const {path, kind} = located
    const loader = kind.agents[agent]
    const isUnnamed = kind.id === 'gemini' && renamed !== undefined && !renamed.includes(nameOf(path))
    if (isUnnamed || (agent === 'gemini' && kind.id === 'agents'))
      return {
        en: '`context.fileName` in the settings does not name it',
        fr: '`context.fileName` ne le nomme pas dans les réglages'
      }
    if (!loader)
      return kind.id === 'claude' || kind.id === 'agents'
        ? {en: 'not a name that this agent reads', fr: 'cet agent ne lit pas ce nom'}
        : undefined
    if (kind.loads === 'never' || kind.loads === 'on-call') return undefined
    if (loader.rootOnly && kind.base(path)) return {en: 'read only at the root', fr: 'lu seulement à la racine'}
    const preferred = preferredTo(repo.tree, agent, located)
    if (preferred) return {en: `${quote(preferred)} is taken instead`, fr: `${quote(preferred)} est pris à sa place`}
    if (kind.role === 'instructions' && settings.excludes?.some((glob) => globMatcher(glob)(`${this.root}/${path}`)))
      return {en: '`claudeMdExcludes` names it', fr: '`claudeMdExcludes` l’exclut'}
    if (loader.limit?.unit === 'bytes' && !loader.limit.total && bytesOf(repo.tree, path) > loader.limit.amount)
      return {en: 'it is over the size limit', fr: 'il dépasse la taille limite'}
    if (needsFrontMatter(kind) && !repo.doc(path)?.facts.frontMatter?.fields.name)
      return {en: 'it has no front matter with a `name`', fr: 'il n’a pas de front matter avec un `name`'}
    const isScanned = agent === 'hermes' && repo.doc(path)?.facts.scannerTriggers
    return isScanned ? {en: 'the scanner drops the whole file', fr: 'le filtre écarte tout le fichier'} : undefined
  }

  private addAttached({path, kind}: Located, folder: string): void {
    const {repo, agent, target} = this
    const doc = repo.doc(path)
    if (!doc?.roles.includes(kind.role)) return
    const hops = kind.agents[agent]?.hops
    const {when, globs} = attachmentOf(kind, doc)
    const texts = globs.map(({text}) => text)
    const matches = scopeMatcher(kind.id, texts)
    const worked = target === undefined ? [] : [target, ...repo.tree.paths.under(target)]
    const isAttached =
      when === 'always' || (when === 'globs' && worked.some((file) => matches(relativeTo(folder, file))))
    const scope = listed(texts.map(quote))
    const fields = doc.facts.frontMatter?.fields

    if (when === 'never')
      this.ignore(path, {en: 'its front matter attaches it to nothing', fr: 'son front matter ne l’attache à rien'})
    else if (when === 'by-hand' || fields?.['disable-model-invocation']?.text === 'true')
      this.ignore(path, {en: 'only when asked for', fr: 'seulement sur demande'})
    else if (when === 'globs' && !isAttached) {
      this.ignore(path, {en: `only for ${scope}`, fr: `seulement pour ${scope}`})
      // Claude Code scopes the rule, and not what the rule imports.
      if (agent === 'claude' && kind.role === 'instructions') this.addImports(path, hops)
    } else if (when === 'described' || kind.loads === 'listed') {
      const bytes = ['name', 'description', 'when_to_use'].reduce((sum, key) => sum + (fields?.[key]?.bytes ?? 0), 0)
      const why = say({en: 'its description; the rest when it is used', fr: 'sa description ; le reste à l’usage'})
      if (!this.files.has(doc.path)) this.files.set(doc.path, {path, bytes, why, listed: true})
    } else this.add(path, when === 'globs' ? {en: `for ${scope}`, fr: `pour ${scope}`} : this.whyIn(folder), hops)
  }

  private matches(glob: string): readonly string[] {
    const {paths} = this.repo.tree
    return glob.includes('/')
      ? matching(paths, glob.replace(/^\.\//, ''))
      : matching(paths, glob).filter((path) => !path.includes('/'))
  }

  private addNamed(paths: readonly string[]): void {
    const hops = kindRows.find(({id}) => id === this.agent)?.agents[this.agent]?.hops
    for (const path of paths)
      if (this.repo.tree.fileAt(path) !== undefined)
        this.add(path, {en: 'named in the settings', fr: 'nommé dans les réglages'}, hops)
  }

  private add(path: string, why: Message, hops = 0): void {
    if (this.files.has(this.keyOf(path))) return
    this.files.set(this.keyOf(path), {path, bytes: bytesOf(this.repo.tree, path), why: say(why)})
    this.addImports(path, hops)
  }

  private addImports(path: string, hops = 0): void {
    const doc = this.repo.doc(path)
    if (!doc) return
    const why = {en: `imported by ${quote(path)}`, fr: `importé par ${quote(path)}`}
    for (const found of hops ? importsFor(this.agent, doc) : [])
      if (!found.obstacle && !isBinaryAsset(found.path)) this.add(found.path, why, hops - 1)
    for (const {agent, target, why: cause} of blockedImports(doc))
      if (agent === this.agent) this.ignored.set(target, cause)
  }
}
