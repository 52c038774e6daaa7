const minLength = 20
const inWord = Uint8Array.from({length: 128}, (_, code) => Number(/[\w+/=.-]/.test(String.fromCharCode(code))))

/**
 * The unbroken runs that are long enough to be a token, one a line. They are a small part of any text.
 * Looking at the last character of a would-be run first skips most of the others, which no pattern does.
 */
export function longWords(text: string): string {
  const isInWord = (at: number): boolean => {
    const code = text.charCodeAt(at)
    return code < 128 && inWord[code] === 1
  }
  let words = ''
  for (let start = 0; start + minLength <= text.length;) {
    let at = start + minLength - 1
    while (at >= start && isInWord(at)) at -= 1
    if (at < start) {
      for (at = start + minLength; at < text.length && isInWord(at);) at += 1
      words += `${text.slice(start, at)}\n`
    }
    start = at + 1
  }
  return words
}
