import {join} from 'node:path'
import {beforeEach} from 'vitest'
import {productRoot, removeProjects} from './project.js'

// Neither the developer's git settings nor their agents' homes may reach a test.
for (const name of Object.keys(process.env)) {
  if (
    /^(?:GIT_|GITHUB_|PRE_COMMIT|HERMES_|OPENCLAW_|CLAUDE|XDG_|NO_COLOR|FORCE_COLOR|INPUT_|LOCALAPPDATA|CLOTURE_LANG|LANG|LC_)/.test(
      name
    )
  )
    delete process.env[name]
}
Object.assign(process.env, {GIT_CONFIG_NOSYSTEM: '1', GIT_CONFIG_GLOBAL: join(productRoot, 'test/support/gitconfig')})

// Last of all, since Windows cannot remove the folder of a process that a test has yet to stop.
beforeEach(({onTestFinished}) => onTestFinished(removeProjects))
