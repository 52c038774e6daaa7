import {wordSet} from '../support/collections.js'

// Word lists are written without accents, as `fold` leaves them.

export const stopWords = wordSet(
  'a an the this that these those it its is are was were be been being to of in on at by for from with without into about as and or but if',
  'then than so when whenever while where which who what how you your yours we our us i me my they their them he she his her s t e g eg can',
  'could may might will would should must do does did done has have had any all each every some more most also just only very such via per up out',
  'le la les l un une des du de d ce cet cette ces il elle ils on est sont etre au aux en dans sur pour par avec sans et ou mais si que qu qui',
  'quand lorsque lors comme vous votre vos tu ton ta tes nous notre nos je se sa son ses leur leurs y tout tous toute toutes plus tres peut',
  'el los las una unos unas del con para por y o es lo su sus cuando der die das den dem ein eine einen und oder mit fur bei von zu ist wenn im',
  'os um uma com do da em'
)

/** Words that fit any skill, so they say nothing about this one. Matched from the start of a word. */
export const genericWord = new RegExp(
  '^(?:' +
    [
      'help|assist|support|us(?:e|es|ed|ing|er|ers|eful|age)$|skill|tools?$|toolkit|utilit|handl|manag|deal|process(?:es|ing)?$|provid|perform|works?$|working|mak(?:e|es|ing)$',
      'things?$|stuff|tasks?$|jobs?$|various|variety|misc|general|generic|common|different|several|multiple|many$|lots?$|other|etc$|related|relevant|appropriate',
      'anything|everything|something|whatever|need|necessar|want|ask|request|project|repo$|repository|codebase|data$|files?$|content|items?$|operation|action|activit',
      'good|great|best$|better|nice|handy|simple|easy|easi|quick|basic|powerful|flexible|versatile|comprehensive|smart|intelligent|advanced|awesome|amazing|efficien|effective',
      'improv|enhanc|productiv|purpose|situation|cases?$|kinds?$|sorts? of|types?$|ways?$|range$|wide$|everyday|daily$|day$|time$|get|develop|agent|claude$|ai$|code$|coding|workflow|feature|functionalit|capabilit',
      'descri|todo$|tbd$|placeholder|here$|goes$|new$|custom$|personal$|replace$',
      'aid(?:e|er|es|ant)|outil|utilis|utile|competence|ger(?:e|er)$|gestion|trait(?:e|er|ement)|fai(?:t|re)$|permet|choses?$|trucs?$|taches?$|divers|plusieurs|genera(?:l|le|ux|les)$',
      'besoin|necessaire|projet|donnees|fichiers?$|pratique|courant|quotidien|sortes?$|autres?$|importe$|quoi$|n$|polyvalent|puissant|amelior|travail|cas$|plein$|beaucoup',
      'ayud|cosas?$|tareas?$|vari[ao]s$|herramienta|util$|hace$|hilf|dinge|aufgabe|verschieden|allgemein|nutzlich|werkzeug|macht$|sachen|ajuda|coisas?$|tarefas?$'
    ].join('|') +
    ')'
)

/** The same for languages that are written without spaces, or that glue endings to their words. */
export const genericCjk = new RegExp(
  [
    '帮助|帮忙|协助|辅助|处理|完成|进行|执行|提供|支持|各种各样|各种|各类|多种|一些|许多|很多|任何|所有|其他|相关|通用|常见|日常|一般|有用|实用|强大|智能|简单|方便',
    '事情|事务|东西|任务|工作|问题|内容|操作|功能|工具|技能|助手|项目|用户|数据|文件|需要|需求|使用|用于|用来|适用|可以|能够|这是|这个|一个|提高|提升|效率|时候|情况|场景|杂项|幫助|處理|各種|任務',
    '[的了和与或在是时当你您我们做中等为对把被请也都]',
    '(?:여러|가지|다양|각종|기타|모든|일반|유용|편리|필요|관련|작업|업무|도움|도와|돕|지원|처리|수행|제공|사용|활용|도구|스킬|기능|프로젝트|데이터|파일|경우|상황|이것|저것|무엇|도우미|범용|줍니|드립니|합니|입니|됩니)\\p{sc=Hangul}*',
    '(?<!\\p{sc=Hangul})(?:일|것|때|수|등|이|그|및|할|한|위한|위해|있는|있습니다|준다|한다)[을를이가은는에들]{0,2}(?!\\p{sc=Hangul})',
    '様々|色々|作業|手伝|支援|処理|便利|役立|必要|タスク|ツール|スキル|サポート|プロジェクト|\\p{sc=Hiragana}+'
  ].join('|'),
  'gu'
)

const synonymGroups = [
  'create write draft generate generator writer produce compose build builder prepare redige ecrit ecrire genere cree creer prepare',
  'check verify validate validator checker verifie',
  'fix repair mend fixer corrige',
  'remove delete supprime',
  'merge combine join fusionne',
  'deploy ship deploie',
  'summarize summarise summary digest',
  'search find lookup cherche',
  'tidy clean cleanup organize organise',
  'review audit inspect relit',
  'night nightly nuit',
  'prefer like favour favor aime prefere',
  'answer reply respond response repond reponse',
  'short concise brief terse court'
]

/** Enough to bring `drafts`, `drafted` and `drafting` together, in English and French alike. */
export function stem(word: string): string {
  const bare =
    word.length > 4 ? word.replace(/(?:ing|ies|ed|es|er|ly|e|s|y)$/, '') : word.replace(/(?<=\w{3})[es]$/, '')
  return /\d/.test(word) ? word : bare.slice(0, 8)
}

export const synonyms = new Map(
  synonymGroups.flatMap((group) => group.split(' ').map((word, _, [first = '']) => [stem(word), stem(first)] as const))
)

/** What one skill does, and what another undoes. */
export const opposites: [RegExp, RegExp][] = [
  [/\bbacks? ?up|\bsauvegard|备份|백업/i, /\brest(?:or|aur)|恢复|还原|복원|복구/i],
  [/\b(?:encrypt|encod|chiffr|compress)|加密|压缩|암호화/i, /\bd[eé](?:crypt|cod|chiffr|compress)|解密|解压|복호화/i],
  [/\b(?:import|upload)|导入|上传|업로드/i, /\b(?:export|download)|导出|下载|다운로드/i],
  [/\b(?:start|enabl|install|open|démarr)|启动|安装/i, /\b(?:stop|disabl|uninstall|clos|arrêt)|停止|卸载/i]
]
