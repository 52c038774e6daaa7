import {sourceOf} from '../../claims/source.js'
import {isPlugin} from '../../documents/match.js'
import {isInAgentsFolder, isInUse, isKeptAsSample, namesOf} from '../../documents/usage.js'
import type {SkillFacts} from '../../facts/skill.js'
import type {Severity} from '../../model.js'
import {docsUnder} from '../../repo/docs.js'
import type {Doc, Repo} from '../../repo/repo.js'
import {memoized, weakMemoize} from '../../support/collections.js'
import {type Message, say} from '../../support/locale.js'
import {ancestorsOf, nameOf, parentOf} from '../../support/paths.js'
import {codePoints, listed, quote, thousands} from '../../support/text.js'
import {type Problem, type Rule, sizeIn} from '../rule.js'
import {skill} from '../samples.js'
import {describeYamlFault} from './yaml-faults.js'

const maxLengths = {name: 64, description: 1024, compatibility: 500}
const maxLengthForClaude = 1536
const samplePath = '.agents/skills/tidy/SKILL.md'

/** What makes an agent drop a skill. Whatever else is wrong with one, it loads. */
type Flaw = 'unreadable' | 'irregular' | 'name' | 'description' | 'length'

const fatalFlaws = {
  claude: [],
  codex: ['unreadable', 'irregular', 'description'],
  gemini: ['unreadable', 'name', 'description'],
  // A skill in no agent's folder has only the specification to go by.
  any: ['unreadable', 'irregular', 'name', 'description', 'length'],
  // Such a skill is often copied or mounted into Claude Code's folder, whose manual makes the name optional.
  anyOrClaude: ['unreadable', 'irregular', 'description', 'length']
} satisfies Record<string, Flaw[]>

function readersOf(doc: Doc): (keyof typeof fatalFlaws)[] {
  const {tree} = doc.repo
  const readers = namesOf(doc).flatMap(({kind: {id, agents}}): (keyof typeof fatalFlaws)[] => {
    if (id === 'shared-skill') return isInUse(tree, 'gemini') ? ['codex', 'gemini'] : ['codex']
    return [(['claude', 'codex', 'gemini'] as const).find((agent) => agents[agent]) ?? 'any']
  })
  if (readers.length || isKeptAsSample(doc)) return readers
  const isClaudes =
    /(?:^|\/)\.claude\/skills\//.test(doc.path) || ancestorsOf(doc.path).some((folder) => isPlugin(tree, folder))
  if (isClaudes) return ['claude']
  // What another tool does with the skills in its own folder is not known.
  return /(?:^|\/)\.[^/]+\/skills\//.test(doc.path) ? [] : [isInUse(tree, 'claude') ? 'anyOrClaude' : 'any']
}

const isOnlyForClaude = (doc: Doc): boolean => readersOf(doc).every((reader) => reader === 'claude')

const minPages = 3

const holdsPages = weakMemoize((repo: Repo) =>
  memoized((folder: string): boolean => {
    const skills = docsUnder(repo, folder).filter(({roles}) => roles.includes('skill'))
    const pages = skills.filter(({facts}) => facts.skill?.fault?.kind === 'absent').length
    return pages >= minPages && pages * 2 > skills.length
  })
)

/** One skill without front matter is a slip. Where most have none, they are kept as plain pages. */
const isAmongPages = ({repo, skill = ''}: Doc): boolean => holdsPages(repo)(parentOf(skill))

const faultMessages: Record<string, Message> = {
  absent: {
    en: 'The skill has no front matter. Start the file with `---`, a `name`, a `description`, and `---`.',
    fr: 'Le skill n’a pas de front matter. Commencez le fichier par `---`, un `name`, une `description` et `---`.'
  },
  unclosed: {
    en: 'The front matter is never closed. End it with a `---` line.',
    fr: 'Le front matter n’est jamais fermé. Terminez-le par une ligne `---`.'
  }
}

