import {memoryFiles} from '../../documents/classify.js'
import {say} from '../../support/locale.js'
import {childOf} from '../../support/paths.js'
import {quote} from '../../support/text.js'
import type {Rule} from '../rule.js'

const memory = {'MEMORY.md': 'The printer is on the second floor.\n'}

export const memoryCommitted: Rule = {
  id: 'memory-committed',
  family: 'Skills',
  severity: 'warning',
  summary: "`MEMORY.md`, `USER.md` or `SOUL.md` is at a level's root, and `ecarts` does not allow it",
  details: "These files are about one machine and one person. They belong in the agent's home.",
  bad: {files: memory},
  good: {
    files: {
      ...memory,
      'CODEMAP.md':
        "<!-- contexte:convention\necarts: MEMORY.md=this repository is the agent's home\n-->\n\n# CODEMAP\n"
    }
  },
  adoptedOnly: true,
  roles: ['memory'],
  *document(doc) {
    const {repo, level} = doc
    for (const name of memoryFiles) {
      if (repo.doc(childOf(level.root, name)) !== doc || level.block?.deviations.includes(name)) continue
      const deviation = quote(`ecarts: ${name}=…`)
      yield {
        subject: name,
        message: say({
          en: `${quote(name)} is an agent's own file. Move it to the agent's home, or justify it with ${deviation} in the convention block.`,
          fr: `${quote(name)} est un fichier propre à un agent. Déplacez-le dans le dossier de l’agent, ou justifiez-le par ${deviation} dans le bloc de convention.`
        })
      }
    }
  }
}
