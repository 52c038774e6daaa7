import {isSourceFile} from '../../support/file-kinds.js'
import {say} from '../../support/locale.js'
import type {Rule} from '../rule.js'
import {hermesMemory} from '../samples.js'
import {atEntry, entriesOf} from './entries.js'

const relativePath = /(?<![\w/~.$:-])[\w-][\w.-]{0,60}(?:\/[\w.[\]-]{1,60}){1,12}/g
const oneRepository =
  /\b(?:in|of|the|this|our|dans|du|le) (?:the |le )?(?:[\w`.-]+ )?(?:repo|repository|codebase|project|dépôt|projet)\b|仓库|项目|저장소|프로젝트/i
const identifier =
  /\b[A-Za-z_]\w{1,60}\(\)|`[a-z]+[A-Z]\w*`|\b[\w-]{1,60}\.(?:tsx?|py|go|rs|rb|java)\b|\b(?:npm|pnpm|yarn) run \w/

function isAboutCode(text: string): boolean {
  const paths = Array.from(
    text.replace(/(?:\w+:\/\/|\.(?:com|org|io|dev)\/)\S+/g, ' ').matchAll(relativePath),
    ([path]) => path.replace(/\.$/, '')
  )
  return (
    paths.some(
      (path) =>
        (isSourceFile(path) && !/\/(?:Node|Next|Nuxt|Vue|Three|D3|Express|Nest)\.js$/.test(path)) ||
        /^(?:src|packages|apps|internal)\//.test(path)
    ) ||
    (oneRepository.test(text) && identifier.test(text)) ||
    /^(?:in the \S+ (?:repo|repository|codebase)|dans le dépôt \S+)\b/i.test(text)
  )
}

function pillarFor(text: string): string {
  if (/\b(?:todo|needs? to|still|next|must be|à faire|reste à)\b/i.test(text)) return 'TODOS.md'
  return /\b(?:fixed|added|removed|renamed|migrated|replaced|corrigé|ajouté|supprimé)(?!\w)/i.test(text)
    ? 'CHANGELOG.md'
    : 'CODEMAP.md'
}

export const memoryProject: Rule = {
  id: 'memory-project',
  family: 'Memory',
  severity: 'warning',
  summary: "an entry is about one repository's code",
  details:
    'Third pass: move to the project. In its pillars the fact is checked, shared, and paid for only when it is needed.',
  bad: {files: {[hermesMemory]: 'In the shop repository, src/auth/session.ts checks the cookie.\n'}},
  good: {files: {[hermesMemory]: 'Repositories are cloned over SSH.\n'}},
  *agent(view) {
    for (const entry of entriesOf(view)) {
      if (entry.file.perProject || !isAboutCode(entry.text)) continue
      yield atEntry(
        entry,
        say({
          en: `This entry is about one repository's code. Move it to that repository's ${pillarFor(entry.text)}.`,
          fr: `Cette entrée porte sur le code d’un seul dépôt. Déplacez-la dans le ${pillarFor(entry.text)} de ce dépôt.`
        })
      )
    }
  }
}
