import {formatArchiveHeader, isVoidReason, noReplacement, saysNone} from '../convention/archive-header.js'
import {asProse} from '../convention/prose.js'
import {docsRole} from '../documents/roles.js'
import {splitTarget} from '../markdown/link-target.js'
import {linksIn} from '../markdown/links.js'
import {parseMarkdown} from '../markdown/parse.js'
import {describeRefusal, refusalOf} from '../markdown/refusal.js'
import type {Edit} from '../model.js'
import {isArchived, languageOf} from '../repo/docs.js'
import type {Repo} from '../repo/repo.js'
import {describeKind} from '../secrets/kinds.js'
import {scanSecrets} from '../secrets/scan.js'
import {readableText} from '../support/encoding.js'
import {UserError} from '../support/errors.js'
import {say} from '../support/locale.js'
import {isMarkdown, linkTarget, parentOf, relativeTo, resolveFrom} from '../support/paths.js'
import {listed, quote} from '../support/text.js'
import type {Draft} from '../write/draft.js'
import type {TextFile} from '../write/text-file.js'
import {indexArchived, requireArchives} from './archive-index.js'
import {unlist} from './citations.js'
import {type Outcome, type MaintenanceOptions, maintain} from './maintain.js'
import {pathArgument, requireAdopted, requireCommittable} from './requirements.js'

export interface ArchiveOptions extends MaintenanceOptions {
  path: string
  reason: string
  replacedBy?: string
}

