import type {Command} from './command.js'

export function columns(rows: readonly (readonly string[])[], indent = '  '): string[] {
  const widthOf = (column: number): number =>
    rows.reduce((widest, row) => Math.max(widest, row[column]?.length ?? 0), 0)
  const widths = rows[0]?.map((_, column) => widthOf(column)) ?? []
  return rows.map(
    (row) =>
      indent +
      row
        .map((cell, column) => cell.padEnd(widths[column] ?? 0))
        .join('  ')
        .trimEnd()
  )
}

export function overview(commands: [name: string, summary: string][]): string {
  return [
    'cloture keeps the files that coding agents trust true.',
    '',
    'Usage: cloture [COMMAND] [OPTIONS]',
    '',
    ...columns(commands),
    '',
    '`cloture COMMAND --help` lists its options, and `cloture --version` prints the version.',
    'Exit 0: nothing blocks. Exit 1: something does. Exit 2: it could not do the job.',
    ''
  ].join('\n')
}

export function commandHelp(name: string, summary: string, {operands, options, notes}: Command): string {
  const rows = Object.entries(options).map(([flag, {value, choices, help}]) => [
    `--${flag} ${value ?? choices?.join('|') ?? ''}`,
    help
  ])
  const usage = ['Usage: cloture', name, operands?.name, '[OPTIONS]'].filter(Boolean).join(' ')
  return [`${summary}.`, '', usage, '', ...columns(rows), ...(notes ? ['', notes] : []), ''].join('\n')
}
