import {type Message, say} from '../../support/locale.js'
import {listed, quote} from '../../support/text.js'
import type {ScopeFault, When} from '../../documents/attachment.js'

const effects: Record<When, Message> = {
  always: {en: 'loads this rule always', fr: 'charge toujours cette règle'},
  globs: {en: 'may lose the scope of this rule', fr: 'peut perdre la portée de cette règle'},
  described: {en: 'does not attach this rule to any file', fr: 'n’attache cette règle à aucun fichier'},
  'by-hand': {en: 'loads this rule only when asked to', fr: 'ne charge cette règle que sur demande'},
  never: {en: 'never loads this rule', fr: 'ne charge jamais cette règle'}
}

function explain({kind, key = '', needs = ''}: ScopeFault, scopeKey: string): [cause: Message, remedy: Message] {
  const [given, wanted, right] = [key, needs, scopeKey].map(quote)
  const choices = (or: string): string => listed(needs.split(', ').map(quote), 9, or)
  switch (kind) {
    case 'late':
      return [
        {en: 'its front matter is not the first thing in the file', fr: 'son front matter n’ouvre pas le fichier'},
        {en: 'Put `---` on the first line.', fr: 'Placez `---` sur la première ligne.'}
      ]
    case 'unclosed':
      return [
        {en: 'its front matter is never closed', fr: 'son front matter n’est jamais fermé'},
        {en: 'End it with a `---` line.', fr: 'Terminez-le par une ligne `---`.'}
      ]
    case 'invalid':
      return [
        {en: 'this line is not valid YAML', fr: 'cette ligne n’est pas du YAML valide'},
        {
          en: 'Quote each value, and write globs as a list.',
          fr: 'Mettez chaque valeur entre guillemets, et les motifs en liste.'
        }
      ]
    case 'tab':
      return [
        {en: 'YAML forbids a tab as an indent', fr: 'YAML interdit d’indenter par une tabulation'},
        {en: 'Indent with spaces.', fr: 'Indentez avec des espaces.'}
      ]
    case 'wrong-key':
      return [
        {en: `it does not know the key ${given}`, fr: `il ne connaît pas la clé ${given}`},
        {en: `Write ${right}.`, fr: `Écrivez ${right}.`}
      ]
    case 'empty':
      return [
        {en: `${right} is an empty list`, fr: `${right} est une liste vide`},
        {en: 'List its globs, or remove the key.', fr: 'Indiquez ses motifs, ou retirez la clé.'}
      ]
    case 'lacks':
      return [
        {en: `${given} needs ${wanted}`, fr: `${given} exige ${wanted}`},
        {en: 'Add it.', fr: 'Ajoutez cette clé.'}
      ]
    case 'unknown-value':
      return [
        {en: `it does not know this value of ${given}`, fr: `il ne connaît pas cette valeur de ${given}`},
        {en: `Write ${choices('or')}.`, fr: `Écrivez ${choices('ou')}.`}
      ]
  }
}

/** What an agent does with a rule whose front matter is at fault, and the remedy. */
export function describeScopeFault(agent: string, when: When, fault: ScopeFault, scopeKey: string): string {
  const [cause, remedy] = explain(fault, scopeKey)
  const effect = say(effects[when])
  return say({
    en: `${agent} ${effect}, because ${cause.en}. ${remedy.en}`,
    fr: `${agent} ${effect}, car ${cause.fr}. ${remedy.fr}`
  })
}
