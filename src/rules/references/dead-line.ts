import {lineClaimsOf, lineKind} from '../../claims/line/check.js'
import {citedLines, followLines, withLines} from '../../claims/line/follow.js'
import {relink} from '../../claims/link/fix.js'
import {prove} from '../../claims/prove.js'
import {isOutOfReach, sourceOf} from '../../claims/source.js'
import {replacement} from '../../repo/docs.js'
import {say} from '../../support/locale.js'
import {count, countLines, listed, quote} from '../../support/text.js'
import {type Rule, fixAdvice, presentTense} from '../rule.js'
import {sampleCode} from '../samples.js'
import {placed} from './evidence.js'

const files = {'AGENTS.md': 'Sending starts at `src/mail/send.ts:1`.\n'}
const shifted = {'src/mail/send.ts': `import './queue.js'\n\n${sampleCode['src/mail/send.ts']}`}

export const deadLine: Rule = {
  id: 'dead-line',
  family: 'References',
  checksClaims: true,
  severity: 'error',
  summary:
    '`path:12`, `path:12-30` or `#L12` lies past the end of the file; a warning when git shows that the cited line has moved',
  details:
    'The line is read from the commit in which the citation was written, and looked for in the file as it is now. `--fix` renumbers it when it is found exactly once.',
  bad: {files, then: shifted},
  good: {files, then: {...shifted, 'AGENTS.md': 'Sending starts at `src/mail/send.ts:3`.\n'}},
  exception: 'verite',
  needsHistory: {part: {en: 'following a line that moved', fr: 'suivre une ligne déplacée'}},
  roles: presentTense,
  *document(doc) {
    for (const claim of lineClaimsOf(doc)) {
      const {text, suffix, isLink} = claim
      const verdict = prove(doc, lineKind, claim)
      const file = verdict?.target
      if (!verdict || file === undefined || isOutOfReach(sourceOf(doc), file)) continue
      const now = followLines(doc, claim, suffix, file)
      const hasMoved = now?.lines.some((line, index) => line !== 0 && line !== citedLines(suffix)[index])
      const pastEnd = !verdict.holds && verdict.severity ? verdict : undefined
      if (!pastEnd && !hasMoved) continue

      const lines = hasMoved && now?.certain ? withLines(suffix, now.lines) : undefined
      const whole = {...claim, text: text + suffix}
      const fix =
        lines && (isLink ? relink(doc, whole, text + lines) : replacement(doc, claim, whole.text, text + lines))
      const places = listed((lines ?? '').match(/[:#][^`]*/g)?.map(quote) ?? [])
      const remedy = fix
        ? `${say({en: `It is now at ${places}.`, fr: `C’est maintenant à ${places}.`})} ${fixAdvice()}`
        : say({
            en: 'Cite the line where it is now, or name a symbol instead.',
            fr: 'Citez la ligne actuelle, ou plutôt un symbole.'
          })
      const [cited = ''] = whole.text.split('`', 1)
      const length = doc.repo.tree.derive(file, 'lines', countLines) ?? 0
      const message = !pastEnd
        ? say({
            en: `What ${quote(cited)} pointed to has moved since it was cited. ${remedy}`,
            fr: `Ce que désignait ${quote(cited)} a été déplacé depuis. ${remedy}`
          })
        : say({
            en: `${quote(cited)} lies past the end of the file, which has ${count(length, 'line')}. ${remedy}`,
            fr: `${quote(cited)} dépasse la fin du fichier, qui compte ${count(length, 'ligne')}. ${remedy}`
          })
      const failure = pastEnd ?? ({holds: false, certainty: 'likely', severity: 'warning', target: file} as const)
      yield {
        ...placed({...claim, text: cited}, failure),
        subject: cited.normalize('NFC'),
        fix: fix || undefined,
        message
      }
    }
  }
}
