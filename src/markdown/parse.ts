import MarkdownIt, {type Env, type Token} from 'markdown-it'
import {limits} from '../support/limits.js'
import {Cell, type Page, startIn} from './inline.js'
import type {Block, Outline} from './outline.js'
import {useOwnTokens} from './tokens.js'

// markdown-it rather than remark-parse: it is linear on hostile input and many times faster on ordinary pages.
const parser = new MarkdownIt({html: true})
parser.core.ruler.enableOnly(['normalize', 'block'])
parser.normalizeLink = (target: string): string => target
parser.validateLink = (): boolean => true
useOwnTokens(parser)

// Prompts wrap Markdown in tags of their own, such as `<rules>`. To CommonMark, all up to a blank line is then HTML.
const promptTag =
  /^<\/?(?!(?:a|b|i|em|br|img|kbd|sub|sup|span|code|pre|script|style|textarea|svg|picture|video|strong)\b)[a-z][\w-]*(?:\s[^<>]*)?>\s*$/i
const htmlBlockTag =
  /^<\/?(?:div|p|details|summary|table|thead|tbody|tr|td|th|ul|ol|li|dl|h\d|center|blockquote|figure|html|body)[\s>]/i
parser.block.ruler.before('html_block', 'prompt_tag', (state, line) => {
  const start = (state.bMarks[line] ?? 0) + (state.tShift[line] ?? 0)
  const content = state.src[start] === '<' ? state.src.slice(start, state.eMarks[line]) : ''
  if (!promptTag.test(content) || htmlBlockTag.test(content)) return false
  Object.assign(state.push('html_block', '', 0), {content, map: [line, line + 1]})
  state.line = line + 1
  return true
})

/** `&amp;` and its kin, which raw HTML still holds. */
export const decodeEntities = (html: string): string => html.replace(/&#?\w{1,32};/g, parser.utils.unescapeAll)

const leafKinds = new Map<string, Block['kind']>(
  Object.entries({
    heading_open: 'heading',
    paragraph_open: 'paragraph',
    tr_open: 'row',
    fence: 'fence',
    html_block: 'html',
    reference_definition: 'definition',
    code_block: 'other',
    hr: 'other'
  } as const)
)

/** `text` has `\n` line ends. */
export function parseMarkdown(text: string): Outline {
  const lines = text.split('\n')
  const bodyStart = frontMatterLength(lines)
  const frontMatter = bodyStart ? lines.slice(1, bodyStart - 1).join('\n') : undefined
  const env: Env = {}
  const body = bodyStart ? '\n'.repeat(bodyStart) + lines.slice(bodyStart).join('\n') : text
  // One option bounds both blocks and brackets. Blocks need the stated limit, while each level of brackets costs a pass.
  parser.options.maxNesting = limits.nesting * 2 + 10
  // On French keyboards `#` needs a key that, held a moment too long, makes the next space a no-break one.
  const tokens = parser.parse(body.replace(/^(#{1,6})[\u00a0\u202f]/gm, '$1 '), env)
  parser.options.maxNesting = 12
  const tokensOf = (raw: string): Token[] => {
    const inline: Token[] = []
    parser.inline.parse(raw, parser, env, inline)
    return inline
  }
  const targetOf = (token: Token): string => {
    const label = typeof token.meta?.label === 'string' ? token.meta.label : ''
    return label.startsWith('^') ? '' : (env.references?.[label]?.href ?? '')
  }
  return {lines, frontMatter, bodyStart, blocks: collectBlocks(tokens, {lines, tokensOf}, targetOf)}
}

function frontMatterLength(lines: string[]): number {
  if (lines[0]?.trimEnd() !== '---') return 0
  return lines.findIndex((line, index) => index > 0 && /^(?:---|\.\.\.)$/.test(line.trimEnd())) + 1
}

function collectBlocks(tokens: Token[], page: Page, targetOf: (token: Token) => string): Block[] {
  const blocks: Block[] = []
  let column = 0
  let quotes = 0
  let listDepth = 0
  let header: Block | undefined

  tokens.forEach((token, index) => {
    const {type, map} = token
    if (type === 'blockquote_open' || type === 'blockquote_close') quotes += token.nesting
    else if (type === 'list_item_open' || type === 'list_item_close') listDepth += token.nesting
    else if (type === 'table_close') header = undefined
    else if (type === 'inline') {
      const {kind, line, cells} = blocks.at(-1) as Block
      const start = kind === 'row' ? startIn(page.lines[line - 1] ?? '', token.content, column) : undefined
      column = (start ?? 0) + token.content.length
      cells.push(new Cell(token.content, page, line - 1, start))
    }

    const kind = map && leafKinds.get(type)
    if (!kind) return
    const next = kind === 'html' ? tokens[index + 1] : undefined
    const block: Block = {
      kind,
      line: map[0] + 1,
      endLine: map[1],
      cells: [],
      text: kind === 'definition' ? targetOf(token) : token.content,
      rank: kind === 'heading' ? Number(token.tag.slice(1)) : 0,
      language: kind === 'fence' ? (token.info.trim().split(/[\s{,]/, 1)[0] ?? '').toLowerCase() : '',
      header,
      quoted: quotes > 0,
      listDepth,
      opensItem: tokens[index - 1]?.type === 'list_item_open',
      nextEndLine: next?.map?.[1]
    }
    if (kind === 'row') header ??= block
    column = 0
    blocks.push(block)
  })
  return blocks
}
