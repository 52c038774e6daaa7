import type {Doc, Repo} from '../repo/repo.js'
import {memoized, weakMemoize} from '../support/collections.js'
import {isBinaryAsset} from '../support/file-kinds.js'
import {type Message, say} from '../support/locale.js'
import {quote} from '../support/text.js'
import {type AgentId, agents} from './agents.js'
import type {LoadFault} from './faults.js'
import {type Import, type Obstacle, importsOf} from './imports.js'
import {isInUse, takes} from './usage.js'
import {locate} from './match.js'

/** An import whose file is there, and does not load. */
export interface BlockedImport extends LoadFault {
  target: string
  quoted: boolean
}

/** What a document imports for one agent, or tries to. */
export function importsFor(agent: AgentId, {repo, path, kind, facts}: Doc): Import[] {
  return importsOf(repo.tree, agent, {path, base: kind?.base(path) ?? '', mentions: facts.mentions ?? []})
}

type Explanation = Record<'cause' | 'remedy', Message>

const outside = (en: string, fr: string): Explanation => ({
  cause: {en: `it stands in ${en}`, fr: `il se trouve dans ${fr}`},
  remedy: {en: 'Move it into the text.', fr: 'Déplacez-le dans le texte.'}
})

const explanations: Partial<Record<Obstacle | 'depth', Explanation>> = {
  punctuation: {
    cause: {en: 'punctuation touches it', fr: 'une ponctuation le touche'},
    remedy: {en: 'Leave a space on each side.', fr: 'Laissez une espace de chaque côté.'}
  },
  space: {
    cause: {en: 'its path ends at the first space', fr: 'son chemin s’arrête à la première espace'},
    remedy: {en: 'Rename the file without spaces.', fr: 'Renommez le fichier sans espaces.'}
  },
  'first-letter': {
    cause: {en: 'its first letter is not ASCII', fr: 'sa première lettre n’est pas ASCII'},
    remedy: {en: 'Start the path with `./`.', fr: 'Commencez le chemin par `./`.'}
  },
  folder: {
    cause: {en: 'it is a folder', fr: 'c’est un dossier'},
    remedy: {en: 'Import each of its files.', fr: 'Importez chacun de ses fichiers.'}
  },
  code: {
    cause: {en: 'it stands in backticks', fr: 'il est entre accents graves'},
    remedy: {en: 'Remove them, or the `@`.', fr: 'Retirez-les, ou retirez le `@`.'}
  },
  'open-fence': {
    cause: {en: 'a code fence above it is never closed', fr: 'un bloc de code ouvert plus haut n’est jamais fermé'},
    remedy: {
      en: 'Close it. A fence that holds another needs more backticks.',
      fr: 'Fermez-le. Un bloc qui en contient un autre demande plus d’accents graves.'
    }
  },
  fence: outside('a code block', 'un bloc de code'),
  indented: outside('an indented code block', 'un bloc de code indenté'),
  html: {
    ...outside('an HTML block', 'un bloc HTML'),
    remedy: {en: 'Leave a blank line around it.', fr: 'Entourez-le de lignes vides.'}
  },
  depth: {
    cause: {en: 'it is one hop too deep', fr: 'il dépasse la profondeur d’import permise'},
    remedy: {en: 'Import it from a file higher up.', fr: 'Importez-le depuis un fichier moins profond.'}
  }
}

/** Code is how one names a file without importing it, so only a line that says nothing else was meant to load. */
const isQuoted = ({obstacle}: Import): boolean => obstacle === 'code' || obstacle === 'fence' || obstacle === 'indented'

/** For each agent, the files that it loads whole in some folder, and all that those import. */
const reachedIn = weakMemoize((repo: Repo) =>
  memoized((agent: AgentId): Set<Doc> => {
    const own = locate(repo.tree).filter(
      (located) => located.kind.role === 'instructions' && takes(repo.tree, agent, located)
    )
    const reached = new Set(own.flatMap(({path}) => repo.doc(path) ?? []))
    for (const doc of reached) {
      for (const {path, obstacle} of doc.hopsLeft?.[agent] ? importsFor(agent, doc) : []) {
        const imported = obstacle ? undefined : repo.doc(path)
        if (imported) reached.add(imported)
      }
    }
    return reached
  })
)

export function isLoaded(agent: AgentId, repo: Repo, path: string): boolean {
  return reachedIn(repo)(agent).has(repo.doc(path) as Doc)
}

/** Only these two agents' imports are known well enough to say that one fails. */
export function blockedImports(doc: Doc): BlockedImport[] {
  const {repo, path, hopsLeft, facts} = doc
  if (!hopsLeft || !facts.mentions || doc.kind?.about === 'user-project') return []
  const found = new Map<string, BlockedImport>()
  for (const agent of ['claude', 'gemini'] as const) {
    const hops = hopsLeft[agent]
    if (hops === undefined || !isInUse(repo.tree, agent)) continue
    for (const each of importsFor(agent, doc)) {
      const reason = each.obstacle ?? (hops ? undefined : 'depth')
      const explanation = reason && explanations[reason]
      if (!explanation || found.has(each.path) || isBinaryAsset(each.path) || (isQuoted(each) && !each.mention.alone))
        continue
      if (!isLoaded(agent, repo, path) || isLoaded(agent, repo, each.path)) continue
      const [name, written, cause] = [agents[agent].name, quote(`@${each.written}`), say(explanation.cause)]
      found.set(each.path, {
        path,
        agent,
        line: each.mention.line,
        column: each.mention.column,
        subject: each.written,
        target: each.path,
        quoted: isQuoted(each),
        why: say({
          en: `${name} does not load ${written}, because ${cause}.`,
          fr: `${name} ne charge pas l’import ${written}, car ${cause}.`
        }),
        remedy: say(explanation.remedy)
      })
    }
  }
  return [...found.values()]
}
