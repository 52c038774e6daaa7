import {failuresOf} from '../../claims/prove.js'
import {type SettingsClaim, settingsKind} from '../../claims/settings/check.js'
import {pluginOf} from '../../documents/match.js'
import {replacement} from '../../repo/docs.js'
import type {Doc} from '../../repo/repo.js'
import {say} from '../../support/locale.js'
import {relativeTo, resolveFrom} from '../../support/paths.js'
import {placed} from '../references/evidence.js'
import {describeMissing} from '../references/missing-path.js'
import {type Rule, forProof} from '../rule.js'

const settings = (script: string): Record<string, string> => ({
  '.claude/settings.json': `{"hooks": {"Stop": [{"hooks": [\n  {"type": "command", "command": "sh ${script}"}\n]}]}}\n`
})
const files = {...settings('tools/guard.sh'), 'tools/guard.sh': 'npm test\n'}
const renamed = {'tools/guard.sh': null, 'hooks/guard.sh': 'npm test\n'}

/** A plugin's commands run in its user's project, and only a plugin has a folder of its own. */
function claimsOf({repo, path, kind, facts}: Doc): SettingsClaim[] {
  if (kind?.about !== 'this-repo') return []
  const isPlugins = kind.id.startsWith('plugin') || kind.id === 'marketplace'
  const plugin = pluginOf(repo.tree, path)
  const mayBePlugins = kind.id === 'claude-mcp' && plugin === kind.base(path)
  return (facts.agentSettings?.claims ?? []).filter(({key, use, anchor}) => {
    if (!kind.pathKeys?.includes(key)) return false
    if (anchor === 'plugin') return isPlugins || mayBePlugins
    return isPlugins ? use === 'part' : use !== 'part' && !(mayBePlugins && plugin)
  })
}

export const deadScript: Rule = {
  id: 'dead-script',
  family: 'Loading',
  checksClaims: true,
  severity: 'error',
  summary:
    "a script that a hook or an MCP server runs is gone, or a plugin's manifest lists a part that is not there; " +
    'a warning for a script that git never had',
  details:
    'A hook whose script is missing lets the action go on, so the guard is off and nobody is told. Git-ignored files, packages and absolute paths are left alone. `--fix` follows renames.',
  bad: {files, then: renamed},
  good: {files, then: {...renamed, ...settings('hooks/guard.sh')}},
  needsHistory: {...forProof, concerns: ({roles}) => roles.includes('agent-settings')},
  severityIsEvidence: true,
  *file(doc) {
    if (!doc.kind?.pathKeys) return
    const failures = failuresOf(doc, settingsKind, claimsOf(doc))
    for (const [claim, failure] of failures) {
      const {text, anchor, folder = '', key, use, line, column} = claim
      // A plugin that is gone takes its parts with it, and a command may name its script twice.
      const isTold = ([other]: (typeof failures)[number]): boolean =>
        use === 'part'
          ? other.text === folder
          : other.line === line && other.column === column && other !== claim && use === 'argument'
      if (failures.some(isTold)) continue
      const from = resolveFrom(doc.kind?.base(doc.path) ?? '', anchor ? '' : folder) ?? ''
      const to = failure.movedTo && (text.startsWith('./') ? './' : '') + relativeTo(from, failure.movedTo)
      const isSafe = to && /^[\w./@+-]+$/.test(to) && !to.includes('..') && to.includes('/') && !text.includes('*')
      const fix = isSafe ? replacement(doc, claim, text, to) : undefined
      const effect =
        key === 'hooks' && use === 'script'
          ? say({en: 'This hook cannot run: ', fr: 'Ce hook ne peut pas s’exécuter : '})
          : ''
      yield {
        ...placed(claim, failure),
        subject: text,
        fix,
        message: effect + describeMissing(doc, text, failure, Boolean(fix), from)
      }
    }
  }
}
