/** With the characters that a CI runner or a terminal would act on written as escapes. */
export function formatJson(value: unknown): string {
  const escape = (char: string): string => `\\u${char.charCodeAt(0).toString(16).padStart(4, '0')}`
  return `${JSON.stringify(value, undefined, 2).replace(/#(?=#\[)|[\x7f-\x9f\u2028-\u202e\u2066-\u2069]|\udb40[\udc00-\udc7f]/g, (found) => found.split('').map(escape).join(''))}\n`
}
