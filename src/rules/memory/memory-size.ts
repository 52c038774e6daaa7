import {thousands} from '../../support/text.js'
import {type Rule, sizeIn} from '../rule.js'
import {hermesMemory} from '../samples.js'

const warningShare = 0.8

export const memorySize: Rule = {
  id: 'memory-size',
  family: 'Memory',
  severity: 'warning',
  summary: 'a memory file is above 80% of what the platform loads or accepts; an error above all of it',
  details: 'Past the limit the platform cuts the file or refuses new entries.',
  bad: {files: {[hermesMemory]: 'Backups run nightly.\n«150 more lines»\n'}},
  good: {files: {[hermesMemory]: 'Backups run nightly.\n'}},
  *agent({memories, platform}) {
    for (const {path, sizes} of memories) {
      const [fullest] = sizes.toSorted((left, right) => right.amount / right.limit - left.amount / left.limit)
      if (!fullest || fullest.amount <= fullest.limit * warningShare) continue
      const {amount, limit, unit} = fullest
      const message = `This file has ${thousands(amount)} ${unit}, and ${platform} takes ${thousands(limit)}. Drop what is stale, and merge what repeats.`
      yield {path, subject: 'size', severity: amount > limit ? 'error' : 'warning', size: sizeIn(unit, amount), message}
    }
  }
}
