import {linksIn} from '../../markdown/links.js'
import {splitTarget} from '../../markdown/link-target.js'
import type {Block, Inline, Outline} from '../../markdown/outline.js'
import type {Point} from '../../model.js'
import {addTo} from '../../support/collections.js'
import {isFileName} from '../../support/file-kinds.js'
import {nameOf, parentOf} from '../../support/paths.js'
import type {Claims} from './claims.js'
import {type Invocation, ShellReader, isShellLanguage} from './commands.js'
import {type Context, blocksInContext, columnTone} from './context.js'
import {pathShapeOf, symbolIn} from './path-shape.js'
import {mentionsIn} from './sentences.js'
import {type Tone, doubtsOf, weakest} from './tone.js'
import {isTreeLanguage, readTree} from './trees.js'

type Collected = Required<Claims>

export function readClaims(outline: Outline): Claims {
  const claims: Collected = {paths: [], links: [], trees: [], symbols: [], commands: [], imports: []}
  for (const [block, context] of blocksInContext(outline)) {
    if (context.tone === 'excused') continue
    if (block.kind === 'fence') readFence(block, context, outline.lines, claims)
    else readProse(block, context, outline.lines, claims)
  }
  const {paths, links, ...rare} = claims
  return {paths, links, ...Object.fromEntries(Object.entries(rare).filter(([, found]) => found.length))}
}

function readFence(block: Block, {tone, under}: Context, source: readonly string[], claims: Collected): void {
  const lines = source.slice(block.line, block.line + block.text.split('\n').length - 1)
  const tree = isTreeLanguage(block.language) ? readTree(lines, block.line + 1, tone) : undefined
  if (tree) claims.trees.push({...tree, under})
  if (tree || !isShellLanguage(block.language)) return
  const shell = new ShellReader()
  const prompt = /^\s*\$ /
  const hasPrompts = lines.some((content) => prompt.test(content))
  let hereDocument: string | undefined
  lines.forEach((content, index) => {
    if (hereDocument) {
      if (content.trim() === hereDocument) hereDocument = undefined
      return
    }
    hereDocument = /<<-?\s?['"]?([A-Z]\w*)/.exec(content)?.[1]
    // Beside prompts the other lines are output, and after a backslash come further arguments.
    const above = lines[index - 1]?.slice(-200) ?? ''
    const isContinued = /[^&|;\s]\s*\\$/.test(above) && !/^\s*[A-Z_]+=\S* \\$/.test(above) && !/^\s*[&|]/.test(content)
    if (isContinued || (hasPrompts && !prompt.test(content))) return
    for (const found of shell.read(content))
      addInvocation(found, {line: block.line + 1 + index, column: found.offset + 1}, tone, claims)
  })
}

function addInvocation(found: Invocation, point: Point, tone: Tone, claims: Collected): void {
  if (found.kind === 'task')
    claims.commands.push({...point, runner: found.runner, name: found.text, folder: found.folder, ...doubtsOf(tone)})
  else if (pathShapeOf(found.text)) claims.paths.push({...point, text: found.text, ...doubtsOf(weakest(tone, 'soft'))})
}

function readProse(block: Block, context: Context, source: readonly string[], claims: Collected): void {
  // A symbol goes with the files of its sentence, or of its whole row in a table.
  const files = new Map<number, number[]>()
  const symbols: (Point & {name: string; group: number})[] = []
  const linkTones = new Map<string, Tone>()
  // "`old/` holds `a/` and `b/`": the first folder of a sentence or a row is one more place to look.
  const holders = new Map<number, string>()

  block.cells.forEach((cell, column) => {
    const cellTone = weakest(context.tone, columnTone(block, column))
    readImports(cell, claims)
    for (const {piece, sentence, tone: ownTone} of mentionsIn(cell)) {
      const tone = (): Tone => weakest(cellTone, ownTone())
      if (piece.kind === 'link') {
        if (splitTarget(piece.target)) linkTones.set(piece.target, tone())
        continue
      }
      const group = block.kind === 'row' ? 0 : sentence
      const point = cell.locate(piece.offset)
      const shape = pathShapeOf(piece.text)
      const name = shape && isFileName(shape.text) ? symbolIn(`${shape.symbol ?? ''}()`) : symbolIn(piece.text)
      const invocations = shape ? [] : new ShellReader().read(piece.text)
      const own = shape || name || invocations.length ? tone() : 'excused'
      if (own === 'excused') continue
      if (name) symbols.push({...point, name, group})
      // A link's label is judged through its target.
      if (shape && !piece.inLink) {
        const holder = holders.get(group)
        const under = holder === undefined ? context.under : [...placesIn(holder, shape.text), ...(context.under ?? [])]
        if (holder === undefined && /^[^*?{]+\/$/.test(shape.text))
          holders.set(group, shape.text.normalize('NFC').slice(0, -1))
        addTo(
          files,
          group,
          claims.paths.push({...point, text: shape.text, lines: shape.lines, under, ...doubtsOf(own)}) - 1
        )
      }
      for (const found of invocations) addInvocation(found, cell.locate(piece.offset + found.offset), own, claims)
    }
  })

  for (const {group, ...symbol} of symbols) {
    const paths = files
      .get(group)
      ?.slice(0, 12)
      .filter((index) => isFileName(claims.paths[index]?.text ?? ''))
    if (paths?.length) claims.symbols.push({...symbol, paths})
  }
  for (const link of linksIn(block, source)) {
    const tone = linkTones.get(link.target) ?? context.tone
    if (splitTarget(link.target) && tone !== 'excused') claims.links.push({...link, ...doubtsOf(tone)})
  }
}

/** Beside `api/src/`, the path `src/main.ts` starts one folder higher. */
function placesIn(holder: string, path: string): string[] {
  return parentOf(holder) && path.startsWith(`${nameOf(holder)}/`) ? [holder, parentOf(holder)] : [holder]
}

function readImports(cell: Inline, claims: Collected): void {
  if (!cell.raw.includes('@')) return
  const prose = cell.raw.replace(/(`+)[^`]*\1|<!--[^>]*-->/g, (span) => '`'.repeat(span.length))
  for (const match of prose.matchAll(/(?<=(?:^|\s)\*{0,2})@([\p{L}\p{N}_.][\p{L}\p{M}\p{N}_./-]{0,300})/gu)) {
    claims.imports.push({
      ...cell.locate(match.index + 1),
      text: (match[1] ?? '').replace(/\.+$|(?<=\.md)[\u3040-\ud7af].*/, '')
    })
  }
}
