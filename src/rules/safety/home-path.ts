import {nameOf} from '../../support/paths.js'
import {quote} from '../../support/text.js'
import {type Rule, skillFiles} from '../rule.js'
import {tidy, tidyPath} from '../samples.js'

export const homePath: Rule = {
  id: 'home-path',
  family: 'Safety',
  severity: 'warning',
  summary: "a skill holds a real person's home path, for any user and system",
  details:
    'It gives away an account name, and works on one machine only. Stand-ins such as `/home/user` and `/home/runner` are fine.',
  bad: {files: {[tidyPath]: tidy('Save to /Users/build07/notes.')}},
  good: {files: {[tidyPath]: tidy('Save to ~/notes.')}},
  exception: 'secret',
  roles: skillFiles,
  *document({facts, skill = ''}) {
    for (const {home, line, column} of facts.homePaths ?? []) {
      // A skill about a product may name the account that the product runs under.
      if (nameOf(skill).split('-').includes(nameOf(home))) continue
      yield {
        line,
        column,
        subject: home,
        message: `${quote(home)} is one person's home folder. Write \`~\`, or a path inside the skill.`
      }
    }
  }
}
