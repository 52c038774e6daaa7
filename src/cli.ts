import {main} from './commands/main.js'

// A reader that stops early, such as `head`, is no fault.
process.stdout.on('error', () => undefined)
// A run that ends without a verdict must not look like a pass.
process.exitCode = 2

void main(process.argv.slice(2)).then((code) => {
  process.exitCode = code
})
