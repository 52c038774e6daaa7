// Sums vitest's JSON reports into one line.
import fs from 'node:fs'

const reports = process.argv.slice(2).map((file) => JSON.parse(fs.readFileSync(file, 'utf8')))
const sum = (amountIn) => reports.reduce((total, report) => total + amountIn(report), 0)
// A file that fails to load has no tests, and must still count.
const unloaded = ({testResults}) =>
  testResults.filter(({status, assertionResults}) => status === 'failed' && assertionResults.length === 0).length
console.log(
  `${sum((report) => report.numPassedTests)} passed, ${sum((report) => report.numFailedTests + unloaded(report))} failed`
)
