import {ruleById} from './index.js'

const manual = 'https://github.com/fullya99/cloture-agent/blob/HEAD/docs/rules'

/** The rule's section in the manual. */
export function ruleUrl(id: string): string {
  const family = ruleById.get(id)?.family.toLowerCase()
  return family ? `${manual}/${family}.md#${id}` : `${manual}/README.md`
}
