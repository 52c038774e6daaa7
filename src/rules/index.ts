import {UserError} from '../support/errors.js'
import {say} from '../support/locale.js'
import {didYouMean, quote} from '../support/text.js'
import {adrStatus} from './docs/adr-status.js'
import {archiveCited} from './archives/archive-cited.js'
import {archiveHeader} from './archives/archive-header.js'
import {archiveIndex} from './archives/archive-index.js'
import {archiveLocation} from './archives/archive-location.js'
import {archiveReplacement} from './archives/archive-replacement.js'
import {changelogBehind} from './pillars/changelog-behind.js'
import {changelogEntry} from './pillars/changelog-entry.js'
import {changelogOrder} from './pillars/changelog-order.js'
import {changelogRewritten} from './pillars/changelog-rewritten.js'
import {conventionBlock} from './pillars/convention-block.js'
import {deadAnchor} from './references/dead-anchor.js'
import {deadCommand} from './references/dead-command.js'
import {deadImport} from './references/dead-import.js'
import {deadLine} from './references/dead-line.js'
import {deadLink} from './references/dead-link.js'
import {deadPath} from './references/dead-path.js'
import {deadSymbol} from './references/dead-symbol.js'
import {staleVersion} from './references/stale-version.js'
import {docAge} from './docs/doc-age.js'
import {docDrift} from './docs/doc-drift.js'
import {docHeader} from './docs/doc-header.js'
import {docIndex} from './docs/doc-index.js'
import {docScope} from './docs/doc-scope.js'
import {docStatus} from './docs/doc-status.js'
import {gateLoosened} from './safety/gate-loosened.js'
import {hiddenText} from './safety/hidden-text.js'
import {homePath} from './safety/home-path.js'
import {instructionsSplit} from './skills/instructions-split.js'
import {levelCopy} from './levels/level-copy.js'
import {levelPointer} from './levels/level-pointer.js'
import {mapUnlisted} from './pillars/map-unlisted.js'
import {memoryCommitted} from './skills/memory-committed.js'
import {memoryDuplicate} from './memory/memory-duplicate.js'
import {memoryFalse} from './memory/memory-false.js'
import {memoryProject} from './memory/memory-project.js'
import {memorySize} from './memory/memory-size.js'
import {memoryStale} from './memory/memory-stale.js'
import {memoryUnlisted} from './memory/memory-unlisted.js'
import {pillarMissing} from './pillars/pillar-missing.js'
import {pillarPlaceholder} from './pillars/pillar-placeholder.js'
import {resumeBlock} from './pillars/resume-block.js'
import {resumeStale} from './pillars/resume-stale.js'
import {secret} from './safety/secret.js'
import {silentDeletion} from './archives/silent-deletion.js'
import {sizeBudget} from './pillars/size-budget.js'
import {skillDead} from './skills/skill-dead.js'
import {skillDuplicate} from './skills/skill-duplicate.js'
import {skillFrontmatter} from './skills/skill-frontmatter.js'
import {skillVague} from './skills/skill-vague.js'
import {soulChanged} from './memory/soul-changed.js'
import {todoDone} from './pillars/todo-done.js'
import {unreadableFile} from './safety/unreadable-file.js'
import {deadInclude} from './loading/dead-include.js'
import {deadGlob} from './loading/dead-glob.js'
import {deadScript} from './loading/dead-script.js'
import {deadSkillName} from './loading/dead-skill-name.js'
import {hermesScanner} from './loading/hermes-scanner.js'
import {loadLimit} from './loading/load-limit.js'
import {notLoaded} from './loading/not-loaded.js'
import {ruleScope} from './loading/rule-scope.js'
import {skillCopies} from './loading/skill-copies.js'
import type {Rule} from './rule.js'

/** Every rule, in the order of the manual. */
export const rules: readonly Rule[] = [
  pillarMissing,
  pillarPlaceholder,
  conventionBlock,
  resumeBlock,
  resumeStale,
  todoDone,
  changelogOrder,
  changelogEntry,
  changelogBehind,
  changelogRewritten,
  mapUnlisted,
  sizeBudget,
  archiveHeader,
  archiveLocation,
  archiveReplacement,
  archiveIndex,
  archiveCited,
  silentDeletion,
  levelPointer,
  levelCopy,
  docHeader,
  docStatus,
  docIndex,
  docScope,
  docDrift,
  docAge,
  adrStatus,
  deadPath,
  deadLine,
  deadSymbol,
  deadCommand,
  deadLink,
  deadAnchor,
  deadImport,
  staleVersion,
  skillFrontmatter,
  skillVague,
  skillDuplicate,
  skillDead,
  instructionsSplit,
  memoryCommitted,
  notLoaded,
  ruleScope,
  loadLimit,
  skillCopies,
  deadScript,
  deadGlob,
  deadSkillName,
  hermesScanner,
  deadInclude,
  secret,
  homePath,
  hiddenText,
  gateLoosened,
  unreadableFile,
  memorySize,
  memoryFalse,
  memoryStale,
  memoryProject,
  memoryDuplicate,
  memoryUnlisted,
  soulChanged
]

export const ruleIds = rules.map(({id}) => id)

export const ruleById: ReadonlyMap<string, Rule> = new Map(rules.map((rule) => [rule.id, rule]))

/** For an id that a user gave. */
export function requireRule(id: string): Rule {
  const rule = ruleById.get(id)
  if (!rule)
    throw new UserError(
      say({
        en: `${quote(id)} is not a rule.${didYouMean(id, ruleIds)} \`cloture rules\` lists them.`,
        fr: `${quote(id)} n’est pas une règle.${didYouMean(id, ruleIds)} \`cloture rules\` en donne la liste.`
      })
    )
  return rule
}
