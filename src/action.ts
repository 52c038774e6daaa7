import {run} from './action/run.js'

// A run that ends without a verdict must not look like a pass.
process.exitCode = 1

void run().then((passed) => {
  process.exitCode = passed ? 0 : 1
})
