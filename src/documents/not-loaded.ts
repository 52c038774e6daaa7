import type {Repo} from '../repo/repo.js'
import {weakMemoize} from '../support/collections.js'
import type {LoadFault} from './faults.js'
import {brokenLinks} from './symlinks.js'
import {misplacedFiles} from './misplaced.js'
import {skippedFiles} from './skipped.js'

/** Every file that was meant for an agent, and of which nothing reaches it. */
export const notLoadedIn = weakMemoize((repo: Repo): LoadFault[] => [
  ...misplacedFiles(repo),
  ...brokenLinks(repo),
  ...skippedFiles(repo)
])
