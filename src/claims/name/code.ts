// What a file of code says, by patterns that suit most languages. No parser is needed to see that a name is gone.
import {isOutput, isTestOrDemo, isVendored} from '../../documents/set-aside.js'
import {isBinaryAsset, isSourceFile} from '../../support/file-kinds.js'
import {isMarkdown} from '../../support/paths.js'

const notCode = /\.(?:txt|rst|log|csv|jsonl)$/

/** The files in which a name is looked for: sources, scripts and settings. */
export function isSearched(path: string): boolean {
  const isData = notCode.test(path) || (isTestOrDemo(path) && !isSourceFile(path))
  return !(isMarkdown(path) || isBinaryAsset(path) || isData || isOutput(path) || isVendored(path))
}

/** A name counts as this repository's own only if such a file defines it. */
export const isProductCode = (path: string): boolean => isSourceFile(path) && isSearched(path) && !isTestOrDemo(path)

const comment = /(?:^|[ \t;)])(?:\/\/|#[ \t#]|-- ).*|^[ \t]*\*[ \t].*|\/\*\*? .{0,300}?\*\/|<!--.{0,300}?-->/gm
/** A comment or a docstring that opens its line and may run over several. One that never closes captures nothing. */
const blockComment = /^[ \t]*\/\*[\s*](?:[^]*?(\*\/)|[^]*)|(?<=:\r?\n|(?<![^]))[ \t]*"""[^]*?(""")/gm

export const withoutBlockComments = (text: string): string =>
  text.replace(blockComment, (found, end?: string, quotes?: string) => ((end ?? quotes) ? '' : found))

export const withoutComments = (text: string): string => withoutBlockComments(text).replace(comment, '')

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
  /(?:\b(?:function\*?|def(?:p|module|ine)?|fn|func(?: \([^()\n]{0,80}\))?|fun|class|interface|struct|enum|trait|record|object|const|let|var|val|package|namespace|module)|macro_rules!) +(?:self\.)?([\w.]+)(?![\w.]| from| = (?:await )?(?:require|import)\()/g,
  /\btype +(\w+)(?: *[=<]| +(?!as |from )\w)/g,
  // A member. The last name on a type's line is one that it inherits.
  /^[ \t]*(?:public|private|protected|internal)\b(?![a-z ]{0,30} (?:class|interface|enum) )[\w <>[\],.?]{0,200} (\w+) *[(=;{]/gm,
  // A method or a function that no keyword announces. One that overrides another is its library's.
  /^[ \t]*(?!override\b)(?:[\w<>*]{1,40} \*?){0,4}(\w+)\([^()\n]{0,200}\)(?:: [^=;{\n]{1,80})? ?\{[ }]*$/gm,
  /^[ \t]*(?:(?:pub )?static )?([A-Z][A-Z\d_]+) *(?::[^=\n]{1,80})?=(?!=|>)/gm,
  /^\t([A-Z]\w+) +(?:\w+ +)?= /gm,
  // A variable of the environment, and a key that is spelt out.
  /env\w{0,20}(?:\.|[.:!\w]{0,10}[([]["'])([A-Z][A-Z\d_]+)(?![\w(])/gi,
  /\b([A-Z][A-Z\d_]+)(?=[^{}\n]{0,200}\} = (?:process\.)?env\b)/g,
  /\$\{([A-Z][A-Z\d_]+):[-?=]/g,
  /(?:config|settings)[.\w]{0,20}[([]["'](\w+)["']/gi,
  /["']([a-z][\w-]*(?:\.[a-z][\w-]*)+)(?:\.[{%$][^"'\n]{0,40})?["']/g
]
const flagDefinitions = [
  /(?:flag|option|argument|long)[^"'\n]{0,60}["'](?:-\w, *|-\w["'], *["'])?(?:--)?([a-z]+(?:-[a-z\d]+)+)["' ]/gi,
  // Read by hand.
  /^[ \t]*(?:-\w ?\| ?)?--([a-z]+(?:-[a-z\d]+)+)(?:=\*)?(?: ?\| ?-\w)?\)[ \t]*(?:$|\w+=|shift\b)/gm,
  /(?:\barg[sv]\.includes\(|\bcase |== )["']--([a-z]+(?:-[a-z\d]+)+)["']/g
]

export function namesDefinedIn(text: string): Set<string> {
  const code = withoutComments(text)
  const captured = (pattern: RegExp): string[] => Array.from(code.matchAll(pattern), ([, name = '']) => name)
  return new Set([...definitions.flatMap(captured), ...flagDefinitions.flatMap(captured).map((name) => `--${name}`)])
}

/** A parser of arguments may derive `--dry-run` from `dry_run` or `dryRun`. */
export function spellingsOf(name: string): string[] {
  if (!name.startsWith('--')) return [name]
  const plain = name.slice(2).replace(/^no-/, '')
  return [plain, plain.replaceAll('-', '_'), plain.replace(/-(.)/g, (_, next: string) => next.toUpperCase())]
}
