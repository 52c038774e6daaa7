// Whether a sentence asserts that the thing it cites exists. The tests for "gone" and "to come" are narrow on
// purpose: the words must stand right beside the reference, so "the legacy client is `a.ts`" stays a claim.
// The lists are frozen: a new false alarm is met with proof, never with one more word.
import {type Wording, weakest} from '../claim.js'

/** Stands for a code span or a link in a sentence. */
export const reference = '\uFFFC'

const any = (...patterns: string[]): string => `(?:${patterns.join('|')})`
const wordStart = '(?<![a-zà-ÿ])'
const wordEnd = '(?![a-zà-ÿ])'

const noun =
  'files?|folders?|director(?:y|ies)|modules?|scripts?|targets?|commands?|packages?|helpers?|trees?|endpoints?|fichiers?|dossiers?'
const filler = `(?:(?:the|an?|any|our|its|both|old|former|legacy|unused|separate|root|top-level|le|la|les|de|du|ancien(?:ne)?s?|${noun}) |l['’])`

const leadsToAbsent = any(
  `${reference} (?:has |have )?(?:replaced|superseded)|(?:we|i) (?:removed|deleted|dropped) [^,.:${reference}]{1,40}(?<= )(?=\\()|(?:old|former|previous) (?:path|name|location)`,
  '(?<!(?:is|are|be|been|being|,) )used to (?:go|run|pass|come) (?:through|from|in)|(?:a|ont) remplacé|suppression d[eu]|ancien (?:chemin|nom|emplacement)',
  'removed|deleted|dropped|retired|(?:is|are) gone|got rid of|replaces|supersedes|formerly(?: in| at| called| named| known as)?|former|was|were',
  'previously(?: lived| kept| located| named| called)?(?: in| at| under)?|originally(?: in| at)?|used to (?:be|live|sit|have|use)(?: in| at| under)?',
  '(?:we|i|that|which) (?:renamed|moved|replaced|merged|split)|^(?:renamed|moved|replaced|merged)',
  '(?:renamed|moved|migrated|ported|extracted|split|split out) (?:from|out of)|(?:removal|deletion) of',
  "no longer (?:has|have|uses?|ships?|in|at|an?)|(?:there (?:is|are)|there[’']s|and) no(?: [a-z-]+)?|has no|have no|no more|not (?:under|in) (?:a single|one)",
  "(?:do not|don['’]t|never|must not) (?:re-?create|create|re-?add|add|re-?introduce|restore|bring back|look for|keep(?: an? [a-z-]+))",
  'will (?:live|go|be (?:added|created|placed|written|moved|kept))(?: in| at| to| under)?|will (?:create|add|become|move to)',
  'to be (?:created|added|written)(?: in| at)?|planned|upcoming|future|todo',
  'supprim[ée]e?s?|retiré|enlevé|anciennement|autrefois|auparavant(?: dans)?|remplace|renommé depuis|(?:plus|pas) de|ne pas (?:re)?créer|à créer|prévu',
  'vivra dans|ira dans|sera (?:créé|ajouté|placé)e? dans|eliminamos|se eliminó|eliminado|removido|removemos|entfernt|gelöscht|ehemals|früher|удал[её]н[аоы]?|удалили'
)
const leadsToAbsentCjk =
  '(?:已?(?:删除|移除|废弃|退役)[的了]|已删除|已移除|已删|(?:删除|移除)(?![:：])|原先?的?|旧的?|不再有|不存在|没有|将新增|计划新增|待建|取代|替代|(?:不|禁止|不要|勿)再?(?:创建|新建|恢复))'
const absentBefore = new RegExp(`(?:${wordStart}${leadsToAbsent}(?: ?:)? ?${filler}*|${leadsToAbsentCjk}[:：]? ?)\\(?$`)

