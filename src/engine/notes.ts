import type {Finding} from '../model.js'
import type {Repo} from '../repo/repo.js'
import {diskReader} from '../snapshot/disk.js'
import {unique} from '../support/collections.js'
import {readableText} from '../support/encoding.js'
import {say} from '../support/locale.js'
import {isWithin, shownFolder} from '../support/paths.js'
import {count, listed, quote} from '../support/text.js'
import type {Outcome} from './report.js'
import type {Workspace} from './workspace.js'

// The notes under a report: what was left out, and what to do about it.

export function notesFor({here, scope}: Workspace, repo: Repo, {convention, isGate, tolerated}: Outcome): string[] {
  const notes: string[] = []
  const child = !scope && here ? repo.levelOf(here) : undefined
  if (child?.parent)
    notes.push(
      say({
        en: `This checked the whole repository, not only ${quote(child.root)}. For that level alone, add \`--root\` with its folder.`,
        fr: `Tout le dépôt a été vérifié, pas seulement ${quote(child.root)}. Pour ce seul niveau, ajoutez \`--root\` suivi de son dossier.`
      })
    )
  if (isGate) return notes
  if (tolerated)
    notes.push(
      say({
        en: `The baseline tolerates ${count(tolerated, 'finding')}. \`cloture check --no-baseline\` shows all.`,
        fr: `La baseline tolère ${count(tolerated, 'problème')}. \`cloture check --no-baseline\` affiche tout.`
      })
    )
  if (
    convention !== 'off' &&
    !repo.levelOf(scope).adopted &&
    !repo.levels.some(({root, adopted}) => adopted && isWithin(root, scope))
  ) {
    notes.push(
      say({
        en: 'The convention is not adopted here, so its rules for the task list, changelog and docs did not run. `cloture init` lays it down.',
        fr: 'La convention n’est pas adoptée ici : ses règles sur les tâches, le journal et les fiches n’ont pas été appliquées. `cloture init` la met en place.'
      })
    )
  }
  return notes
}

/** A name that no rule reads must not look as if it had passed. */
export function unreadNotes({docs, tree}: Repo, only: readonly string[]): string[] {
  const unread = only.filter((named) => !docs.some(({path}) => isWithin(path, tree.realPath(named) ?? named)))
  const names = listed(unique(unread).map((path) => quote(shownFolder(path))))
  const note = say({
    en: `No rule reads ${names}. To have a document checked, list it under \`include\` in .cloture.json.`,
    fr: `Aucune règle ne lit ${names}. Pour faire vérifier un document, ajoutez-le à \`include\` dans .cloture.json.`
  })
  return unread.length ? [note] : []
}

/** After `--fix` or an edit, the index still holds the fault, and the advice would be the same again. */
export function unstagedNotes({root}: Workspace, {tree}: Repo, findings: readonly Finding[]): string[] {
  const read = diskReader(root)
  const paths = unique(findings.filter(({severity, line}) => severity === 'error' && line).map(({path}) => path))
  const edited = paths.filter((path) => {
    const content = read(tree.snapshot.storedPath(path))
    return Buffer.isBuffer(content) && readableText(content) !== tree.text(path)
  })
  return edited.length
    ? [
        say({
          en: `This checked what is staged. If your other edits to ${listed(edited.map(quote))} fix it, stage them with \`git add\`.`,
          fr: `C’est l’index qui a été vérifié. Si vos autres modifications de ${listed(edited.map(quote))} corrigent le problème, ajoutez-les avec \`git add\`.`
        })
      ]
    : []
}
