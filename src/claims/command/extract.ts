import {weakMemoize} from '../../support/collections.js'
import {type Claim, worded} from '../claim.js'
import type {PathClaim} from '../path/check.js'
import {drawnPaths} from '../path/drawing.js'
import {pathShapeOf} from '../path/shape.js'
import {type Passage, claimsAt} from '../text/passages.js'
import type {CommandClaim} from './check.js'
import {type Invocation, ShellReader, isShellLanguage} from './shell.js'

type Found = [Claim, Invocation]

function inFence({block, lines, wording}: Passage): Found[] {
  const shell = new ShellReader()
  const prompt = /^\s*\$ /
  const hasPrompts = lines.some((content) => prompt.test(content))
  let hereDocument: string | undefined
  return lines.flatMap((content, index) => {
    if (hereDocument) {
      if (content.trim() === hereDocument) hereDocument = undefined
      return []
    }
    hereDocument = /<<-?\s?['"]?([A-Z]\w*)/.exec(content)?.[1]
    // Beside prompts the other lines are output, and after a backslash come further arguments.
    const above = lines[index - 1]?.slice(-200) ?? ''
    const isContinued = /[^&|;\s]\s*\\$/.test(above) && !/^\s*[A-Z_]+=\S* \\$/.test(above) && !/^\s*[&|]/.test(content)
    if (isContinued || (hasPrompts && !prompt.test(content))) return []
    const at = {line: block.line + 1 + index, fenced: true, ...worded(wording)}
    return shell.read(content).map((found): Found => [{...at, column: found.offset + 1, text: found.text}, found])
  })
}

const invocationsIn = weakMemoize((passage: Passage): Found[] => {
  const {block, sentences} = passage
  if (block.kind === 'fence')
    return isShellLanguage(block.language) && !drawnPaths(passage).length ? inFence(passage) : []
  return sentences.flat().flatMap((span) => {
    const invocations = span.piece.kind !== 'code' || pathShapeOf(span.text) ? [] : new ShellReader().read(span.text)
    return invocations.flatMap((found) =>
      claimsAt(span, found.offset, found.text).map((claim): Found => [claim, found])
    )
  })
})

export function extractCommands(passage: Passage): CommandClaim[] {
  return invocationsIn(passage).flatMap(([claim, found]) =>
    found.kind === 'task' ? {...claim, runner: found.runner, folder: found.folder} : []
  )
}

/** The files that commands run. */
export function argumentPaths(passage: Passage): PathClaim[] {
  return invocationsIn(passage).flatMap(([claim, found]): PathClaim | [] =>
    found.kind === 'file' && pathShapeOf(found.text) ? {...claim, form: 'script', under: passage.under} : []
  )
}