export function archive(options: ArchiveOptions): Promise<Outcome> {
  return maintain(options, `archive ${options.path}`, async ({workspace, repo, draft}) => {
    const path = pathArgument(workspace, options.path)
    const level = requireAdopted(repo.levelOf(path))
    const language = languageOf(repo, level)
    const [origin, reason] = [relativeTo(level.root, path), asProse(options.reason)]
    const location = `${requireArchives(level)}/${options.date.slice(0, 7)}/${origin}`
    await refuseUnfit(repo, draft, path, reason)
    requireCommittable(repo, location)

    const successor =
      options.replacedBy && !saysNone(options.replacedBy) ? pathArgument(workspace, options.replacedBy) : undefined
    if (successor === path)
      throw new UserError(
        say({
          en: 'A file cannot replace itself. Name another, or leave out `--replaced-by`.',
          fr: 'Un fichier ne peut pas se remplacer lui-même. Indiquez-en un autre, ou omettez `--replaced-by`.'
        })
      )
    const unwritable = [location, successor].find((name) => name && /[`\p{Cc}]/u.test(name))
    if (unwritable)
      throw new UserError(
        say({
          en: `A header cannot name ${quote(unwritable)}: it holds a backtick or a control character. Rename the file first.`,
          fr: `Un en-tête ne peut pas citer ${quote(unwritable)} : ce nom contient un accent grave ou un caractère de contrôle. Renommez d’abord le fichier.`
        })
      )
    const replacedBy = successor === undefined ? noReplacement(language) : `\`${relativeTo(level.root, successor)}\``
    const values = {date: options.date, origin, location, reason, replacedBy}

    const isTracked = workspace.repository !== undefined && !repo.history.isUntracked(path)
    draft.move(path, location, isTracked)
    if (isMarkdown(path)) retire(draft.open(location), path, location, formatArchiveHeader(values, language))
    indexArchived(draft, repo, level, [values])
    const citing = unlist(draft, repo, path)
    return [
      say({en: `Archived ${path} as ${location}.`, fr: `${path} est archivé sous ${location}.`}),
      ...(citing.length
        ? [
            say({
              en: `Still cited by ${listed(citing, 50)}. Update those before you commit.`,
              fr: `Encore cité par ${listed(citing, 50)}. Mettez ces passages à jour avant de commiter.`
            })
          ]
        : []),
      ...(isTracked
        ? [
            say({
              en: 'Git has staged only the move. Add the files above before you commit.',
              fr: 'Git n’a indexé que le déplacement. Ajoutez les fichiers ci-dessus avant de commiter.'
            })
          ]
        : [])
    ]
  })
}

async function refuseUnfit(repo: Repo, draft: Draft, path: string, reason: string): Promise<void> {
  const refuse = (why: string): never => {
    throw new UserError(
      say({en: `Cannot archive ${quote(path)}: ${why}`, fr: `Impossible d’archiver ${quote(path)} : ${why}`})
    )
  }
  const roles = repo.doc(path)?.roles ?? []
  if (repo.tree.fileAt(path) !== path)
    refuse(
      say({
        en: 'it is a folder, a link or a git-ignored file. Archive the files themselves, one by one.',
        fr: 'c’est un dossier, un lien ou un fichier ignoré par git. Archivez les fichiers eux-mêmes, un par un.'
      })
    )
  if (roles.some((role) => ['map', 'todos', 'changelog'].includes(role)))
    refuse(
      say({
        en: 'it is a pillar. Rewrite it, or run `cloture rotate` for the changelog.',
        fr: 'c’est un pilier. Réécrivez-le ou, pour le journal, lancez `cloture rotate`.'
      })
    )
  if (docsRole(repo.levelOf(path), path) === 'adr')
    refuse(
      say({
        en: 'an ADR stays where it is. Mark it as superseded or deprecated.',
        fr: 'un ADR reste en place. Marquez-le comme remplacé ou déprécié.'
      })
    )
  if (isArchived(repo, path)) refuse(say({en: 'it is in the archives already.', fr: 'il est déjà dans les archives.'}))
  if (roles.includes('docs-index') && parentOf(path) === repo.levelOf(path).docs)
    refuse(
      say({
        en: 'it is the docs index. Rewrite it instead.',
        fr: 'c’est l’index de la documentation. Réécrivez-le plutôt.'
      })
    )
  if (
    roles.includes('docs-index') &&
    repo.tree.paths.someUnder(parentOf(path), (other) => repo.doc(other)?.roles.includes('page'))
  )
    refuse(
      say({
        en: 'it is the index of pages that stay. Archive those first.',
        fr: 'c’est l’index de fiches qui restent. Archivez-les d’abord.'
      })
    )
  if (isVoidReason(reason))
    refuse(
      say({
        en: 'the reason says nothing that can be checked. Say what changed, such as "the host closed its FTP service".',
        fr: 'la raison ne dit rien de vérifiable. Dites ce qui a changé, par exemple « l’hébergeur a fermé son service FTP ».'
      })
    )
  if ((await scanSecrets(reason)).secrets.length)
    refuse(
      say({
        en: 'the reason holds a secret. Say where it is kept, not what it is.',
        fr: 'la raison contient un secret. Dites où il est rangé, pas ce qu’il vaut.'
      })
    )
  const bytes = draft.read(path)
  const [secret] = (await scanSecrets(readableText(bytes) ?? bytes.toString('latin1'))).secrets
  if (secret)
    refuse(
      say({
        en: `line ${secret.line} holds ${secret.kind}. Remove it and revoke it first.`,
        fr: `la ligne ${secret.line} contient un secret (${describeKind(secret.kind)}). Commencez par le retirer et le révoquer.`
      })
    )
  const refusal = isMarkdown(path) ? refusalOf(readableText(bytes) ?? '') : undefined
  if (refusal) refuse(describeRefusal(refusal))
}

/** Points its relative links back to where they led, and puts the header on top. */
function retire(file: TextFile, from: string, to: string, header: string): void {
  const outline = parseMarkdown(file.text)
  const edits = outline.blocks
    .flatMap((block) => linksIn(block, outline.lines))
    .flatMap(({target, line, column}): Edit[] => {
      const written = splitTarget(target)?.file
      const meant = written && !written.startsWith('/') ? resolveFrom(parentOf(from), written) : undefined
      if (!written || meant === undefined) return []
      const relative = relativeTo(parentOf(to), meant === from ? to : meant) + (written.endsWith('/') ? '/' : '')
      const [remove = ''] = target.split(/[#?]/, 1)
      // A target with escapes is not spelt as it reads, so it stays, behind the way back to its old folder.
      return outline.lines[line - 1]?.startsWith(remove, column - 1)
        ? [{path: to, line, column, remove, insert: linkTarget(relative)}]
        : [{path: to, line, column, remove: '', insert: `${linkTarget(relativeTo(parentOf(to), parentOf(from)))}/`}]
    })
  file.apply(edits)
  // The rule keeps the page's own opening quote from reading as part of the header.
  file.insertBlock(outline.bodyStart + 1, `${header}\n\n---`)
}
