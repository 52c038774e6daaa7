const mebibyte = 1024 * 1024

/** Past one of these a file is refused at once. docs/performance.md lists them. */
export const limits = {
  fileBytes: 16 * mebibyte,
  markdownBytes: 4 * mebibyte,
  lineLength: 100_000,
  nesting: 100,
  inputBytes: mebibyte,
  /** Past this many files of code, a name that is cited without its file is checked only when a change removes it. */
  filesSearched: 2000,
  /** Of a change's files of code, this many are asked which names they lost. */
  filesChanged: 500
}

export function inMebibytes(bytes: number): string {
  return `${bytes / mebibyte} MiB`
}
