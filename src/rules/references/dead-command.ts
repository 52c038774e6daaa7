import type {CommandClaim} from '../../facts/claims/claims.js'
import {writtenAt} from '../../history/written.js'
import {defines, isManifestOf, kindOf, manifestsOf, taskReaders} from '../../repo/manifests.js'
import {basesOf} from '../../repo/references/bases.js'
import {isNextStep, isPresentTense} from '../../repo/references/resolution.js'
import type {Doc} from '../../repo/repo.js'
import {unique} from '../../support/collections.js'
import {isFileName} from '../../support/file-kinds.js'
import {resolveFrom} from '../../support/paths.js'
import {didYouMean, quote} from '../../support/text.js'
import {type Rule, presentTense} from '../rule.js'

const manifest = {'package.json': '{"scripts": {"typecheck": "tsc --noEmit"}}\n'}
const places = {package: 'script in any `package.json`', make: 'target in any makefile', just: 'recipe in any justfile'}
const maxManifestsRecalled = 20

/** For text that may speak of another project: the name was defined here when the text was written. */
function wasDefined(doc: Doc, {runner, name}: CommandClaim): boolean {
  const {history} = doc.repo
  const {old} = history
  const kind = kindOf(runner)
  const written = writtenAt(history, doc.path, name)
  const {id} = written
  const changed = old && id ? history.changedAfter(written, '').filter((path) => isManifestOf(kind, path)) : []
  const definedIn = (path: string): boolean =>
    old?.remember(`defined ${id} ${path} ${name}`, () =>
      taskReaders[kind](old.textAt(id ?? '', path) ?? '').names.includes(name)
    ) ?? false
  return changed
    .sort((left, right) => left.length - right.length)
    .slice(0, maxManifestsRecalled)
    .some(definedIn)
}

function runsHere(doc: Doc, {folder}: CommandClaim): boolean {
  const {tree} = doc.repo
  const isOwn = (path: string | undefined): boolean =>
    path !== undefined && tree.exists(path) && tree.snapshot.special.get(path) !== 'submodule'
  return (
    folder === undefined || (!/^[~/$"]/.test(folder) && basesOf(doc).some((base) => isOwn(resolveFrom(base, folder))))
  )
}

function isBuiltIn({repo}: Doc, {runner, name}: CommandClaim): boolean {
  return (
    runner === 'npm' && (name === 'env' || (name === 'start' && repo.tree.paths.endingWith('server.js').length > 0))
  )
}

export const deadCommand: Rule = {
  id: 'dead-command',
  family: 'References',
  checksClaims: true,
  severity: 'error',
  summary: "`npm`, `pnpm`, `yarn` or `bun` `run X`, `make X` or `just X` names nothing in this repository's manifests",
  details:
    "Manifests are read, never run. A skill often speaks of its user's project, so there a name counts only if it was defined here when the text was written.",
  bad: {files: {'AGENTS.md': 'Run `npm run type-check` first.\n', ...manifest}},
  good: {files: {'AGENTS.md': 'Run `npm run typecheck` first.\n', ...manifest}},
  exception: 'verite',
  roles: presentTense,
  *document(doc) {
    for (const claim of doc.facts.claims?.commands ?? []) {
      const {runner, name, line, column} = claim
      const kind = kindOf(runner)
      const manifests = [...manifestsOf(doc.repo, kind).values()]
      if (!isPresentTense(doc, claim) || manifests.some((tasks) => defines(tasks, name)) || !runsHere(doc, claim))
        continue
      // These two also run files and the programs of dependencies, and make builds any file that it has a rule for.
      const runsPrograms = runner === 'yarn' || runner === 'bun'
      const isProgram =
        runsPrograms &&
        (name === 'tsc' ||
          manifests.some(({dependencies}) =>
            dependencies.some((each) => name.split('-').every((word) => each.includes(word)))
          ))
      const isFile = (runsPrograms || kind === 'make') && (isFileName(name) || name.includes('/'))
      const isDoubtful =
        isProgram ||
        isFile ||
        claim.soft ||
        isNextStep(doc, claim) ||
        doc.skill !== undefined ||
        manifests.length === 0 ||
        manifests.some(({open}) => open)
      if ((isDoubtful && !wasDefined(doc, claim)) || isBuiltIn(doc, claim)) continue
      const command = `${runner}${kind === 'package' ? ' run' : ''} ${name}`
      const known = unique(manifests.flatMap(({names}) => names))
      // `docker-run-api` is nearer to `docker-run` than `docker-push` is, whatever their spelling says.
      const longer = known.filter((other) => other.startsWith(name)).slice(0, 3)
      const suggestion = longer.length ? ` Did you mean ${longer.map(quote).join(' or ')}?` : didYouMean(name, known)
      yield {
        line,
        column,
        subject: command,
        message: `${quote(command)} names no ${places[kind]}.${suggestion} Correct the command, or remove it.`
      }
    }
  }
}
