import {expect, test} from 'vitest'
import {agents} from '../../src/documents/agents.js'
import {kindRows} from '../../src/documents/kinds.js'

const code = (items) => items.map((item) => `\`${item}\``).join(', ')
const table = (head, rows) =>
  [head, head.map(() => '---'), ...rows].map((cells) => `| ${cells.join(' | ')} |`).join('\n')
const places = {root: ' at the root', plugin: ' in a plugin'}
const moments = {
  always: 'Always',
  'by-rule': 'As its front matter says',
  listed: 'Its description, until it is used',
  'on-call': 'When it is called',
  never: 'Never as text'
}

function readerOf([id, {unless, rootOnly, hops, limit}]) {
  const others = unless?.map((other) => kindRows.find((row) => row.id === other).paths[0])
  const notes = [
    rootOnly && 'at the root',
    others && `without ${code(others)}`,
    hops && `${hops} ${hops > 1 ? 'hops' : 'hop'} of imports`,
    limit && `${limit.amount.toLocaleString('en')} ${limit.unit}${limit.total ? ' in all' : ''}`
  ].filter(Boolean)
  return agents[id].name + (notes.length ? ` (${notes.join('; ')})` : '')
}

test('the manual has the table of what agents load (`npm run docs` rewrites it)', async () => {
  const rows = kindRows.map(({paths, within, loads, scopeKey, pathKeys = [], agents: readers}) => [
    code(paths) + (places[within] ?? ''),
    moments[loads],
    code(scopeKey ? [scopeKey] : pathKeys),
    Object.entries(readers).map(readerOf).join(', ') || 'People; findings are warnings at most'
  ])
  const parts = [
    '# Kinds of document',
    'Generated from `src/documents/kinds.ts` by `npm run docs`. Every one is read by default, in any folder unless its row says otherwise.',
    '<!--lint disable-->',
    table(['Files', 'Loads', 'Keys that name files', 'Read by'], rows),
    '## Signs of an agent',
    'A repository uses an agent when its root holds one of these.',
    table(
      ['Agent', 'Id', 'Signs'],
      Object.entries(agents).map(([id, {name, signs}]) => [name, code([id]), code(signs)])
    )
  ]
  await expect(`${parts.join('\n\n')}\n`).toMatchFileSnapshot('../../docs/kinds.md')
})
