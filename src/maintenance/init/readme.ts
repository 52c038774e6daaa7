import {slug} from 'github-slugger'
import {asProse} from '../../convention/prose.js'
import {type Block, type Outline, headingsOf, plainText} from '../../markdown/outline.js'
import {decodeEntities, parseMarkdown} from '../../markdown/parse.js'
import {refusalOf} from '../../markdown/refusal.js'
import type {Repo} from '../../repo/repo.js'
import {scanSecrets} from '../../secrets/scan.js'
import {childOf, linkTarget, nameOf} from '../../support/paths.js'
import {fold, oneLine, shorten} from '../../support/text.js'

// What a repository's own prose already says, for a new map to quote or to point to.

async function outlineOf({tree}: Repo, path: string | undefined): Promise<Outline | undefined> {
  const text = path === undefined ? undefined : tree.text(path)
  return text === undefined || refusalOf(text) ? undefined : parseMarkdown((await scanSecrets(text)).masked)
}

/** With no markup left that could make a link, a claim or hidden text. */
const asText = (text: string): string =>
  asProse(text.replace(/[`\p{Cf}]/gu, '').replace(/[\\*[\]<]|(?<!\w)_|TODO(?=\()/g, (found) => `\\${found}`))

// What generators write, and nobody replaced.
const boilerplate =
  /bootstrapped with|^this (?:template|project was generated)|^add your description|^a new flutter project/i

/** The first sentence of a description. Undefined when it says nothing, or holds a secret. */
export async function summaryOf(description: unknown): Promise<string | undefined> {
  if (typeof description !== 'string' || boilerplate.test(description)) return undefined
  if ((await scanSecrets(description)).secrets.length) return undefined
  const text = oneLine(description)
  const sentence = /^.{20,}?(?:(?<!\b(?:e\.g|i\.e|vs|etc))[.!](?= \p{Lu})|。)/u.exec(text)?.[0] ?? text
  return asText(shorten(sentence, 240)) || undefined
}

/** A block's words, unless they are a row of links or badges, an alert, or the lead-in to a list. */
function proseOf({kind, text, cells, listDepth}: Block): string | undefined {
  if (listDepth > 0 || (kind !== 'paragraph' && kind !== 'html')) return undefined
  const html = text.replace(/<!--[^]*?(?:-->|$)|<(h\d|summary|style|table)\b[^]*?(?:<\/\1>|$)/gi, '')
  const withoutTags = (source: string): string => decodeEntities(source.replace(/<[^<>]*>/g, ' '))
  const words = oneLine(kind === 'html' ? withoutTags(html) : plainText(cells[0]))
  const unlinked = withoutTags(
    (cells[0]?.raw ?? html).replace(
      /<a\b[^]*?(?:<\/a>|$)|\[[^[\]]*\](?:\([^()]*\)|\[[^[\]]*\])?|\]\(.*?\)|http\S+/gi,
      ''
    )
  )
  const isProse =
    fold(unlinked).length >= Math.max(12, words.length / 2) &&
    !/^(?:\[!|\.\. |[:|][\w -]+[:|]|[=~^-]{3})|[:：]$/.test(words)
  return isProse ? words : undefined
}

const introduction = /^(?:about|overview|introduction|description|what is|presentation|a propos)\b/

/** The sentence with which a folder's README opens. */
export async function readmeSummary(repo: Repo, folder: string): Promise<string | undefined> {
  const {files} = repo.tree.paths.children(folder)
  // Titles and paragraphs are written alike in reStructuredText and plain text.
  const [path] = [/^readme\.(?:md|markdown)$/i, /^readme(?:\.rst|\.txt)?$/i].flatMap((name) =>
    files.filter((file) => name.test(nameOf(file)))
  )
  const {blocks = []} = (await outlineOf(repo, path)) ?? {}
  // Above the title stand sponsors and announcements.
  const title = blocks.findIndex(({kind, text}) => kind === 'heading' || (kind === 'html' && /<h[12]\b/i.test(text)))
  const body = blocks.slice(Math.max(0, title))
  let isOpening = true
  for (const block of body) {
    if (block.kind === 'heading' && block !== body[0]) isOpening = introduction.test(fold(plainText(block.cells[0])))
    const prose = isOpening && proseOf(block)
    if (prose) return summaryOf(prose)
  }
  return undefined
}

/** The headings, folded, under which people answer a map's questions. */
const topics = {
  modules:
    /^(?:code ?map|(?:project|repo|repository|directory|folder|code|codebase|monorepo) (?:structure|layout|organi[sz]ation|map)|structure du (?:projet|depot)|arborescence)\b/,
  flow: /^(?:(?:data|request|main|execution) flows?|flux (?:principal|de donnees))\b/,
  external: /^(?:external (?:services|dependencies|apis)|(?:services|dependances) externes)\b/,
  commands: /^(?:(?:build|common|dev|development|essential|key) )?(?:commands|commandes)\b/,
  sensitive: /^(?:(?:common|known) )?(?:gotchas|pitfalls|caveats|pieges)\b/
}

export type Topic = keyof typeof topics

const guides = ['AGENTS.md', 'CLAUDE.md', 'ARCHITECTURE.md', 'README.md', 'CONTRIBUTING.md']

/** For each topic, a link to a section that covers it. A link cannot drift from its source as a copy would. */
export async function findSections(repo: Repo, folder: string): Promise<Partial<Record<Topic, string>>> {
  const links: Partial<Record<Topic, string>> = {}
  for (const name of guides) {
    const outline = await outlineOf(repo, childOf(folder, name))
    for (const title of outline ? headingsOf(outline).map(({cells}) => plainText(cells[0]).normalize('NFC')) : []) {
      const topic = (Object.keys(topics) as Topic[]).find((key) => topics[key].test(fold(title)))
      if (topic) links[topic] ??= `[${name}, ${asText(shorten(title, 80))}](${name}#${linkTarget(slug(title))})`
    }
  }
  return links
}
