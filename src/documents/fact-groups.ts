import type {FactGroup} from '../facts/facts.js'
import type {Role} from '../repo/repo.js'
import {memoized, unique} from '../support/collections.js'
import {extensionOf, isMarkdown} from '../support/paths.js'
import type {Entry} from './classify.js'

const groupsByRole: Record<Role, FactGroup[]> = {
  map: ['claims', 'pillar', 'tables'],
  'zone-map': ['claims', 'pillar'],
  todos: ['claims', 'pillar'],
  changelog: ['pillar'],
  page: ['claims', 'page'],
  'docs-index': ['claims', 'tables'],
  adr: ['adr'],
  log: [],
  archive: ['archive'],
  'archive-index': ['tables'],
  instructions: ['claims', 'loading'],
  imported: ['loading'],
  prompt: ['claims', 'loading'],
  'agent-settings': [],
  memory: ['claims'],
  skill: ['claims', 'in-skill', 'skill', 'loading'],
  'skill-page': ['claims', 'in-skill'],
  'skill-asset': [],
  included: ['claims'],
  other: []
}

const groupsFor = memoized((roles: string): FactGroup[] =>
  unique<FactGroup>(['anchors', ...roles.split(',').flatMap((role) => groupsByRole[role as Role])]).sort()
)

export function factGroupsOf({path, roles, kind}: Entry): FactGroup[] {
  if (kind?.role === 'agent-settings' && kind.syntax !== 'markdown') return [kind.syntax]
  const groups = groupsFor(roles.join())
  // Pillars, instructions and prompts are Markdown whatever their names. An import may be code.
  const isProse =
    isMarkdown(path) ||
    groups.includes('pillar') ||
    roles.some((role) => role === 'instructions' || role === 'prompt') ||
    (roles.includes('imported') && /^(?:txt)?$/.test(extensionOf(path)))
  return isProse ? groups : []
}
