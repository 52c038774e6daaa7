import {existsSync} from 'node:fs'
import {homedir} from 'node:os'
import {basename, join, resolve} from 'node:path'
import {unique} from '../support/collections.js'
import {inside} from '../support/disk-paths.js'
import {UserError} from '../support/errors.js'
import {say} from '../support/locale.js'
import {quote} from '../support/text.js'
import {claudeHome, findClaude} from './claude.js'
import {findHermes, hermesHomes} from './hermes.js'
import {type AgentHome, type Search, isFolder} from './home.js'
import {findOpenClaw, openClawWorkspace} from './openclaw.js'

export interface Homes {
  /** The first is the one that a close writes to. */
  homes: AgentHome[]
  userHome: string
  problems: string[]
}

export const noHomeReason = (): string =>
  say({
    en: 'no home of Hermes Agent, OpenClaw or Claude Code was found (`--home DIR` names one)',
    fr: 'aucun dossier de Hermes Agent, d’OpenClaw ou de Claude Code n’a été trouvé (`--home DIR` en désigne un)'
  })

/** `named` is what `--home` gave. */
export function findHomes(named?: string): Homes {
  const search: Search = {env: process.env, userHome: homedir(), problems: []}
  const homes = named === undefined ? findAll(search) : identify(resolve(named), search)
  return {homes, userHome: search.userHome, problems: unique(search.problems)}
}

/** A platform whose variables are set is most likely the one that is running. */
function findAll(search: Search): AgentHome[] {
  const isSet = (pattern: RegExp): boolean => Object.keys(search.env).some((name) => pattern.test(name))
  const platforms = [
    {homes: findHermes(search), active: isSet(/^HERMES_/)},
    {homes: findOpenClaw(search), active: isSet(/^OPENCLAW_/)},
    {homes: findClaude(search), active: isSet(/^CLAUDE(?:CODE|_CONFIG_DIR)$/)}
  ]
  // An agent that works inside one of several workspaces is that one's.
  const isHere = ({root}: AgentHome): number => (inside(root, process.cwd()) === undefined ? 0 : root.length)
  return platforms
    .sort((left, right) => Number(right.active) - Number(left.active))
    .flatMap(({homes}) => homes.sort((left, right) => isHere(right) - isHere(left)))
}

function identify(root: string, search: Search): AgentHome[] {
  if (!isFolder(root))
    throw new UserError(
      say({
        en: `\`--home\` names ${quote(root)}, which is no folder. Check the path.`,
        fr: `\`--home\` nomme ${quote(root)}, qui n’est pas un dossier. Vérifiez le chemin.`
      })
    )
  // The folder that was named wins over the variables that would move a home.
  const env = Object.fromEntries(
    Object.entries(search.env).filter(([name]) => !/^(?:HERMES_HOME|OPENCLAW_|CLAUDE|LOCALAPPDATA)/.test(name))
  )
  const has = (...names: string[]): boolean => names.some((name) => existsSync(join(root, name)))
  const hasHermesFiles = has('memories', 'skills/.usage.json') || (has('config.yaml', 'profiles') && !has('MEMORY.md'))
  if (hasHermesFiles || basename(root) === '.hermes') return hermesHomes(root, search)
  if (has('openclaw.json', 'workspace')) return findOpenClaw({...search, env}, root)
  if (has('MEMORY.md', 'USER.md', 'SOUL.md', 'IDENTITY.md')) return [openClawWorkspace(root)]
  if (has('.hermes', '.openclaw', '.claude')) return findAll({...search, env, userHome: root})
  if (has('projects', 'settings.json', 'skills', 'CLAUDE.md') || basename(root) === '.claude')
    return [claudeHome(root, search)]
  throw new UserError(
    say({
      en: `${quote(root)} holds no memory files and no skills. Give \`--home\` the folder that has them, such as ~/.hermes.`,
      fr: `${quote(root)} ne contient ni fichier de mémoire ni skill. Donnez à \`--home\` le dossier qui les contient, par exemple ~/.hermes.`
    })
  )
}
