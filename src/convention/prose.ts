import {oneLine} from '../support/text.js'

const fieldLabel = /(\*\*|__)([^*_]{1,80})\1(?=\s?[:：])|(?:\*\*|__)([^*_]{1,80}[:：]\s?)(?:\*\*|__)/g

/** A user's text as one line that cannot open a heading, a comment or a field, or pass for a placeholder. */
export function asProse(text: string): string {
  const disarm = (part: string): string =>
    part.replaceAll('<!--', '&lt;!--').replaceAll('{{', '{\\{').replace(fieldLabel, '$2$3')
  // Code spans are text already.
  const parts = oneLine(text.replace(/\p{Cc}/gu, ' ')).split(/((?<![`\\])`[^`]+`(?!`))/)
  return parts
    .map((part, index) => (index % 2 ? part : disarm(part)))
    .join('')
    .replace(/^<(?!\w+:)/, '\\<')
}
