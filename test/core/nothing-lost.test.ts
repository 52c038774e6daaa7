import fc from 'fast-check'
import {expect, test} from 'vitest'
import {readResumeBlocks} from '../../src/convention/todos.js'
import {fieldValue, updateResume} from '../../src/handover/resume-block.js'
import {parseMarkdown} from '../../src/markdown/parse.js'
import {TextFile} from '../../src/write/text-file.js'
import {datedEntries, english} from '../support/fixtures.js'
import {Project, moved} from '../support/project.js'

// What people write among the convention's own lines. Each `@` becomes a word that occurs nowhere else.
const ownText = fc.constantFrom(
  'A remark on @,\nwrapped at @.',
  '**Owner**: @',
  'Reviewer: @',
  '| Host | Port |\n|---|---|\n| @ | @ |',
  '- [ ] Ask @\n  - then @',
  '**Backlog**\n\n- Export @\n- Import @',
  '> Said by @.',
  '```sh\n# Next step: @\nrun @\n```',
  '<!-- Keep @ -->',
  '<details>\n<summary>@</summary>\n</details>',
  '[@]: https://example.invalid/@',
  '### Notes on @\n\nIt is @.',
  '---\n\nBelow the rule, @.'
)
const insertions = fc.array(fc.tuple(fc.nat(40), ownText), {minLength: 1, maxLength: 5})

/** The text with the insertions between its blocks, and their lines. */
function withOwnText(text, inserted, tag = 'own') {
  const blocks = text.trimEnd().split('\n\n')
  let words = 0
  const own = inserted.map(([, added]) => added.replaceAll('@', () => `${tag}${(words += 1)}x`))
  inserted.forEach(([at], index) => (blocks[at % blocks.length] += `\n\n${own[index]}`))
  return {text: `${blocks.join('\n\n')}\n`, lines: own.flatMap((added) => added.split('\n')).filter(Boolean)}
}

const labels = {where: 'Where we are', inProgress: 'In progress', next: 'Next step', caveats: 'To know before touching'}
const keys = Object.keys(labels)
const dresses = [
  (fields) => fields.map(([name, value]) => `**${name}**: ${value}`).join('\n\n'),
  (fields) => fields.map(([name, value]) => `**${name}:** ${value}\nand more of ${value}`).join('\n'),
  (fields) => fields.map(([name, value]) => `- **${name}** : ${value}`).join('\n'),
  (fields) => fields.map(([name, value]) => `> ${name}: ${value}`).join('\n'),
  (fields) => fields.map(([name, value]) => `**${name}**: ${value}`).join(' · '),
  (fields) => fields.map(([name, value]) => `### ${name}\n${value}`).join('\n\n'),
  (fields) => `| | |\n|---|---|\n${fields.map(([name, value]) => `| **${name}** | ${value} |`).join('\n')}`
]

test('however a resume block is dressed, the given fields change and nothing else does', () => {
  const given = fc.dictionary(fc.constantFrom(...keys), fc.boolean(), {minKeys: 1})
  fc.assert(
    fc.property(
      fc.constantFrom(...dresses),
      fc.subarray(keys, {minLength: 1}),
      insertions,
      given,
      (dress, present, inserted, asked) => {
        const block = dress(present.map((key) => [labels[key], `old-${key}`]))
        const own = withOwnText(`# TODOS\n\n## Resume state, 2026-03-02\n\n${block}\n\n## Next steps\n`, inserted)
        const values = Object.fromEntries(Object.entries(asked).map(([key, isSet]) => [key, isSet ? `new-${key}` : '']))
        const file = new TextFile(own.text)
        updateResume(file, values, {date: '2026-03-05', language: 'en'})
        expect(own.lines.filter((line) => !file.lines.includes(line))).toEqual([])
        const outline = parseMarkdown(file.text)
        const blocks = readResumeBlocks(outline)
        expect(blocks.map(({date}) => date?.iso)).toEqual(['2026-03-05'])
        for (const key of keys) {
          expect(file.text.includes(`old-${key}`)).toBe(present.includes(key) && !(key in values))
          if (values[key]) expect(fieldValue(outline, blocks[0].fields[key], key).text).toBe(values[key])
        }
      }
    ),
    {seed: 20260305, numRuns: 300}
  )
})

test("after any writing command, every line of the user's that it was not asked to replace is still there", () => {
  const today = ['--date', '2026-03-05']
  const commands = [
    ['checkpoint', '--where', '', '--caveats', 'Cents.', '--intent', 'Log refunds', ...today],
    ['close', '--what', 'Rounded.', '--next', 'Round refunds.', ...today],
    ['rotate', ...today],
    ['verify', 'docs/cart.md', ...today],
    ['check', '--fix'],
    ['archive', 'docs/cart.md', '--reason', 'the cart was sold', ...today],
    ['init', ...today]
  ]
  const start = {...english, 'CHANGELOG.md': datedEntries(32).replaceAll('\n\n**', '\n**')}
  const paths = ['CODEMAP.md', 'TODOS.md', 'CHANGELOG.md', 'docs/README.md', 'docs/cart.md', 'archives/README.md']
  const edits = fc.tuple(...paths.map(() => insertions))
  const order = fc.shuffledSubarray(commands, {minLength: commands.length})
  fc.assert(
    fc.property(edits, order, fc.constantFrom('\n', '\r\n'), (inserted, steps, lineEnd) => {
      const own = paths.map((path, at) =>
        withOwnText(
          start[path],
          inserted[at].map(([place, text]) => [place * 7, text]),
          `file${at}n`
        )
      )
      // Uncommitted, so that git could not give it back.
      const project = new Project(start, {'src/post/tag.ts': moved('src/post/label.ts')}).write(
        Object.fromEntries(paths.map((path, at) => [path, own[at].text.replaceAll('\n', lineEnd)]))
      )
      for (const step of steps) {
        expect(project.cloture(step).output).not.toContain('unexpected')
        const kept = project.git('grep', '--untracked', '-h', '', '--', '*.md').split(/\r?\n/)
        expect([step[0], own.flatMap(({lines}) => lines).filter((line) => !kept.includes(line))]).toEqual([step[0], []])
      }
    }),
    {seed: 20260305, numRuns: 3, endOnFailure: true}
  )
})
