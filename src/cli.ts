import {fstatSync, writeFileSync} from 'node:fs'
import {main} from './commands/main.js'
import {causeOf, codeOf} from './support/errors.js'
import {say} from './support/locale.js'

let isOutputLost = false
process.stdout.on('error', (error) => {
  // A reader that stops early, such as `head`, is no fault.
  if (isOutputLost || codeOf(error) === 'EPIPE') return
  isOutputLost = true
  process.exitCode = 2
  console.error(
    say({
      en: `cloture: Cannot write the report: ${causeOf(error)}. Send it somewhere else.`,
      fr: `cloture : impossible d’écrire le rapport : ${causeOf(error)}. Envoyez-le ailleurs.`
    })
  )
})
// Node's own stream takes a write that a full disk cut short for a whole one.
if (fstatSync(1).isFile())
  process.stdout._write = (chunk: Buffer, _encoding, done): void => {
    try {
      writeFileSync(1, chunk)
    } catch (error) {
      return done(error as Error)
    }
    done()
  }
// A run that ends without a verdict must not look like a pass.
process.exitCode = 2

void main(process.argv.slice(2)).then((code) => {
  if (!isOutputLost) process.exitCode = code
})
