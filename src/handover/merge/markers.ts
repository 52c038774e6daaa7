import {diffArrays} from 'diff'

/** A text as it reads when every conflict is settled for the current branch, and when for the one brought in. */
export interface Readings {
  ours: string
  theirs: string
}

export const isMarker = (line: string): boolean => /^(?:[<|>]{7,}(?: |$)|={7,}$)/.test(line)

export function readingsOf(lines: readonly string[]): Readings {
  const sides = {ours: [] as string[], theirs: [] as string[]}
  let last = '>'
  for (const line of lines) {
    // Outside a conflict, a row of `=` underlines a heading.
    if (isMarker(line) && (last !== '>' || line.startsWith('<'))) last = line.charAt(0)
    else {
      if ('<>'.includes(last)) sides.ours.push(line)
      if ('=>'.includes(last)) sides.theirs.push(line)
    }
  }
  return {ours: sides.ours.join('\n'), theirs: sides.theirs.join('\n')}
}

/** One text, with markers wherever the two differ. They are labelled as in `marked`, which git wrote. */
export function withMarkers({ours, theirs}: Readings, marked: readonly string[]): string {
  const marker = (sign: string, label: string): string =>
    marked.find((line) => line.startsWith(sign) && isMarker(line)) ?? `${sign.repeat(7)} ${label}`
  const [start, end] = [marker('<', 'ours'), marker('>', 'theirs')]
  const hunks = diffArrays(ours.split('\n'), theirs.split('\n'))
  return hunks
    .flatMap(({value, added, removed}, at) => {
      if (removed) return [start, ...value, '=======', ...(hunks[at + 1]?.added ? [] : [end])]
      return added ? [...(hunks[at - 1]?.removed ? [] : [start, '=======']), ...value, end] : value
    })
    .join('\n')
}
