import type {AgentView, MemoryFile} from '../../repo/agent-view.js'
import {say} from '../../support/locale.js'
import {thousands} from '../../support/text.js'
import {type PlacedProblem, type Rule, sizeIn} from '../rule.js'
import {hermesMemory} from '../samples.js'
import {unitName} from '../units.js'

const warningShare = 0.8

type Size = MemoryFile['sizes'][number]

/** Undefined while there is room. */
function pressureOf({amount, limit, unit}: Size): Pick<PlacedProblem, 'severity' | 'size'> | undefined {
  return amount > limit * warningShare
    ? {severity: amount > limit ? 'error' : 'warning', size: sizeIn(unit, amount)}
    : undefined
}

function ofFile({path, sizes}: MemoryFile, platform: string): PlacedProblem | [] {
  const [fullest] = sizes.toSorted((left, right) => right.amount / right.limit - left.amount / left.limit)
  const pressure = fullest && pressureOf(fullest)
  if (!pressure) return []
  const [amount, limit] = [`${thousands(fullest.amount)} ${unitName(fullest.unit)}`, thousands(fullest.limit)]
  const message = say({
    en: `This file has ${amount}, and ${platform} takes ${limit}. Drop what is stale, and merge what repeats.`,
    fr: `Ce fichier compte ${amount}, et ${platform} en prend ${limit}. Supprimez ce qui est périmé, et fusionnez les redites.`
  })
  return {path, subject: 'size', ...pressure, message}
}

/** It stands on the largest file. What a file loses to its own limit does not count. */
function ofAll({memories, platform, totalCharacters = Infinity}: AgentView): PlacedProblem[] {
  const loaded = ({sizes}: MemoryFile): number =>
    Math.max(0, ...sizes.map(({amount, limit, unit}) => (unit === 'characters' ? Math.min(amount, limit) : 0)))
  const total = memories.reduce((sum, file) => sum + loaded(file), 0)
  const pressure = pressureOf({amount: total, limit: totalCharacters, unit: 'characters'})
  const [largest] = memories.toSorted((left, right) => loaded(right) - loaded(left))
  if (!pressure || !largest) return []
  const [amount, limit] = [thousands(total), thousands(totalCharacters)]
  const message = say({
    en: `The files that ${platform} loads have ${amount} characters together, and it takes ${limit}. Shorten this one, the largest.`,
    fr: `Les fichiers que charge ${platform} comptent ${amount} caractères en tout, et il en prend ${limit}. Raccourcissez celui-ci, le plus long.`
  })
  return [{path: largest.path, subject: 'total', ...pressure, message}]
}

export const memorySize: Rule = {
  id: 'memory-size',
  family: 'Memory',
  severity: 'warning',
  summary:
    'a memory file, or all that a home loads, is above 80% of what the platform loads or accepts; an error above all of it',
  details: 'Past the limit the platform cuts the file or refuses new entries.',
  bad: {files: {[hermesMemory]: 'Backups run nightly.\n«150 more lines»\n'}},
  good: {files: {[hermesMemory]: 'Backups run nightly.\n'}},
  agent: (view) => [...view.memories.flatMap((file) => ofFile(file, view.platform)), ...ofAll(view)]
}
