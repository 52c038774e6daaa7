import {setFlagsFromString} from 'node:v8'
import {run} from './action/run.js'

// A run is over before V8's inlining pays for itself.
setFlagsFromString('--no-turbo-inlining')

// A run that ends without a verdict must not look like a pass.
process.exitCode = 1

void run().then((passed) => {
  process.exitCode = passed ? 0 : 1
})
