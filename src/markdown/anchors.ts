import Slugger from 'github-slugger'
import {attributesIn} from './links.js'
import {type Block, type Outline, headingsOf, piecesOf, plainText} from './outline.js'
import {decodeEntities} from './parse.js'

const anchorAttribute = /\s(?:id|name)\s*=\s*(?:"([^"]*)"|'([^']*)'|([^\s"'>]+))/gi

/** How MDX, MkDocs, Liquid and mdBook pull other text into a page. */
const inclusion = /^(?:import .* from ['"][^'"]+\.mdx?['"]|::: \w+\.\w|--8<--|\{%-? *include|\{\{ *#include)/

/** Heading slugs as GitHub makes them, `{#id}` suffixes, and HTML anchors. A page that includes others also gets `*`. */
export function readAnchors(outline: Outline): string[] {
  const includes = ({kind, line, endLine}: Block): boolean =>
    kind === 'paragraph' && outline.lines.slice(line - 1, endLine).some((text) => inclusion.test(text))
  const slugger = new Slugger()
  const anchors = new Set<string>()
  for (const heading of headingsOf(outline)) {
    const text = plainText(heading.cells[0]).normalize('NFC')
    anchors.add(slugger.slug(text))
    const explicit = /\{:? ?#([^\s{}]+) ?\}$/.exec(text)?.[1]
    if (explicit) anchors.add(explicit.toLowerCase())
  }
  const add = (html: string): void => {
    for (const {value} of attributesIn(html, anchorAttribute))
      anchors.add(decodeEntities(value).normalize('NFC').toLowerCase())
    for (const [, title = ''] of html.matchAll(/<h[1-6]\b[^<>]*>([^]{0,500}?)<\/h[1-6]/gi))
      anchors.add(slugger.slug(decodeEntities(title.replace(/<[^<>]*>/g, '').trim()).normalize('NFC')))
  }
  for (const block of outline.blocks) {
    if (block.kind === 'html') add(block.text)
    for (const cell of block.cells) for (const {text} of piecesOf(cell, 'html')) add(text)
  }
  return outline.blocks.some(includes) ? [...anchors, '*'] : [...anchors]
}
