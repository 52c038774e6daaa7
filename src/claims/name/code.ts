// What a file of code says, by patterns that suit most languages. No parser is needed to see that a name is gone.
import {isVendored} from '../../documents/set-aside.js'
import {isBinaryAsset, isSourceFile} from '../../support/file-kinds.js'
import {isMarkdown} from '../../support/paths.js'

const testPath = /(?:^|[/._-])(?:tests?|specs?|e2e|__\w+__|mocks?|examples?|bench\w*)(?:[/._-]|$)|Tests?[./]/
const generated = /(?:^|\/)dist\/|(?:[.-]lock\.\w+|\.(?:lockb?|sum|snap|map|min\.\w+|txt|rst|log|csv|jsonl))$/

/** The files in which a name is looked for: sources, scripts and settings. */
export function isSearched(path: string): boolean {
  const isData = testPath.test(path) && !isSourceFile(path)
  return !(isMarkdown(path) || isBinaryAsset(path) || isData || generated.test(path) || isVendored(path))
}

/** A name counts as this repository's own only if such a file defines it. */
export const isProductCode = (path: string): boolean => isSourceFile(path) && isSearched(path) && !testPath.test(path)

const comment = /(?:^|[ \t;])(?:\/\/|#[ \t#]|-- ).*|^[ \t]*\*[ \t].*|\/\*\*? .*\*\//gm
export const withoutComments = (text: string): string => text.replace(comment, '')

const word = /[A-Za-z_$][\w$]{0,200}(?:[.-][\w$]{1,200}){0,20}/g

/** Each identifier outside comments, and each run of them that dots or dashes join. */
export function wordsIn(text: string): Set<string> {
  const words = new Set(withoutComments(text).match(word))
  // The loop also visits what it adds.
  for (const joined of words) {
    const cut = joined.includes('.') ? joined.lastIndexOf('.') : joined.lastIndexOf('-')
    if (cut > 0) words.add(joined.slice(0, cut)).add(joined.slice(cut + 1))
  }
  return words
}

const definitions = [
  /\b(?:function\*?|def|fn|func(?: \([^()\n]{0,80}\))?|fun|class|interface|struct|enum|trait|record|object|const|let|var|val|package|namespace) +([\w.]+)(?![\w.]| from)/g,
  /\btype +(\w+)(?: *[=<]| +(?!as |from )\w)/g,
  /^[ \t]*(?:public|private|protected|internal)\b[\w <>[\],.?]{0,200} (\w+) *[(=;{]/gm,
  /^([A-Z][A-Z\d_]+) *(?::[^=\n]{1,80})?=/gm,
  // A variable of the environment, and a key that is spelt out.
  /env\w{0,10}(?:\.|[.:\w]{0,10}[([]["'])([A-Z][A-Z\d_]+)/gi,
  /["']([a-z][\w-]*(?:\.[a-z][\w-]*)+)(?:\.[{%$][^"'\n]{0,40})?["']/g
]
const flagDefinition =
  /(?:flag|option|argument|long)[^"'\n]{0,60}["'](?:-\w, *|-\w["'], *["'])?(?:--)?([a-z]+(?:-[a-z\d]+)+)["' ]/gi

export function namesDefinedIn(text: string): Set<string> {
  const code = withoutComments(text)
  const captured = (pattern: RegExp): string[] => Array.from(code.matchAll(pattern), ([, name = '']) => name)
  return new Set([...definitions.flatMap(captured), ...captured(flagDefinition).map((name) => `--${name}`)])
}

/** A parser of arguments may derive `--dry-run` from `dry_run` or `dryRun`. */
export function spellingsOf(name: string): string[] {
  if (!name.startsWith('--')) return [name]
  const plain = name.slice(2).replace(/^no-/, '')
  return [plain, plain.replaceAll('-', '_'), plain.replace(/-(.)/g, (_, next: string) => next.toUpperCase())]
}
