import {afterEach} from 'vitest'
import {removeProjects} from './project.js'

// Neither the developer's git settings nor their agents' homes may reach a test.
for (const name of Object.keys(process.env)) {
  if (
    /^(?:GIT_|GITHUB_|PRE_COMMIT|HERMES_|OPENCLAW_|CLAUDE|XDG_|NO_COLOR|FORCE_COLOR|INPUT_|LOCALAPPDATA|CLOTURE_LANG|LANG|LC_)/.test(
      name
    )
  )
    delete process.env[name]
}
Object.assign(process.env, {GIT_CONFIG_NOSYSTEM: '1', GIT_CONFIG_GLOBAL: '/dev/null'})

afterEach(removeProjects)
