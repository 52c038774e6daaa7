import {writtenAt} from '../../history/written.js'
import {pathReferences} from '../../repo/references/paths.js'
import type {Doc} from '../../repo/repo.js'
import {isMarkdown} from '../../support/paths.js'
import {escapeRegExp, nearest, quote} from '../../support/text.js'
import {type Rule, presentTense} from '../rule.js'
import {describeMoment} from './evidence.js'

const files = {'AGENTS.md': 'Call `sendReceipt()` in `src/mail/send.ts`.\n'}
const renamed = {'src/mail/send.ts': 'export function sendInvoice() {}\n'}

const holds = (text: string, name: string): boolean =>
  text.includes(name) && new RegExp(`(?<![\\w$])${escapeRegExp(name)}(?![\\w$])`).test(text)

/** The commit at which the file held the name, once both the name and the file stood in the text. */
function heldWhenWritten(
  {repo: {history}, path: page}: Doc,
  name: string,
  cited: string,
  file: string
): ReturnType<typeof writtenAt> | undefined {
  const {old} = history
  const [ofName, ofFile] = [writtenAt(history, page, name), writtenAt(history, page, cited)]
  const written = ofName.order > ofFile.order ? ofName : ofFile
  const {id} = written
  return id && old?.remember(`held ${id} ${file} ${name}`, () => holds(old.textAt(id, file) ?? '', name))
    ? written
    : undefined
}

export const deadSymbol: Rule = {
  id: 'dead-symbol',
  family: 'References',
  checksClaims: true,
  severity: 'warning',
  summary: 'an identifier cited with a file was in that file when the text was written, and no longer is',
  details: "A name that was never in the file, such as another library's, is left alone.",
  bad: {files, then: renamed},
  good: {files, then: {...renamed, 'AGENTS.md': 'Call `sendInvoice()` in `src/mail/send.ts`.\n'}},
  exception: 'verite',
  needsHistory: 'all',
  roles: presentTense,
  *document(doc) {
    const {tree} = doc.repo
    for (const {name, paths, line, column} of doc.facts.claims?.symbols ?? []) {
      const cited = paths.flatMap((index) => {
        const {claim, resolution} = pathReferences(doc)[index] ?? {}
        return claim && resolution?.kind === 'found' ? {text: claim.text, ...resolution} : []
      })
      if (cited.some(({path}) => tree.derive(path, `holds ${name}`, (text) => holds(text, name)) !== false)) continue
      for (const {text, path, ambiguous} of cited) {
        const written = ambiguous || isMarkdown(path) ? undefined : heldWhenWritten(doc, name, text, path)
        if (!written) continue
        // Only a plain identifier is suggested: the file was not searched for secrets.
        const near = nearest(name, tree.text(path)?.match(/\b[A-Za-z_]{3,60}\b/g) ?? [])
        const remedy = near
          ? `Did you mean ${quote(near)}? Update the text.`
          : 'Name what replaced it, or where it went.'
        const message = `${quote(name)} is no longer in ${quote(path)}, which had it when this was written ${describeMoment(written)}. ${remedy}`
        yield {line, column, subject: name, target: path, message}
        break
      }
    }
  }
}
