import {dirname, join, resolve} from 'node:path'
import {type AgentHome, type MemorySpec, type Search, expandHome, isFolder, notesIn, subfoldersOf} from './home.js'

export function findClaude(search: Search): AgentHome[] {
  const {env, userHome} = search
  const root = env.CLAUDE_CONFIG_DIR ? resolve(expandHome(env.CLAUDE_CONFIG_DIR, userHome)) : join(userHome, '.claude')
  if (env.CLAUDE_CONFIG_DIR && !isFolder(root))
    search.problems.push(`CLAUDE_CONFIG_DIR names ${root}, which is no folder.`)
  return isFolder(root) ? [claudeHome(root, search)] : []
}

export function claudeHome(root: string, search: Search): AgentHome {
  const indexes = subfoldersOf(join(root, 'projects'), search).map((project): MemorySpec => ({
    path: join(project, 'memory', 'MEMORY.md'),
    kind: 'memory',
    perProject: true,
    limits: {lines: 200, bytes: 25_000}
  }))
  return {
    platform: 'Claude Code',
    root,
    memories: [...indexes, {path: join(root, 'USER.md'), kind: 'user', limits: {}}],
    instructions: [
      join(root, 'CLAUDE.md'),
      ...indexes.flatMap(({path}) => notesIn(dirname(path)).filter((topic) => topic !== path))
    ],
    skillFolders: [join(root, 'skills')],
    recordOf: () => ({})
  }
}
