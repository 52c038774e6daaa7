// Repeats each piece that our parsers react to, alone and after each opening, and reports any whose time is not linear.
import {readBlock} from '../../build/convention/block.js'
import {readFacts} from '../../build/facts/read.js'
import {runners} from '../../build/claims/command/runners/index.js'
import {markdownGroups, fragments} from '../../test/support/fragments.js'

const openings = [
  '',
  '```\n',
  '## Resume state\n\n**Next step**: `a/b.ts` ',
  '> **Status**: ',
  '<!-- contexte:convention\nignorer: ',
  '## '
]

async function time(text) {
  const start = performance.now()
  await readFacts(Buffer.from(text), markdownGroups)
  readBlock(text)
  for (const {format} of Object.values(runners)) format.read(text, '')
  return performance.now() - start
}

let slowest = 0
let slow = 0
for (const opening of openings) {
  for (const fragment of fragments) {
    const textOf = (length) => opening + fragment.repeat(length / fragment.length)
    const [small, large] = [await time(textOf(10_000)), await time(textOf(80_000))]
    slowest = Math.max(slowest, large)
    if (large < 300 || large < small * 20) continue
    slow += 1
    console.log(
      `${JSON.stringify(opening)} then ${JSON.stringify(fragment)}: ${Math.round(small)} ms, and ${Math.round(large)} ms at 8 times the size`
    )
  }
}
console.log(
  `${slow} of ${openings.length * fragments.length} patterns are not linear. The slowest takes ${Math.round(slowest)} ms for 80,000 characters.`
)
process.exitCode = slow ? 1 : 0
