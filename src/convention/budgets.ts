/** Each pair is the size above which it warns, then the size above which it is an error. */
export interface Budget {
  lines: [number, number]
  characters?: [number, number]
  entries?: [number, number]
}

export const budgets = {
  map: {lines: [300, 400], characters: [30_000, 40_000]},
  zoneMap: {lines: [200, 250], characters: [20_000, 25_000]},
  todos: {lines: [200, 300], characters: [20_000, 30_000]},
  resume: {lines: [50, 80]},
  changelog: {lines: [1000, 1500], entries: [40, 60]},
  page: {lines: [250, 300]},
  instructions: {lines: [150, 200], characters: [40_000, 40_000]}
} satisfies Record<string, Budget>

/** The budget whose warning size in lines is `lines`, with every other size in proportion. */
export function scaled(budget: Budget, lines: number): Budget {
  const scale = ([warning, error]: [number, number]): [number, number] => [
    Math.round((warning * lines) / budget.lines[0]),
    Math.round((error * lines) / budget.lines[0])
  ]
  // A lower limit on lines is not meant to lower the others.
  const widen = (sizes: [number, number] | undefined): [number, number] | undefined =>
    sizes && lines > budget.lines[0] ? scale(sizes) : sizes
  return {lines: scale(budget.lines), characters: widen(budget.characters), entries: widen(budget.entries)}
}

export const entriesKeptByRotation = 30
