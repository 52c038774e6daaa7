import {parentOf} from '../support/paths.js'

export interface LinkTarget {
  /** Decoded and composed. Empty for a link within the page. */
  file: string
  fragment: string
}

function decoded(text: string): string {
  if (/^[\w./-]*$/.test(text)) return text
  try {
    return decodeURIComponent(text).normalize('NFC')
  } catch {
    return text.normalize('NFC')
  }
}

/** Undefined for a target that leaves the repository by its form: a URL, a mail address, another host. */
export function splitTarget(target: string): LinkTarget | undefined {
  if (!target || /^(?:[a-z][a-z\d+.-]*:(?!\d+(?:-\d+)?$)|\/\/|www\.)/i.test(target)) return undefined
  const hash = target.indexOf('#')
  const [file = ''] = (hash < 0 ? target : target.slice(0, hash)).split('?', 1)
  return {file: decoded(file), fragment: hash < 0 ? '' : decoded(target.slice(hash + 1))}
}

/** As `splitTarget`, for a document that an agent reads, where Cursor's `mdc:a.ts` and an editor's `a.ts:12` name a file too. */
export function splitAgentTarget(target: string): LinkTarget | undefined {
  return splitTarget(target.replace(/^mdc:|:\d+(?:[-:]\d+)?$/g, ''))
}

/** The folder that a link in a page starts from: the project's for `mdc:`, the root for `/`, or else the page's own. */
export function linkStart(target: string, page: string, project: string): string {
  return target.startsWith('mdc:') ? project : target.startsWith('/') ? '' : parentOf(page)
}
