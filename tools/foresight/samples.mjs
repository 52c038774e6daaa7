// Which commits are replayed. They need no labels: a maintainer's own rewrite shows which lines had gone false.

export const isInstructions = (path) => /(?:^|\/)(?:AGENTS|CLAUDE|GEMINI|CODEMAP|copilot-instructions)\.md$/.test(path)
const isProse = (path) => /\.(?:md|mdc|mdx|txt|rst)$/.test(path)

const maxCodeFiles = 40
const maxRewrittenLines = 12

/** The commits that changed some code and not too much, newest first. */
function codeCommits(git) {
  const log = git(['log', '--no-merges', '--no-renames', '--name-status', '-z', '--format=%x01%H %P'])
  return log
    .split('\x01')
    .slice(1)
    .flatMap((entry) => {
      const [ids, ...fields] = entry.split('\0')
      const [id, parent] = ids.split(' ')
      const files = fields.flatMap((path, index) => (index % 2 ? {path, status: fields[index - 1].trim()} : []))
      const prose = files.filter(({path}) => isProse(path))
      const code = files.length - prose.length
      return parent && code > 0 && code <= maxCodeFiles ? {id, parent, prose} : []
    })
}

const wordsIn = (text) => text.match(/[\p{L}\p{N}_]+/gu) ?? []

/** The old lines that lost a word, as `path:line`. One that only grew or moved was not false. */
function rewrittenLines(git, {id, parent, prose}) {
  const edited = prose.filter(({path, status}) => status === 'M' && isInstructions(path))
  return edited.flatMap(({path}) => {
    const hunks = git(['diff', '--unified=0', parent, id, '--', path]).split(/^@@ -/m).slice(1)
    return hunks.flatMap((hunk) => {
      const side = (mark) =>
        hunk
          .split('\n')
          .slice(1)
          .filter((row) => row.startsWith(mark))
      const kept = new Set(side('+').flatMap(wordsIn))
      const first = Number.parseInt(hunk, 10)
      return side('-').flatMap((row, index) =>
        wordsIn(row).every((word) => kept.has(word)) ? [] : `${path}:${first + index}`
      )
    })
  })
}

/** The latest rewrites, each with the nearest earlier commit that changed only code. Oldest first, which suits the cache. */
export function samplesOf(git, count) {
  const samples = []
  let [rewrites, owed] = [0, 0]
  for (const commit of codeCommits(git)) {
    if (commit.prose.length === 0 && owed > 0) {
      samples.push(commit)
      owed -= 1
    }
    const rewritten = rewrites < count ? rewrittenLines(git, commit) : []
    if (rewritten.length === 0 || rewritten.length > maxRewrittenLines) continue
    samples.push({...commit, rewritten})
    rewrites += 1
    owed += 1
  }
  return samples.reverse()
}
