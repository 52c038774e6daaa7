import {gathered, lastMemoized} from '../../support/collections.js'
import {isFileName} from '../../support/file-kinds.js'
import {isWithin, resolveFrom} from '../../support/paths.js'
import {locator} from '../../support/text.js'
import {type Claim, worded} from '../claim.js'
import type {PathClaim} from '../path/check.js'
import {drawnPaths} from '../path/drawing.js'
import {folderVariable, pathShapeOf} from '../path/shape.js'
import type {SymbolClaim} from '../symbol/check.js'
import {type Passage, claimsAt} from '../text/passages.js'
import {type Operand, operandsOf} from './arguments.js'
import {callsOf} from './calls.js'
import type {CommandClaim, Word} from './runner.js'
import {type Command, commandsIn, isShellLanguage} from './shell.js'

/** A shell fence or a code span. */
interface Snippet {
  commands: Command[]
  lineStartOf(word: Word): number
  claimsAt(word: Word): Claim[]
}

function fenceOf({block, lines, wording}: Passage): Snippet {
  const pointAt = locator(lines.join('\n'))
  return {
    commands: commandsIn(lines),
    lineStartOf: ({offset}) => offset - pointAt(offset).column + 1,
    claimsAt({text, offset}) {
      const {line, column} = pointAt(offset)
      return [{line: block.line + line, column, text, fenced: true, ...worded(wording)}]
    }
  }
}

const snippetsIn = lastMemoized((passage: Passage): Snippet[] => {
  const {block, spans} = passage
  if (block.kind === 'fence')
    return isShellLanguage(block.language) && !drawnPaths(passage).length ? [fenceOf(passage)] : []
  return spans
    .filter(({piece, text}) => piece.kind === 'code' && /\s|^"/.test(text) && !pathShapeOf(text))
    .map((span) => ({
      commands: commandsIn([span.text]),
      lineStartOf: () => 0,
      claimsAt: ({text, offset}) => claimsAt(span, offset, text)
    }))
})

export function extractCommands(passage: Passage): CommandClaim[] {
  return gathered(snippetsIn(passage), (snippet) =>
    snippet.commands
      .flatMap((command) => callsOf(command, snippet.lineStartOf(command.program)))
      .flatMap(({offset, ...call}) => snippet.claimsAt({...call, offset}).map((claim) => ({...call, ...claim})))
  )
}

type PlacedOperand = Operand & Pick<PathClaim, 'under'> & {snippet: Snippet}

/** The paths that commands need, which leaves out what they write, and all that follows a `cd` out of the repository. */
const inputsIn = lastMemoized((passage: Passage): PlacedOperand[] =>
  gathered(snippetsIn(passage), (snippet) => {
    const outputs: string[] = []
    return snippet.commands.flatMap((command) => {
      const steps = command.steps.map(({text}) => text.replace(/^\.\/|\/$/g, ''))
      const isElsewhere = steps.some((step) => /^[~/$-]/.test(step))
      const under = steps.length ? [...steps.reverse(), ...(passage.under ?? [])].slice(0, 6) : passage.under
      return operandsOf(command).flatMap((operand) => {
        const path = resolveFrom('', operand.text) ?? operand.text
        if (operand.role === 'output' && path) outputs.push(path)
        const isInput = operand.role !== 'output' && !outputs.slice(-50).some((output) => isWithin(path, output))
        return isInput && (!isElsewhere || folderVariable.test(operand.text)) ? {...operand, under, snippet} : []
      })
    })
  })
)

/** The files that commands run or read. */
export function argumentPaths(passage: Passage): PathClaim[] {
  return gathered(inputsIn(passage), ({snippet, role, under, ...word}) =>
    snippet.claimsAt(word).map((claim): PathClaim => ({...claim, form: role === 'script' ? role : 'argument', under}))
  )
}

/** The tests that commands name by their id. */
export function argumentSymbols(passage: Passage): SymbolClaim[] {
  return gathered(inputsIn(passage), ({snippet, test, text, under}) =>
    test && isFileName(text)
      ? snippet.claimsAt(test).map((claim) => ({...claim, name: test.text, files: [{text, under}]}))
      : []
  )
}
