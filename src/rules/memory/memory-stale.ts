import {findDates} from '../../convention/dates.js'
import {say} from '../../support/locale.js'
import type {Rule} from '../rule.js'
import {hermesMemory} from '../samples.js'
import {atEntry, entriesOf} from './entries.js'

const deadlineBefore =
  /(?:until|till|through|due|deadline|expires?|expiring|ends?|valid to|jusqu['’](?:au|à)|échéance|expire|avant le|d['’]ici|截止|直到|截至)(?: (?:is|on|by|le|the|au))*[ :：]*$/i
const deadlineAfter = /^\s?(?:까지|之前|为止|まで)/
const task =
  /^(?:[-*] )?(?:\[[ xX]\]|(?:todo|to do|à faire|next step|reminder|rappel|待办|할 일)\s?[:：]|penser à |TODO\b(?! (?:lists?|items?|comments?|apps?)\b)|(?:remember to|don['’]t forget to|still need to|need to) (?!always|never|use\b|(?:run|source|export|set|pass)\b.* (?:for|on|to|before)\b))/i
const oneDay =
  /\b(?:today|tomorrow|yesterday|tonight|this (?:morning|afternoon|week|session)|right now|currently (?:working|debugging|fixing|waiting|migrating)|half done|hier(?=,)|aujourd['’]hui|demain|ce matin|ce soir|cette semaine|en ce moment)\b(?!['’]s date)|今天|明天|昨天|本周|오늘|내일|어제/i
// "Always say what is planned for today" is a lasting rule that merely mentions a day.
const lasting =
  /\b(?:always|never|every|each|when(?:ever)?|prefers?|toujours|jamais|chaque|préfère|since|depuis)\b|总是|每|항상|매일/i

function passedDeadline(text: string, today: string): string | undefined {
  const deadlines = findDates(text).filter(({written}) => {
    const at = text.indexOf(written)
    return (
      deadlineBefore.test(text.slice(Math.max(0, at - 30), at)) || deadlineAfter.test(text.slice(at + written.length))
    )
  })
  return deadlines.length && deadlines.every(({iso}) => iso && iso < today) ? deadlines.at(-1)?.iso : undefined
}

export const memoryStale: Rule = {
  id: 'memory-stale',
  family: 'Memory',
  severity: 'warning',
  summary: 'an entry holds only until a date that has passed, or is a task or a one-day state',
  details: 'Second pass: drop the stale. Memory is paid for on every call, and nothing else purges it.',
  bad: {files: {[hermesMemory]: 'The staging cluster is frozen until 2026-01-15.\n'}},
  good: {files: {[hermesMemory]: 'The staging cluster is frozen every December.\n'}},
  *agent(view) {
    for (const entry of entriesOf(view)) {
      const text = entry.text.normalize('NFC')
      const deadline = passedDeadline(text, view.today)
      if (deadline && !/\b(?:since|depuis)\b/i.test(text))
        yield atEntry(
          entry,
          say({
            en: `This entry held only until ${deadline}. Drop it.`,
            fr: `Cette entrée ne valait que jusqu’au ${deadline}. Supprimez-la.`
          })
        )
      else if (task.test(text))
        yield atEntry(
          entry,
          say({
            en: "This entry is a task. Move it to the project's TODOS.md, or drop it.",
            fr: 'Cette entrée est une tâche. Déplacez-la dans le TODOS.md du projet, ou supprimez-la.'
          })
        )
      else if (oneDay.test(text.replace(/`[^`]*`|"[^"]*"|(?<=\w )Today/g, '')) && !lasting.test(text))
        yield atEntry(
          entry,
          say({
            en: 'This entry was true for a day. Drop it, or rewrite it as a lasting fact.',
            fr: 'Cette entrée n’était vraie qu’un jour. Supprimez-la, ou faites-en un fait durable.'
          })
        )
    }
  }
}
