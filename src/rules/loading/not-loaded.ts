import {locate} from '../../documents/match.js'
import {notLoadedIn} from '../../documents/not-loaded.js'
import {takes} from '../../documents/usage.js'
import {isWithin} from '../../support/paths.js'
import type {Rule} from '../rule.js'

const rule = '---\nglobs: src/mail/**\n---\n\nNever log an address.\n'

export const notLoaded: Rule = {
  id: 'not-loaded',
  family: 'Loading',
  severity: 'warning',
  summary:
    'a file that was meant for an agent has a wrong name, case, suffix or folder, is a broken link, or is skipped for what it holds; ' +
    'an error when the change stopped it from loading',
  details:
    'Agents say nothing of a file that they do not find, or cannot parse. A file that an instruction or a setting points to is read on purpose, and is left alone.',
  bad: {files: {'.cursor/rules/mail.md': rule}},
  good: {files: {'.cursor/rules/mail.mdc': rule}},
  *repository(repo) {
    for (const {path, line, subject, why, remedy} of notLoadedIn(repo))
      yield {path, line, subject, message: `${why} ${remedy}`}
  },
  blocks({path, subject}, {base, head, follow}) {
    const fault = notLoadedIn(head).find((each) => each.path === path && each.subject === subject)
    if (!fault || fault.partial) return false
    return locate(base.tree).some((old) => {
      const real = base.tree.fileAt(old.path) ?? old.path
      const isSame = isWithin(old.path, path) || [old.path, real].some((name) => follow(name) === path)
      const isSkipped = (): boolean =>
        notLoadedIn(base).some((each) => each.path === real && !each.partial) ||
        (old.kind.loads === 'listed' && !base.doc(real)?.facts.frontMatter)
      return isSame && takes(base.tree, fault.agent, old) && !isSkipped()
    })
  }
}
