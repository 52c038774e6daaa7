import * as core from '@actions/core'
import {appendFileSync, existsSync, mkdirSync, mkdtempSync, realpathSync, rmSync, writeFileSync} from 'node:fs'
import {tmpdir} from 'node:os'
import {dirname, join, resolve} from 'node:path'
import type {Finding, Report} from '../model.js'
import {formatJson} from '../report/json.js'
import {formatSarif} from '../report/sarif.js'
import {inside} from '../support/disk-paths.js'
import {UserError, causeOf} from '../support/errors.js'
import {say} from '../support/locale.js'
import {workspaceFolder} from './checkout.js'
import type {Inputs} from './inputs.js'

export function writeSummary(markdown: string): void {
  const file = process.env.GITHUB_STEP_SUMMARY
  if (file) appendFileSync(file, markdown)
}

export function writeOutputs(report: Report, {sarifFile}: Inputs, standing: Finding[] = []): void {
  const file = join(mkdtempSync(join(process.env.RUNNER_TEMP ?? tmpdir(), 'cloture-')), 'report.json')
  writeFileSync(file, formatJson(report))
  core.setOutput('errors', report.summary.errors)
  core.setOutput('warnings', report.summary.warnings)
  core.setOutput('report', file)
  try {
    if (sarifFile) writeUnlinked(resolve(workspaceFolder(), sarifFile), formatSarif(report, standing))
  } catch (error) {
    throw new UserError(
      say({
        en: `Cannot write the SARIF file ${sarifFile}: ${causeOf(error)}. Give \`sarif-file\` another path.`,
        fr: `Impossible d’écrire le fichier SARIF ${sarifFile} : ${causeOf(error)}. Donnez un autre chemin à \`sarif-file\`.`
      })
    )
  }
}

/** A pull request could have put a link under the file's name, or under one of its folders'. */
function writeUnlinked(path: string, content: string): void {
  const top = workspaceFolder()
  let existing = dirname(path)
  while (!existsSync(existing)) existing = dirname(existing)
  if (inside(top, path) !== undefined && inside(realpathSync(top), realpathSync(existing)) === undefined)
    throw new Error(
      say({
        en: 'a link leads it out of the workspace',
        fr: 'un lien le fait sortir de l’espace de travail'
      })
    )
  mkdirSync(dirname(path), {recursive: true})
  rmSync(path, {force: true})
  writeFileSync(path, content, {flag: 'wx'})
}
