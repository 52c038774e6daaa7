import {existsSync, statSync} from 'node:fs'
import {dirname, join, resolve} from 'node:path'
import {lint} from '../engine/lint.js'
import {redactFindings} from '../engine/redact.js'
import {sortFindings, summarize} from '../engine/report.js'
import {FactStore} from '../facts/store.js'
import {withoutHistory} from '../history/history.js'
import type {Finding, Skipped, Summary} from '../model.js'
import type {AgentSkill, AgentView, MemoryFile} from '../repo/agent-view.js'
import {type Entry, skillRole} from '../documents/classify.js'
import {makeLevel} from '../documents/layout.js'
import {assembleRepo} from '../engine/load.js'
import type {Doc, Repo} from '../repo/repo.js'
import {defaultSettings} from '../settings/settings.js'
import {collect} from '../rules/apply.js'
import {rules} from '../rules/index.js'
import {CacheFolder} from '../support/cache.js'
import {codeOf} from '../support/errors.js'
import {isBinaryAsset} from '../support/file-kinds.js'
import {ContentCache} from '../support/content-cache.js'
import {ancestorsOf, nameOf, parentOf, relativeTo} from '../support/paths.js'
import {isPresent, listSkillFiles, snapshotOf, toAbsolute, toListed} from './files.js'
import {type Homes, noHomeReason} from './find.js'
import {type AgentHome, expandHome} from './home.js'
import {readMemory} from './memory.js'
import {notesIfSound} from './notes.js'

export type Verdict = 'sound' | 'vague' | 'duplicate' | 'dead' | 'secret'

export interface HomeReport {
  platform: string
  path: string
  memory: {path: string; sizes: MemoryFile['sizes']}[]
  /** The skills that the agent wrote. */
  skills: {name: string; path: string; verdict: Verdict}[]
}

export interface AgentReport {
  version: 1
  findings: Finding[]
  skipped: Skipped[]
  summary: Summary
  homes: HomeReport[]
}

const fileRules = rules.filter(({id, family}) => id.startsWith('skill-') || family === 'Safety')

// Worst first. A skill whose front matter cannot be read never triggers, which is what vague means.
const verdicts: [Verdict, string[]][] = [
  ['secret', ['secret', 'home-path', 'hidden-text']],
  ['dead', ['skill-dead']],
  ['duplicate', ['skill-duplicate']],
  ['vague', ['skill-vague', 'skill-frontmatter']]
]

const hidesDescription = ['front matter', 'cut']

/** It only reads. */
export async function auditAgents({homes, userHome, problems}: Homes, today: string): Promise<AgentReport> {
  const seen = new Set<string>()
  const audits = []
  for (const home of homes) audits.push(await auditHome(home, {seen, problems, today, userHome}))
  const findings = sortFindings(audits.flatMap((audit) => audit.findings))
  const reasons = homes.length ? problems : [...problems, noHomeReason]
  return {
    version: 1,
    findings,
    skipped: reasons.map((reason) => ({rule: 'agent', reason})),
    summary: summarize(findings, {preexisting: 0, files: audits.reduce((sum, {files}) => sum + files, 0)}),
    homes: audits.map(({report}) => report)
  }
}

/** What a close must not pass over in silence: a secret in any home, and an identity that changed unasked. */
export async function homeAlerts(homes: Homes, today: string): Promise<Finding[]> {
  return (await auditAgents(homes, today)).findings.filter(({rule}) => ['secret', 'soul-changed'].includes(rule))
}

interface Audit {
  /** Real folders already listed, since homes share skills. */
  seen: Set<string>
  problems: string[]
  today: string
  userHome: string
}

