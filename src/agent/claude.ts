import {join, resolve} from 'node:path'
import {unique} from '../support/collections.js'
import {valueAt} from '../support/values.js'
import {
  type AgentHome,
  type MemorySpec,
  type Search,
  expandHome,
  notesIn,
  readJson,
  rootFrom,
  subfoldersOf
} from './home.js'

export function findClaude(search: Search): AgentHome[] {
  const root = rootFrom('CLAUDE_CONFIG_DIR', join(search.userHome, '.claude'), search)
  return root ? [claudeHome(root, search)] : []
}

/** Claude Code drops the front matter and the comments that stand on lines of their own before it counts. */
function withoutComments(text: string): string {
  let isInComment = false
  const lines = text.replace(/^---\n(?:[^]{0,10000}?\n)?---\n/, '').split('\n')
  const kept = lines.filter((line) => {
    if (!isInComment && !/^ {0,3}<!--/.test(line)) return true
    isInComment = !line.includes('-->')
    return !isInComment && !line.trimEnd().endsWith('-->')
  })
  return kept.join('\n').replace(/^\n+/, '')
}

function memoryFolders(root: string, search: Search): string[] {
  const moved = ['settings.json', 'settings.local.json'].flatMap((name) => {
    const folder = valueAt(readJson(join(root, name), search), 'autoMemoryDirectory')
    return typeof folder === 'string' && folder ? resolve(root, expandHome(folder, search.userHome)) : []
  })
  const ofProjects = subfoldersOf(join(root, 'projects'), search).map((project) => join(project, 'memory'))
  return unique([...moved, ...ofProjects, ...subfoldersOf(join(root, 'agent-memory'), search)])
}

export function claudeHome(root: string, search: Search): AgentHome {
  const indexes = memoryFolders(root, search).map((folder): MemorySpec => {
    const path = join(folder, 'MEMORY.md')
    const notes = notesIn(folder).filter((note) => note !== path)
    return {path, kind: 'memory', perProject: true, notes, loaded: withoutComments, limits: {lines: 200, bytes: 25_000}}
  })
  return {
    platform: 'Claude Code',
    root,
    memories: [...indexes, {path: join(root, 'USER.md'), kind: 'user', limits: {}}],
    instructions: [
      join(root, 'CLAUDE.md'),
      ...['rules', 'agents', 'commands', 'output-styles'].flatMap((name) => notesIn(join(root, name))),
      ...indexes.flatMap(({notes = []}) => notes)
    ],
    skillFolders: [join(root, 'skills')],
    recordOf: () => ({})
  }
}
