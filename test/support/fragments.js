// The pieces that our own parsers react to. The fuzz test mixes them, and the benchmark repeats each to find slow patterns.
// prettier-ignore
export const fragments = [
  '<!-- contexte:convention\n', '-->', '<!--', '<!--lint ignore ', 'seuils: ', 'ajourne: a=1@', 'exceptions: lien=', '{a,', '}', ', ', '=',
  '---\n', 'name: ', '# ', '## Resume state, ', '## [1.2.', '## 2026-03-02, a\n', '[2026-03-02] a\n', '> ', '> **Status**: ', '**Next step**', '**', '__', ': ', 'ARCHIVED on ',
  '2026-03-', '03/04/', '2 mars ', '1', '- ', '- [x] a\n', '| a ', '|---|\n', '\\|', '```\n', '```sh\n', '├── ', '│   ', '`-- ', 'src/', 'a.ts ', '`a/b.ts` ', '`aB()` ', '`', '../', ':12',
  'npm run ', 'make ', 'cd a && ', '"', '[a](', '[a](b.md) ', '[', ']', ')', '![', '<a href="', '<', '@a', '*a ', 'b* ', '~~', ' ', '\t', '\r\n', 'a', 'a.', 'removed ', 'key=', 'eyJ', '("key", ', 'token ', 'key || ', '<key>', ' -p', ' -u a', 'mysql ', '\\n', '\\"', 'sk-', 'aB1_', '<script ', 'http://a:', '/home/', '删除', '\u202e', '{{'
]

/** Every group of facts that is read from Markdown. */
export const markdownGroups = ['adr', 'anchors', 'archive', 'claims', 'loading', 'page', 'pillar', 'skill', 'tables']
