import {childrenOf} from '../../levels/children.js'
import {docsIn, isReadable, linesOf} from '../../repo/docs.js'
import type {Doc, Level, Repo, Role} from '../../repo/repo.js'
import {memoized, weakMemoize} from '../../support/collections.js'
import {say} from '../../support/locale.js'
import {quote, spansLine} from '../../support/text.js'
import type {Rule} from '../rule.js'

const minWords = 25
const compared: Role[] = ['map', 'todos', 'changelog', 'page']
const passage =
  'Every receipt is queued once the payment has settled, is rendered from the order as it stood at that moment,\n' +
  'and is retried three times before anyone is told that it failed.\n'

interface Word {
  text: string
  line: number
}

// Templates put their wording in comments, opening quotes, headings and placeholders, and `init` in questions and fences.
const templateLine = /^\s*(?:#|\|[\s:|-]*$|.*TODO\(cloture\))/
const setUpEntry = /\b(?:convention de contexte|context convention|convention cloture|cloture convention)\b/i

const wordsOf = weakMemoize((doc: Doc): Word[] => {
  const blank = (text: string): string => text.replace(/[^\n]/g, '')
  const lines = linesOf(doc)
    .join('\n')
    .replace(/```[^]*?(?:```|$)|<!--[^]*?(?:-->|$)|<[^<>]{0,400}>|\]\([^()\n]*\)/g, blank)
    .split('\n')
  const bodyStart = lines.findIndex((line) => !/^\s*(?:$|[#>])/.test(line))
  const setUp = doc.facts.pillar?.entries.find(({title}) => setUpEntry.test(title))
  return lines.flatMap((content, index) => {
    const line = index + 1
    const isTableHead = /^\s*\|[\s:|-]+$/.test(lines[line] ?? '')
    if (
      index < bodyStart ||
      bodyStart < 0 ||
      isTableHead ||
      templateLine.test(content) ||
      (setUp && spansLine(setUp, line))
    )
      return []
    const prose = content
      .replace(/\*\*[^*]{1,40}(?:\*\*\s?:|:\s?\*\*)/g, '')
      .normalize('NFC')
      .toLowerCase()
    // Two ideographs count as a word, and so does a whole path.
    return Array.from(
      prose.match(/[\p{sc=Han}\p{sc=Hiragana}\p{sc=Katakana}]{1,2}|[\p{L}\p{N}]+(?:[-_./][\p{L}\p{N}]+)*/gu) ?? [],
      (text) => ({text, line})
    )
  })
})

const runAt = (words: Word[], start: number): string =>
  words
    .slice(start, start + minWords)
    .map(({text}) => text)
    .join(' ')

const runsByLevel = weakMemoize((repo: Repo) => memoized((level: Level) => childRuns(repo, level)))

function childRuns(repo: Repo, level: Level): Map<string, Doc> {
  const runs = new Map<string, Doc>()
  const sources = childrenOf(repo, level).flatMap(({kind, root, map}) =>
    kind === 'zone' ? (repo.doc(map) ?? []) : docsIn(repo, repo.levelOf(root), ...compared)
  )
  for (const source of sources.filter(isReadable)) {
    const words = wordsOf(source)
    for (let start = 0; start + minWords <= words.length; start += 1) runs.set(runAt(words, start), source)
  }
  return runs
}

export const levelCopy: Rule = {
  id: 'level-copy',
  family: 'Levels',
  severity: 'warning',
  summary: `a parent's pillar or page repeats ${minWords} words or more of its child's, even reflowed`,
  details: 'Of two copies, only one gets updated. The wording of the templates does not count.',
  bad: {files: {'CODEMAP.md': `See \`src/mail/CODEMAP.md\`.\n\n${passage}`, 'src/mail/CODEMAP.md': passage}},
  good: {files: {'CODEMAP.md': 'See `src/mail/CODEMAP.md`.\n', 'src/mail/CODEMAP.md': passage}},
  adoptedOnly: true,
  roles: compared,
  *document(doc) {
    const runs = runsByLevel(doc.repo)(doc.level)
    const words = runs.size ? wordsOf(doc) : []
    for (let start = 0; start + minWords <= words.length; start += 1) {
      const source = runs.get(runAt(words, start))
      if (!source || source === doc) continue
      const first = start
      while (start + minWords < words.length && runs.has(runAt(words, start + 1))) start += 1
      const message = say({
        en: `${start - first + minWords} words from here on repeat ${quote(source.path)}. Keep them there, and only point to it.`,
        fr: `À partir d’ici, ${start - first + minWords} mots répètent ${quote(source.path)}. Laissez-les là-bas, et contentez-vous d’y renvoyer.`
      })
      yield {line: words[first]?.line, column: 1, subject: source.path, message}
      start += minWords - 1
    }
  }
}
