import {oneLine} from '../support/text.js'

/** A user's text as one line that cannot open a heading, a comment or a field of its own. */
export function asProse(text: string): string {
  return oneLine(text.replace(/\p{Cc}/gu, ' '))
    .replace(/<(?=!--)/g, '&lt;')
    .replace(/(\*\*|__)([^*_]{1,80})\1(?=\s?[:：])|(?:\*\*|__)([^*_]{1,80}[:：]\s?)(?:\*\*|__)/g, '$2$3')
}
