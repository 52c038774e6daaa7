// Paths inside a repository: always `/`, never a leading or trailing one, and '' for the root.

export function parentOf(path: string): string {
  return path.slice(0, Math.max(0, path.lastIndexOf('/')))
}

export function nameOf(path: string): string {
  return path.slice(path.lastIndexOf('/') + 1)
}

/** Lower case, without the dot. A dotfile such as `.env` has none. */
export function extensionOf(path: string): string {
  const dot = path.lastIndexOf('.')
  return dot > path.lastIndexOf('/') + 1 ? path.slice(dot + 1).toLowerCase() : ''
}

export function childOf(folder: string, name: string): string {
  return folder && name ? `${folder}/${name}` : folder || name
}

/** Follows `.` and `..` from a folder. Undefined when the result leaves the repository. */
export function resolveFrom(folder: string, written: string): string | undefined {
  if (!/(?:^|\/)\.{0,2}(?:\/|$)/.test(written)) return childOf(folder, written)
  const parts = folder ? folder.split('/') : []
  for (const part of written.split('/')) {
    if (part === '..') {
      if (parts.pop() === undefined) return undefined
    } else if (part && part !== '.') parts.push(part)
  }
  return parts.join('/')
}

/** True for the folder itself too. */
export function isWithin(path: string, folder: string): boolean {
  return !folder || (path.startsWith(folder) && (path.length === folder.length || path[folder.length] === '/'))
}

export function relativeTo(folder: string, path: string): string {
  if (isWithin(path, folder)) return folder ? path.slice(folder.length + 1) : path
  return childOf('..', relativeTo(parentOf(folder), path))
}

/** The folders above a path, nearest first, ending with the root. */
export function ancestorsOf(path: string): string[] {
  const folders: string[] = []
  for (let folder = path; folder;) folders.push((folder = parentOf(folder)))
  return folders
}

/** The path itself, and then the folders above it. */
export function withAncestors(path: string): string[] {
  return [path, ...ancestorsOf(path)]
}

/** For sorting: the shallowest first. */
export function byDepth(left: string, right: string): number {
  return left.split('/').length - right.split('/').length
}

export function shownFolder(folder: string): string {
  return folder || '.'
}

export function isMarkdown(path: string): boolean {
  return /\.(?:md|markdown|mdx|mdc)$/i.test(path)
}

/** A path as the target of a Markdown link. */
export function linkTarget(path: string): string {
  return path.replace(/[%\s()<>#?|]/g, (char) =>
    char === '(' ? '%28' : char === ')' ? '%29' : encodeURIComponent(char)
  )
}