const gone = 'removed|deleted|dropped|retired|gone'
const statusWord = any(
  gone,
  '(?:git-?)?ignored|untracked|not (?:committed|tracked|in git)',
  'planned|to come|to do|todo|future|upcoming|to be (?:created|added|written)|not (?:yet|created|implemented|written)[a-z ]*|coming soon',
  'supprimée?s?|retirée?s?|prévue?s?|à (?:créer|venir|écrire)|eliminad[oa]|entfernt|geplant|已删除?|已移除|已废弃|已退役|待建|计划中|规划中|未创建|削除済み?|予定|삭제됨|예정'
)
const statusEnd = `(?= ?(?:$|[.,;:)）。，；—]|(?:in|on|since|for|with|le|en|depuis) (?:v?\\d|#|the |favou?r|phase|pr |commit|${reference})|\\d))`
const followsAbsent = any(
  `(?:(?:which|that|it|and (?:its|their) \\w+) )?(?:was|were|has been|have been|had been|got)(?: now| since| later| recently| already| long| intentionally| deliberately| \\w+ed and)? (?:${gone}|(?:renamed|moved|split)(?! from| here| out| off)|replaced|merged|superseded|folded|archived)`,
  `(?:is|are)(?: now| long)? (?:gone|no more|no longer (?:there|here|present|used|in)|(?:absent|missing)(?! (?!from|in |on |by )\\w)|planned|still to|yet to|to be (?:created|added|written)|not (?:yet(?! (?!there|in |created|written|implemented|present|added)\\w)|there|present|committed|tracked|checked in))`,
  `(?:was|were) (?:\\d[\\d,]*|an?|the|our|too|once|formerly)|(?:is|are)(?: now)? (?:removed|deleted|retired)|(?:has |have )?(?:moved to|became)|no longer (?:exists?|matches)|match(?:es)? nothing|(?:does|do|did)(?: not|n['’]t) (?:yet )?exist|never existed|(?<![,(] ?)used to|will (?:be (?:created|added|written)|hold|contain|replace)`,
  `(?:a|ont) été (?:supprim|retir|renomm|déplac|remplac|fusionn|archiv)\\S*|(?:est|sont) supprim\\S*|supprimée?s?(?=[,.]|$| le | en | depuis )|n['’](?:existen?t? (?:plus|pas)|est plus là)|a disparu|sera (?:créé|ajouté)e?|reste à (?:créer|écrire)`,
  '(?:fue|ha sido|foi|è stato) (?:eliminad|borrad|removid|rimoss)\\S*|se (?:eliminó|borró)|ya no existe|não existe mais|non esiste più|(?:wurde [^,.]{0,30})?(?:entfernt|gelöscht|umbenannt)(?=[,.]|$| und)|is verwijderd|bestaat niet meer|zosta[łl]\\S* usunię\\S*|silindi|kaldırıldı|больше не существует|(?:existiert|gibt es) nicht mehr|(?:был |была )?удал[её]н\\S*'
)
const followsAbsentCjk =
  '(?:文件夹?|目录|模块|ファイル|파일|폴더)?(?:均|都)?(?:已经?(?:[于在随][^。，]{1,40})?被?(?:删|移除|废弃|退役|迁|改名|更名|重命名|合并|并入|拆|归档)|不再?存在|尚未|还不存在|[はを](?:削除|廃止)|[^.,]{0,12}예정|[은는이가을를]? ?(?:삭제|제거)(?:되|됐|했|됨))'
const pinnedToVersion = '\\((?:[a-z ]{1,24} )?(?:at|as of) (?:v\\d|commit )'
const subjectEnd = new RegExp(`^\\)?,? ?(?:(?:${noun}) )?`)
const absentWords = new RegExp(any(followsAbsent + wordEnd, followsAbsentCjk), 'y')
const absentNote = new RegExp(any(pinnedToVersion, `[-–—:：(（] ?(?:now |since )?${statusWord}${statusEnd}`), 'y')

const hasWords = (text: string): boolean => /[^ -@\uFFFC]/.test(text)

