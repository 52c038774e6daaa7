import {FenceTracker} from '../../markdown/fences.js'
import {linesOf} from '../../repo/docs.js'
import type {Doc, Repo} from '../../repo/repo.js'
import {weakMemoize} from '../../support/collections.js'
import {digest} from '../../support/hash.js'
import {say} from '../../support/locale.js'
import {nameOf} from '../../support/paths.js'
import {quote} from '../../support/text.js'
import {type Rule, skillFiles} from '../rule.js'
import {tidy, tidyPath} from '../samples.js'

const diagnostic =
  /^\s*(?:[\w.]{0,40}(?:error|exception|fatal|warning|panic)\b.{0,40}:|\[[\w :.-]{1,40}\] |at .*:\d|File ")/i

/** The lines that show what a program printed, or sample data. Nobody is told to go to a path in them. */
function quotedOutput(doc: Doc): Set<number> {
  const fence = new FenceTracker()
  const lines = new Set<number>()
  // JSON that starts a program is settings to copy.
  const isJsonData = !linesOf(doc).some((line) => /"(?:command|args)"/.test(line))
  let isTranscript = false
  for (const [index, line] of linesOf(doc).entries()) {
    if (fence.read(line))
      isTranscript = /[`~] ?(?:console|output|log)\s*$/.test(line) || (isJsonData && /json\s*$/.test(line))
    else if (fence.isInside && (isTranscript ? !/^\s*[$>%] /.test(line) : diagnostic.test(line))) lines.add(index + 1)
  }
  return lines
}

// In what `ssh host "…"` runs, and after `user@host:`, a home is the server's.
const remoteCommand = /\bssh (?:[^"'\s]+ )*[^-"'\s]\S* ["']|@[\w.-]+:\/$/

const containerFile = /(?:^|\/)(?:(?:Docker|Container)file[\w.-]*|(?:docker-)?compose[\w.-]*\.ya?ml)$/
// In a Compose file a volume's source, before the colon, is a path of the host.
const homeInContainer = /(?:^[A-Z]+ .*?|:)(\/home\/[\w.-]+)/gm

/** The homes of the accounts in this repository's containers, which are the same for everyone. */
const containerHomes = weakMemoize((tree: Repo['tree']) =>
  tree
    .deriveEach(tree.paths.matching(containerFile), 'homes', (text) =>
      Array.from(text.matchAll(homeInContainer), ([, home = '']) => digest(home))
    )
    .flat()
)

export const homePath: Rule = {
  id: 'home-path',
  family: 'Safety',
  severity: 'warning',
  summary: "a skill holds a real person's home path, for any user and system",
  details:
    "It gives away an account name, and works on one machine only. Stand-ins such as `/home/user` and `/home/runner` are fine, and so are a container's or a server's home, a program's quoted output and a sample of JSON.",
  bad: {files: {[tidyPath]: tidy('Save to /Users/build07/notes.')}},
  good: {files: {[tidyPath]: tidy('Save to ~/notes.')}},
  exception: 'secret',
  roles: skillFiles,
  *document(doc) {
    const {facts, skill = ''} = doc
    // A test's paths are made up.
    if (!facts.homePaths || /[./](?:test|eval)s?[./]/.test(doc.path.slice(skill.length))) return
    const output = quotedOutput(doc)
    for (const {home, line, column} of facts.homePaths) {
      // A skill about a product may name the account that the product runs under.
      if (output.has(line) || `-${nameOf(skill)}-`.includes(`-${nameOf(home)}-`)) continue
      if (remoteCommand.test(linesOf(doc)[line - 1]?.slice(0, column) ?? '')) continue
      if (containerHomes(doc.repo.tree).includes(digest(home))) continue
      // The message is posted in comments and logs, so it leaves the name out.
      const shown = quote(home.replace(/[^\\/]+$/, '…'))
      yield {
        line,
        column,
        subject: home,
        message: say({
          en: `${shown} is one person's home folder. Write \`~\`, or a path inside the skill.`,
          fr: `${shown} est le dossier personnel de quelqu’un. Écrivez \`~\`, ou un chemin interne au skill.`
        })
      }
    }
  }
}
