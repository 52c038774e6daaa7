import {extractClaims} from '../claims/extract.js'
import {readAdrStatus} from '../convention/adr.js'
import {type ConventionBlock, readBlock} from '../convention/block.js'
import {readChangelog} from '../convention/changelog.js'
import {readArchiveHeader} from '../convention/archive-header.js'
import {languageOfLabels} from '../convention/labels.js'
import {readPageHeader} from '../convention/page-header.js'
import {readPlaceholders} from '../convention/placeholders.js'
import {readResumeBlocks, readTasks} from '../convention/todos.js'
import {readControls} from '../markdown/controls.js'
import {readAnchors} from '../markdown/anchors.js'
import {withoutInnerFences} from '../markdown/fences.js'
import {readLogEntries} from '../markdown/log.js'
import type {Outline} from '../markdown/outline.js'
import {parseMarkdown} from '../markdown/parse.js'
import {encodeExtents} from '../markdown/extents.js'
import {refusalOf} from '../markdown/refusal.js'
import {readTables} from '../markdown/tables.js'
import {scanSecrets} from '../secrets/scan.js'
import {decode, readableText} from '../support/encoding.js'
import {codePoints, countLines} from '../support/text.js'
import type {FactGroup, Facts, PillarFacts} from './facts.js'
import {readFrontMatter} from './front-matter.js'
import {findScannerTriggers} from './scanner-triggers.js'
import {readMentions} from './mentions.js'
import {findHiddenText, findHomePaths} from './raw-text.js'

const orNothing = <Item>(items: Item[]): Item[] | undefined => (items.length ? items : undefined)

/** With no groups, the file is taken for plain text or binary and is not parsed. */
export async function readFacts(bytes: Buffer, groups: readonly FactGroup[]): Promise<Facts> {
  const text = readableText(bytes)
  // A few NUL bytes must not hide a secret, so binary content is searched too.
  const {secrets, spans, masked} = await scanSecrets(text ?? bytes.toString('latin1'))
  const found = {secrets: orNothing(secrets), secretSpans: orNothing(spans)}
  if (text === undefined) {
    const refusal = groups.length ? binaryRefusal(bytes) : undefined
    return {lines: 0, characters: 0, binary: true, refusal, ...found}
  }
  const facts: Facts = {lines: countLines(text), characters: codePoints(text.normalize('NFC')), ...found}
  if (!text.trim()) facts.blank = true
  const syntax = groups.find((group) => group === 'json' || group === 'toml')
  facts.refusal = groups.length && !syntax ? refusalOf(masked) : undefined
  if (facts.refusal) return facts
  facts.hiddenText = orNothing(findHiddenText(masked))
  facts.homePaths = orNothing(findHomePaths(masked))
  if (syntax) facts.agentSettings = await (await import('./agent-settings.js')).readAgentSettings(text, masked, syntax)
  if (groups.length === 0 || syntax) return facts

  const outline = parseMarkdown(masked)
  facts.controls = orNothing(readControls(outline))
  facts.anchors = readAnchors(outline)
  if (groups.includes('claims')) {
    const meant = withoutInnerFences(outline.lines)
    // A skill is full of other people's code, where a name alone proves too little.
    const except = groups.includes('in-skill') ? 'names' : undefined
    facts.claims = extractClaims(meant === undefined ? outline : parseMarkdown(meant), except)
    facts.logEntries = orNothing(readLogEntries(outline))
  }
  facts.extents = encodeExtents(outline)
  if (groups.includes('pillar')) facts.pillar = readPillar(outline, masked)
  if (groups.includes('page')) facts.page = readPageHeader(outline)
  if (groups.includes('adr')) facts.adr = readAdrStatus(outline)
  if (groups.includes('archive')) facts.archive = readArchive(outline)
  if (groups.includes('tables')) facts.tables = readTables(outline)
  if (!groups.includes('loading')) return facts

  const {frontMatter} = outline
  const yaml = frontMatter === undefined ? undefined : (await import('./yaml.js')).parseFrontMatter(frontMatter)
  facts.frontMatter = readFrontMatter(outline, yaml)
  const hooks = facts.frontMatter?.fields.hooks
  if (hooks && yaml?.contents) {
    const claims = (await import('./agent-settings.js')).claimsIn(yaml.contents, masked, hooks.line)
    // The folder that such a hook runs from is not documented.
    facts.agentSettings = {keys: {}, claims: claims.map((claim) => ({...claim, unsure: true}))}
  }
  facts.mentions = orNothing(readMentions(outline))
  facts.scannerTriggers = orNothing(findScannerTriggers(masked))
  if (groups.includes('skill'))
    facts.skill = (await import('./skill.js')).readSkill(outline, yaml, decode(bytes)?.bom ?? false)
  return facts
}

function binaryRefusal(bytes: Buffer): Facts['refusal'] {
  const line = countLines(bytes.toString('latin1', 0, bytes.indexOf(0) + 1)) || 1
  return {
    reason: {en: 'it holds binary data', fr: 'il contient des données binaires'},
    remedy: {
      en: 'Remove its NUL bytes, and save it as text',
      fr: 'Retirez ses octets NUL, puis enregistrez-le en texte'
    },
    line
  }
}

function readPillar(outline: Outline, text: string): PillarFacts {
  const resumes = readResumeBlocks(outline)
  return {
    language: languageOfLabels(text),
    resumes,
    tasks: readTasks(outline),
    entries: readChangelog(
      outline,
      resumes.map(({line}) => line)
    ),
    placeholders: readPlaceholders(outline)
  }
}

function readArchive(outline: Outline): Facts['archive'] {
  return {header: readArchiveHeader(outline), entryDigests: orNothing(readChangelog(outline).map(({digest}) => digest))}
}

export async function readMaskedBlock(text: string): Promise<ConventionBlock | undefined> {
  return readBlock((await scanSecrets(text)).masked)
}