/** In two steps, because V8 compiles the forms anew for each way through an optional prefix, which a hook notices. */
function isAbsentAfter(text: string): boolean {
  if (!hasWords(text)) return false
  const start = subjectEnd.exec(text)?.[0].length ?? 0
  const follows = (form: RegExp): boolean => ((form.lastIndex = start), form.test(text))
  return (
    text.length > start + 1 && (follows(absentWords) || (/^[-–—:：(（]/.test(text.slice(start)) && follows(absentNote)))
  )
}

const absentLabel = new RegExp(`^[^\\p{L}]*${statusWord}${statusEnd}`, 'u')

const hedges = any(
  'e\\.g|eg|i\\.e|for (?:example|instance)|examples?|such as|like|say|etc|if|unless|when present|whether|optional(?:ly)?|might|may|could|would|should|will',
  'creat(?:e|es|ed|ing)|add|adding|new|generat(?:e|es|ed|ing)|writ(?:e|es|ten|ing)|sav(?:e|es|ed)|outputs?|emit(?:s|ted)?|produc(?:e|es|ed)|cop(?:y|ied)|named?|put|place',
  "not|no|never|avoid|instead|rather|without|don['’]t|(?:git-?)?ignored|untracked|private|local(?:ly)?|upstream|external|(?:other|that|another) repo\\w*|their|your|runtime|defaults? to",
  'ex|exemples?|comme|si|cré(?:e|er|ez|é)|ajout\\S*|génér\\S*|écri\\S*|pas|jamais|z\\.b|beispiel|ejemplo|exemplo'
)
const hedged = new RegExp(
  `${wordStart}${hedges}${wordEnd}|例如|比如|示例|如 ?${reference}|新增|新建|创建|生成|写入|输出|不|禁止|若|如果|例え|作成|예[:를시]|생성`
)

const example =
  'e\\.g|eg|for (?:example|instance)|examples?|such as|like|say|ex|exemples?|comme|z\\.b|beispiel|ejemplo|exemplo'
const condition = 'if|unless|whether|add|new|your|si|ajout\\S*'
const prohibition = "not|no|never|avoid|instead|rather|without|don['’]t|name[ds]?|pas|jamais"
const exampleBefore = new RegExp(`${wordStart}(?:${example})${wordEnd}|例如|比如|示例|如 ?$|例え|예[:를시]`)
const exampleAfter = new RegExp(
  `^[^.(]{0,60}${wordStart}(?:etc|for example|or similar|oder (?:ä|ae)hnlich|would (?:be|help)|in (?:that|the other|another|your) (?:repo|project)\\w*)${wordEnd}`
)
const conditionBefore = new RegExp(`${wordStart}(?:${condition})${wordEnd}[^,:]{0,60}$|(?:若|新增)[^，：]{0,20}$`)
const prohibitionBefore = new RegExp(
  `${wordStart}(?:${prohibition})${wordEnd}[^,:]{0,60}$|(?:不|禁止)[^，：]{0,20}$|(?:❌|✗|🚫|${wordStart}(?:bad|wrong|incorrect):) ?$`
)

const makes =
  'creat(?:e|es|ing)(?: or (?:updat|append)\\w*(?: to)?)?|writ(?:e|es|ing)|generat(?:e|es|ing)|draft(?:s|ed)?(?: or updated?)?|produces?|emits?|touch|cré(?:e|er|ez)|écri(?:t|re|s)|génère'
const putsInto = '(?:sav|writ|output|mov(?!ed)|cop|export|download|dump|enregistr)\\w* [^,.:]{0,40}?(?:to|into|as|vers)'
const madeBefore = new RegExp(
  `${wordStart}(?:(?:${makes})(?:(?<!s):)? ${filler}*|${putsInto} |(?:if|when) [^,.]{0,40}(?:available|present|exists?)(?: in| at| under|\\)?:) )$|(?:创建|新建|生成|写入|输出到) ?$`
)
const madeAfter =
  /^\(?(?:(?:if|when) (?:it |one )?(?:exists|is present|present|available|any)|exists|(?:both|all) exist|(?:is|are) (?:auto-?)?(?:generated|created)|(?:should|must|can) be (?:deleted|removed|created)|optional\)|s['’]il existe)/

const joiner = `(?:${reference}|[\\s,/+&、，]|and the|and|or|nor|et|ou|ni|和|与|及)`
const listBefore = new RegExp(`${reference}${joiner}*$`)
const listAfter = new RegExp(`^${joiner}*${reference}`)

function plain(text: string): string {
  // Normalising is slow, and changes nothing below the combining marks.
  const lower = (/[\u0300-\ufffb]/.test(text) ? text.normalize('NFC') : text).toLowerCase()
  return /[^\S ]| {2}/.test(lower) ? lower.replace(/\s+/g, ' ') : lower
}

/** `before` and `after` are the rest of the reference's sentence. */
export function wordingOf(before: string, after: string): Wording {
  // Compiling the patterns below is a good part of a hook's time, and a path alone in its cell needs none.
  if (!hasWords(before) && !hasWords(after)) return 'plain'
  const lead = plain(before)
  const rest = plain(after)
  // "We removed `a`, `b` and `c`" speaks of all three.
  const near = lead.replace(listBefore, '').slice(-80)
  const next = rest.replace(listAfter, '')
  if ((near && absentBefore.test(near)) || isAbsentAfter(next)) return 'absent'
  if ((near && madeBefore.test(near)) || madeAfter.test(next.replace(subjectEnd, ''))) return 'toBeCreated'
  // What stands between quotation marks is someone else's text, or text to be written elsewhere.
  if (exampleBefore.test(near) || /^examples?:|(?:^|[ (])["“][^"”]*$/.test(lead) || exampleAfter.test(next))
    return 'example'
  if (prohibitionBefore.test(near)) return 'prohibited'
  if (conditionBefore.test(near)) return 'conditional'
  return hedged.test(lead + reference + rest) ? 'hedged' : 'plain'
}

/** For a comment in a tree, or a cell beside the reference. */
export function remarkSaysAbsent(remark: string): boolean {
  const text = plain(remark).trim().slice(0, 200)
  return absentLabel.test(text) || isAbsentAfter(/[(（][^()]*[)）]?$/.exec(text)?.[0] ?? '')
}

export function wordingOfRemark(remark: string): Wording {
  if (!hasWords(remark)) return 'plain'
  if (remarkSaysAbsent(remark)) return 'absent'
  const text = plain(remark).trim().slice(0, 200)
  if (/\b(?:op[tc]ionn?[ae]l|genera(?:ted|d[oa])|généré|created|if present|example)|可选/.test(text))
    return 'conditional'
  return hedged.test(text) ? 'hedged' : 'plain'
}

const pastOrFuture =
  /^(?:(?:recently )?(?:removed|deleted)(?: files| modules| paths| code)?|what (?:was|we) (?:removed|deleted|dropped|cut)\b.*|(?:change ?log|(?:(?:revision|version|change|update|document) )?history|recent changes|release notes)|roadmap|planned(?: [a-z]+){0,2}|future(?: [a-z]+){0,2}|proposed(?: [a-z]+){0,2}|(?:planned|proposed) (?:tree|layout|structure)\b.*|target (?:layout|structure|tree)|to ?dos?|backlog|historique|à venir|feuille de route|fichiers supprimés|变更记录|更新日志|历史|路线图)$|\((?:planned|proposed|future|removed|deleted|historical|prévue?|à venir)[^()]*\)$/

/** For a heading, or the line that leads into a list or a fence. */
export function wordingOfTitle(title: string): Wording {
  const text = plain(title)
    .replace(/^[^\p{L}]+|[ :：]+$/gu, '')
    .slice(0, 200)
  if (pastOrFuture.test(text)) return 'absent'
  if (/\b(?:examples?|exemples?|templates?|samples?|suggested|recommended)\b|示例/.test(text)) return 'example'
  return /\b(?:outputs?|generated|creat(?:e|ing)|adding|new)\b/.test(text) ? 'hedged' : 'plain'
}

/** For a paragraph that ends in a colon, and so speaks of the list or the fence below it. */
export function wordingOfLeadIn(text: string): Wording {
  const last = text.slice(-200).split('. ').at(-1) ?? ''
  if (/\b(?:files|folders|modules|scripts) (?:were|have been) (?:removed|deleted)\b/.test(text)) return 'absent'
  if (/\b(?:if|whether)\b[^,]*\b(?:present|exists?):$/i.test(last)) return 'toBeCreated'
  return weakest(
    wordingOfTitle(text),
    wordingOf(`${last} `, ''),
    /^(?:\w+: )?create /i.test(last) ? 'example' : 'plain'
  )
}
