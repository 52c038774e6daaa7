import {existsSync, statSync} from 'node:fs'
import {dirname, join, resolve} from 'node:path'
import {lint} from '../engine/lint.js'
import {redactFindings} from '../engine/redact.js'
import {sortFindings, summarize} from '../engine/report.js'
import type {Finding, Skipped, Summary} from '../model.js'
import type {AgentSkill, AgentView, MemoryFile} from '../repo/agent-view.js'
import type {Doc, Repo} from '../repo/repo.js'
import {collect} from '../rules/apply.js'
import {rules} from '../rules/index.js'
import {fixAdvice} from '../rules/rule.js'
import {codeOf} from '../support/errors.js'
import {say} from '../support/locale.js'
import {isWithin, nameOf, parentOf} from '../support/paths.js'
import {toAbsolute, toListed} from './files.js'
import {type Homes, noHomeReason} from './find.js'
import {type AgentHome, expandHome} from './home.js'
import {loadHome} from './load.js'
import {readMemory} from './memory.js'
import {notesIfSound} from './notes.js'
import {type Verdict, verdictOf} from './verdict.js'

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
const referenceRules = rules.filter(({family}) => family === 'References')

/** It only reads. */
export async function auditAgents({homes, userHome, problems}: Homes, today: string): Promise<AgentReport> {
  const seen = new Set<string>()
  const audits = []
  for (const home of homes) audits.push(await auditHome(home, {seen, problems, today, userHome}))
  const findings = sortFindings(audits.flatMap((audit) => audit.findings))
  const reasons = homes.length ? problems : [...problems, noHomeReason()]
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
  seen: Set<string>
  problems: string[]
  today: string
  userHome: string
}

function describeSkill(home: AgentHome, doc: Doc): AgentSkill & {name: string} {
  const folder = parentOf(doc.path)
  const name = doc.facts.skill?.name?.text || nameOf(folder)
  const {own = true, pinned = false, ...usage} = home.recordOf(name, nameOf(folder))
  const isInstalled = ['.git', '.clawhub'].some((marker) => existsSync(join(toAbsolute(folder), marker)))
  return {doc, name, own: own && !isInstalled, pinned, ...usage}
}

function pathExists(path: string): boolean | undefined {
  try {
    return Boolean(statSync(path))
  } catch (error) {
    return ['ENOENT', 'ENOTDIR'].includes(codeOf(error) ?? '') ? false : undefined
  }
}

/** What the agent's own skills cite in vain. Only skills are listed, so the disk says whether another file is there. */
function deadReferences(repo: Repo, view: AgentView): Finding[] {
  const own = new Set(view.skills.flatMap(({doc, own}) => (own ? doc.skill : [])))
  const byHand = say({en: 'Correct it.', fr: 'Corrigez-le.'})
  return lint(repo, referenceRules, (path) => own.has(repo.doc(path)?.skill))
    .filter(({subject, path}) => !view.exists(subject, path))
    .map((finding) => ({...finding, fix: undefined, message: finding.message.replace(fixAdvice(), byHand)}))
}

async function auditHome(
  home: AgentHome,
  audit: Audit
): Promise<{report: HomeReport; findings: Finding[]; files: number}> {
  const repo = await loadHome(home, audit.seen, audit.problems)
  const skills = repo.docs.filter(({roles}) => roles.includes('skill')).map((doc) => describeSkill(home, doc))
  const docAt = (path: string): Doc[] => [repo.doc(toListed(path)) ?? []].flat()
  const view: AgentView = {
    platform: home.platform,
    today: audit.today,
    memories: home.memories.flatMap((spec) => docAt(spec.path).map((doc) => readMemory(doc, spec))),
    totalCharacters: home.totalCharacters,
    indexes: home.memories.flatMap(({path, notes}) =>
      notes ? {path: toListed(path), doc: docAt(path)[0], notes: notes.flatMap(docAt)} : []
    ),
    skills,
    soulAtLastClose: notesIfSound(home, audit.problems)?.soul,
    exists: (written, from) =>
      /^[a-z]:/i.test(written) && process.platform !== 'win32'
        ? undefined
        : pathExists(resolve(dirname(toAbsolute(from)), expandHome(written, audit.userHome)))
  }
  const found = [
    ...lint(repo, fileRules, () => true),
    ...deadReferences(repo, view),
    ...rules.flatMap((rule) => collect(rule, repo, () => rule.agent?.(view)))
  ].filter(({severity}) => severity !== 'notice')
  const findingsIn = ({skill}: Doc): Finding[] => found.filter(({path}) => repo.doc(path)?.skill === skill)
  const report: HomeReport = {
    platform: home.platform,
    path: home.root,
    memory: view.memories.map(({path, sizes}) => ({path: toAbsolute(path), sizes})),
    skills: skills
      .filter(({own}) => own)
      .map(({name, doc}) => ({name, path: toAbsolute(doc.path), verdict: verdictOf(findingsIn(doc))}))
  }
  const tops = [home.root, ...home.skillFolders].map(toListed)
  const absolute = (text: string): string =>
    text.replace(/`([^`]+)`/g, (span, path: string) =>
      repo.doc(path) || tops.some((top) => isWithin(path, top)) ? `\`${toAbsolute(path)}\`` : span
    )
  return {
    report,
    files: repo.docs.length,
    findings: (
      await redactFindings(
        repo,
        found.map((finding) => ({...finding, message: absolute(finding.message)}))
      )
    ).map((finding) => ({
      ...finding,
      // On Windows a listed path is already absolute, so redacting has shortened it.
      path: finding.path.startsWith('~') ? expandHome(finding.path, audit.userHome) : toAbsolute(finding.path)
    }))
  }
}