function* nameProblems(doc: Doc, {name}: SkillFacts): Generator<Problem> {
  if (!name?.text) return
  const text = name.text.normalize('NFKC')
  // An installed skill was named by its author, and the next update would undo a new name.
  // Deep in a project and outside any skills folder it is a program's asset, which nothing finds by its folder.
  const isAsset = !isInAgentsFolder(doc) && /^(?!(?:.*\/)?skills\/).*\//.test(doc.skill ?? '')
  // Claude Code names a skill by its folder, whatever the letters.
  const isAsLoaded = text === nameOf(doc.skill ?? '') && isInAgentsFolder(doc) && isOnlyForClaude(doc)
  const severity = sourceOf(doc).installed || isAsset || isAsLoaded ? 'notice' : 'warning'
  const at = {line: name.line, column: 1, subject: 'name', severity} as const
  const [written, folder] = [name.text, nameOf(doc.skill ?? '')].map(quote)
  if (
    !/^[\p{L}\p{N}]+(?:-[\p{L}\p{N}]+)*$/u.test(text) ||
    text !== text.toLowerCase() ||
    codePoints(text) > maxLengths.name
  ) {
    yield {
      ...at,
      message: say({
        en: `The name ${written} is malformed. Use up to ${maxLengths.name} lower-case letters, digits and single hyphens.`,
        fr: `Le nom ${written} est mal formé. Utilisez au plus ${maxLengths.name} minuscules, chiffres et tirets simples.`
      })
    }
  } else if (doc.skill && text !== nameOf(doc.skill).normalize('NFKC')) {
    yield {
      ...at,
      message: say({
        en: `The name ${written} is unlike its folder, ${folder}. Make them the same.`,
        fr: `Le nom ${written} diffère de son dossier, ${folder}. Rendez-les identiques.`
      })
    }
  }
}

/** What is valid for one agent and lost on another. */
function* dialectProblems(
  {bom, cut, description, hintListLine, unportableLine}: SkillFacts,
  isClaudes: boolean
): Generator<Problem> {
  const warn = {column: 1, severity: 'warning'} as const
  if (hintListLine && !isClaudes) {
    const message = say({
      en: 'YAML reads this `argument-hint` as a list, where agents other than Claude Code expect a text. Put it in double quotes.',
      fr: 'YAML lit cet `argument-hint` comme une liste, là où les agents autres que Claude Code attendent un texte. Mettez-le entre guillemets doubles.'
    })
    yield {...warn, line: hintListLine, subject: 'argument-hint', message}
  } else if (unportableLine) {
    const message = say({
      en: 'Agents read this YAML, but the reference validator, skills-ref, refuses brackets, anchors and tags. Write it in block style to pass there.',
      fr: 'Les agents lisent ce YAML, mais le validateur de référence, skills-ref, refuse crochets, ancres et balises. Écrivez-le en style bloc pour qu’il l’accepte.'
    })
    yield {line: unportableLine, column: 1, subject: 'dialect', severity: 'notice', message}
  }
  if (bom) {
    const message = say({
      en: 'A byte-order mark hides the front matter from some agents. Save the file as UTF-8 without one.',
      fr: 'Une marque d’ordre des octets cache le front matter à certains agents. Enregistrez le fichier en UTF-8 sans BOM.'
    })
    yield {...warn, line: 1, subject: 'bom', message}
  }
  if (cut) {
    const message = say({
      en: 'YAML reads ` #` as a comment, so the description stops there. Put it in double quotes.',
      fr: 'YAML lit ` #` comme un commentaire : la description s’arrête là. Mettez-la entre guillemets doubles.'
    })
    yield {...warn, line: description?.line, subject: 'cut', message}
  }
}