async function loadHome(home: AgentHome, {seen, problems}: Audit): Promise<Repo> {
  const own = [...home.memories.map(({path}) => path), ...home.instructions].filter((path) => isPresent(path, problems))
  const skillFiles = home.skillFolders.flatMap((folder) => listSkillFiles(folder, seen, problems))
  const snapshot = snapshotOf([...own, ...skillFiles])
  const inSkills = skillFiles.map(toListed).flatMap((path): Entry[] => {
    const skill = ancestorsOf(path).find((folder) => snapshot.paths.hasFile(`${folder}/SKILL.md`))
    if (skill === undefined || isBinaryAsset(path)) return []
    const inside = relativeTo(skill, path)
    // A skill that is a clone of a repository is only what that repository counts as its skill.
    if (existsSync(join(toAbsolute(skill), '.git')) && !/^(?:SKILL\.md$|references\/|scripts\/|assets\/)/.test(inside))
      return []
    return [{path, skill, roles: [inside === 'SKILL.md' ? 'skill' : skillRole(inside)]}]
  })
  const level = makeLevel('')
  const entries = [...own.map((path): Entry => ({path: toListed(path), roles: ['memory']})), ...inSkills]
  const state = {snapshot, history: () => Promise.resolve(withoutHistory(snapshot))}
  const store = new FactStore(new ContentCache(new CacheFolder(undefined)))
  return assembleRepo(
    state,
    store,
    {settings: defaultSettings},
    {levels: [level], levelOf: () => level, isLeftOut: () => false},
    entries
  )
}

function describeSkill(home: AgentHome, doc: Doc): AgentSkill & {name: string} {
  const folder = parentOf(doc.path)
  const name = doc.facts.skill?.name?.text || nameOf(folder)
  const {own = true, pinned = false, lastActive} = home.recordOf(name, nameOf(folder))
  const isInstalled = ['.git', '.clawhub'].some((marker) => existsSync(join(toAbsolute(folder), marker)))
  return {doc, name, own: own && !isInstalled, pinned, lastActive}
}

function pathExists(path: string): boolean | undefined {
  try {
    return Boolean(statSync(path))
  } catch (error) {
    return ['ENOENT', 'ENOTDIR'].includes(codeOf(error) ?? '') ? false : undefined
  }
}

async function auditHome(
  home: AgentHome,
  audit: Audit
): Promise<{report: HomeReport; findings: Finding[]; files: number}> {
  const repo = await loadHome(home, audit)
  const skills = repo.docs.filter(({roles}) => roles.includes('skill')).map((doc) => describeSkill(home, doc))
  const view: AgentView = {
    platform: home.platform,
    today: audit.today,
    memories: home.memories.flatMap((spec) =>
      [repo.doc(toListed(spec.path)) ?? []].flat().map((doc) => readMemory(doc, spec))
    ),
    skills,
    soulAtLastClose: notesIfSound(home, audit.problems)?.soul,
    exists: (written, from) =>
      /^[a-z]:/i.test(written) && process.platform !== 'win32'
        ? undefined
        : pathExists(resolve(dirname(toAbsolute(from)), expandHome(written, audit.userHome)))
  }
  const found = [
    ...lint(repo, fileRules, () => true).filter(({severity}) => severity !== 'notice'),
    ...rules.flatMap((rule) => collect(rule, repo, () => rule.agent?.(view)))
  ]
  const verdictOf = ({skill}: Doc): Verdict => {
    const own = found
      .filter(({path}) => repo.doc(path)?.skill === skill)
      .filter(
        ({rule, severity, subject}) =>
          rule !== 'skill-frontmatter' || severity === 'error' || hidesDescription.includes(subject)
      )
    return verdicts.find(([, ids]) => own.some(({rule}) => ids.includes(rule)))?.[0] ?? 'sound'
  }
  const report: HomeReport = {
    platform: home.platform,
    path: home.root,
    memory: view.memories.map(({path, sizes}) => ({path: toAbsolute(path), sizes})),
    skills: skills
      .filter(({own}) => own)
      .map(({name, doc}) => ({name, path: toAbsolute(doc.path), verdict: verdictOf(doc)}))
  }
  const absolute = (text: string): string =>
    text.replace(/`([^`]+)`/g, (span, path: string) => (repo.doc(path) ? `\`${toAbsolute(path)}\`` : span))
  return {
    report,
    files: repo.docs.length,
    findings: (await redactFindings(repo, found)).map((finding) => ({
      ...finding,
      path: toAbsolute(finding.path),
      message: absolute(finding.message)
    }))
  }
}
