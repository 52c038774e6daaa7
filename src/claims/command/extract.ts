import {gathered, lastMemoized} from '../../support/collections.js'
import {isFileName} from '../../support/file-kinds.js'
import {isWithin, resolveFrom} from '../../support/paths.js'
import {locator} from '../../support/text.js'
import type {Claim} from '../claim.js'
import type {PathClaim} from '../path/check.js'
import {drawnPaths} from '../path/drawing.js'
import {folderVariable, pathShapeOf} from '../path/shape.js'
import type {SymbolClaim} from '../symbol/check.js'
import {type Passage, claimsAt, claimsInFence} from '../text/passages.js'
import {type Operand, operandsOf} from './arguments.js'
import {callsOf, runnerNamed} from './calls.js'
import type {CommandClaim, Word} from './runner.js'
import {type Command, commandsIn, isShellLanguage} from './shell.js'

/** A shell fence or a code span. */
interface Snippet {
  commands: Command[]
  lineStartOf(word: Word): number
  claimsAt(word: Word): Claim[]
}

function fenceOf(passage: Passage): Snippet {
  const pointAt = locator(passage.lines.join('\n'))
  return {
    commands: commandsIn(passage.lines),
    lineStartOf: ({offset}) => offset - pointAt(offset).column + 1,
    claimsAt: ({text, offset}) => claimsInFence(passage, pointAt(offset), text)
  }
}

/** Parsing is costly, and of no use where no runner and no path is named. */
const isWorthParsing = (text: string): boolean =>
  /\/|\.\w/.test(text) || text.split(/[^\w-]+/).some((word) => runnerNamed(word) ?? isFileName(word))

const snippetsIn = lastMemoized((passage: Passage): Snippet[] => {
  const {block, spans} = passage
  if (block.kind === 'fence')
    return isShellLanguage(block.language) && isWorthParsing(block.text) && !drawnPaths(passage).length
      ? [fenceOf(passage)]
      : []
  return spans
    .filter(
      ({piece, text}) => piece.kind === 'code' && /\s|^"/.test(text) && isWorthParsing(text) && !pathShapeOf(text)
    )
    .map((span) => ({
      commands: commandsIn([span.text]),
      lineStartOf: () => 0,
      claimsAt: ({text, offset}) => claimsAt(span, offset, text)
    }))
})

export function extractCommands(passage: Passage): CommandClaim[] {
  return gathered(snippetsIn(passage), (snippet) =>
    gathered(snippet.commands, (command) =>
      gathered(callsOf(command, snippet.lineStartOf(command.program)), ({offset, ...call}) =>
        snippet.claimsAt({text: call.text, offset}).map((claim) => ({...call, ...claim}))
      )
    )
  )
}

interface Input extends Pick<PathClaim, 'under'> {
  operand: Operand
  snippet: Snippet
}

/** The paths that commands need, which leaves out what they write, and all that follows a `cd` out of the repository. */
const inputsIn = lastMemoized((passage: Passage): Input[] =>
  gathered(snippetsIn(passage), (snippet) => {
    const outputs: string[] = []
    return gathered(snippet.commands, (command) =>
      gathered(operandsOf(command), (operand) => {
        const path = resolveFrom('', operand.text) ?? operand.text
        if (operand.role === 'output' && path) outputs.push(path)
        if (operand.role === 'output' || outputs.slice(-50).some((output) => isWithin(path, output))) return []
        const steps = command.steps.map(({text}) => text.replace(/^\.\/|\/$/g, ''))
        if (steps.some((step) => /^[~/$-]/.test(step)) && !folderVariable.test(operand.text)) return []
        const under = steps.length ? [...steps.reverse(), ...(passage.under() ?? [])].slice(0, 6) : passage.under()
        return [{operand, under, snippet}]
      })
    )
  })
)

/** The files that commands run or read. */
export function argumentPaths(passage: Passage): PathClaim[] {
  return gathered(inputsIn(passage), ({snippet, operand, under}) => {
    const form = operand.role === 'script' ? 'script' : 'argument'
    return snippet.claimsAt(operand).map((claim): PathClaim => ({...claim, form, under}))
  })
}

/** The tests that commands name by their id. */
export function argumentSymbols(passage: Passage): SymbolClaim[] {
  return gathered(inputsIn(passage), ({snippet, operand: {test, text}, under}) =>
    test && isFileName(text)
      ? snippet.claimsAt(test).map((claim) => ({...claim, name: test.text, files: [{text, under}]}))
      : []
  )
}