export const skillFrontmatter: Rule = {
  id: 'skill-frontmatter',
  family: 'Skills',
  severity: 'error',
  summary:
    "a skill's front matter is invalid or lacks `name` or `description`, or the description is too long; " +
    'a warning where its agent loads it all the same, and for a malformed name, a byte-order mark or a description cut by ` #`',
  details:
    'An agent drops a skill whose front matter it cannot read, and tells nobody. Unknown keys are fine. ' +
    "Claude Code loads a skill whatever its front matter, Codex needs no `name`, and agents repair an unquoted colon. A skill in no agent's folder is held to the specification, but needs no `name` where Claude Code is in use.",
  bad: {files: {[samplePath]: skill('tidy', 'Sorts the notes folder by month.\nUse when asked to file notes.')}},
  good: {files: {[samplePath]: skill('tidy', 'Sorts the notes folder by month.\n  Use when asked to file notes.')}},
  checksEmpty: true,
  roles: ['skill'],
  *document(doc) {
    const facts = doc.facts.skill
    if (!facts) return
    const severityOf = (...flaws: Flaw[]): Severity =>
      readersOf(doc).some((reader) => flaws.some((flaw) => (fatalFlaws[reader] as Flaw[]).includes(flaw)))
        ? 'error'
        : 'warning'
    if (facts.fault) {
      const {kind, line, code} = facts.fault
      const message = say(faultMessages[kind] ?? describeYamlFault(code, false))
      // Where neither an agent nor an installer looks, a file with no front matter is a page that an agent is sent to.
      const mayBePage = kind === 'absent' && !isInAgentsFolder(doc)
      const isPage = mayBePage && !doc.path.startsWith('skills/')
      const severity = mayBePage && isAmongPages(doc) ? 'notice' : isPage ? 'warning' : severityOf('unreadable')
      yield {line, column: 1, subject: 'front matter', severity, message}
      return
    }
    if (facts.repaired) {
      const {line, code} = facts.repaired
      const severity = code === 'DUPLICATE_KEY' || code === 'TAB_AS_INDENT' ? severityOf('irregular') : 'warning'
      yield {
        line,
        column: 1,
        subject: 'front matter',
        severity,
        message: say(describeYamlFault(code, severity === 'warning'))
      }
      // Until that is fixed, agents differ on what the rest says.
      if (facts.name?.text && facts.description?.text) return
    }
    const missing = (['name', 'description'] as const).filter((key) => !facts[key]?.text)
    if (missing[0]) {
      const keys = listed(missing.map(quote), 2, say({en: 'or', fr: 'ni'}))
      yield {
        line: facts[missing[0]]?.line ?? 1,
        column: 1,
        subject: 'missing',
        size: sizeIn('keys', missing.length),
        severity: severityOf(...missing),
        message: say({
          en: `The front matter has no text for ${keys}, so some agents do not load the skill. Add it.`,
          fr: `Le front matter n’a pas de texte pour ${keys} : certains agents ne chargent pas le skill. Ajoutez-le.`
        })
      }
    }
    for (const key of ['description', 'compatibility'] as const) {
      const length = codePoints(facts[key]?.text ?? '')
      if (length <= maxLengths[key]) continue
      const [has, most] = [length, maxLengths[key]].map(thousands)
      const isWhole = key === 'description' && length <= maxLengthForClaude && isOnlyForClaude(doc)
      yield {
        line: facts[key]?.line,
        column: 1,
        subject: `long ${key}`,
        severity: isWhole ? 'notice' : key === 'description' ? severityOf('length') : 'warning',
        message: say({
          en: `The ${key} has ${has} characters, over the limit of ${most}. Shorten it.`,
          fr: `Le champ \`${key}\` compte ${has} caractères, pour une limite de ${most}. Raccourcissez-le.`
        })
      }
    }
    // A sample gets its folder where it is installed.
    if (!isKeptAsSample(doc)) yield* nameProblems(doc, facts)
    yield* dialectProblems(facts, facts.hintListLine !== undefined && isOnlyForClaude(doc))
  }
}
