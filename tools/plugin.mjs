// Makes dist/ a Claude Code plugin, which .claude-plugin/marketplace.json names. It already holds the command, and no lockfile
// that would make each install run `npm ci`.
import fs from 'node:fs'
import {dirname, join} from 'node:path'

const root = '${CLAUDE_PLUGIN_ROOT}'
const commands = {
  close: 'Close the work: make the documents true, and write the hand-over',
  resume: 'Say where the work stands, and what comes next',
  init: 'Lay down CODEMAP.md, TODOS.md and CHANGELOG.md, drafted from the repository'
}

function write(path, content) {
  const file = join('dist', path)
  fs.mkdirSync(dirname(file), {recursive: true})
  fs.writeFileSync(file, typeof content === 'string' ? content : `${JSON.stringify(content, null, 2)}\n`)
}

/** Claude Code takes a file in commands/ as a skill. A second SKILL.md would be loaded twice from a clone. */
function writeSkill() {
  const text = fs.readFileSync('SKILL.md', 'utf8')
  const program = "<this skill's folder>/dist/cli/index.js"
  if (!text.includes(program)) throw new Error(`SKILL.md no longer says ${program}. Update tools/plugin.mjs.`)
  write(
    'commands/cloture-agent.md',
    text.replaceAll(program, `"${root}/cli/index.js"`).replaceAll('](references/', `](${root}/references/`)
  )
  for (const name of fs.readdirSync('references'))
    write(`references/${name}`, fs.readFileSync(`references/${name}`, 'utf8'))
}

export async function writePlugin() {
  const {version, description, license, repository} = JSON.parse(fs.readFileSync('package.json', 'utf8'))
  const {owner, plugins} = JSON.parse(fs.readFileSync('.claude-plugin/marketplace.json', 'utf8'))
  const homepage = repository.replace('github:', 'https://github.com/')
  write('.claude-plugin/plugin.json', {name: plugins[0].name, version, description, author: owner, homepage, license})

  const {agents, timeoutSeconds} = await import('../build/hooks/agents.js')
  const {events, settings} = agents.claude
  // With `args` there is no shell, so it runs on Windows too.
  const hook = {
    type: 'command',
    command: 'node',
    args: [`${root}/cli/index.js`, 'hook', 'claude'],
    timeout: timeoutSeconds
  }
  const entries = Object.values(events).map((event) => [
    event,
    [{matcher: event === events.edit ? settings.editTools : undefined, hooks: [hook]}]
  ])
  write('hooks/hooks.json', {hooks: Object.fromEntries(entries)})

  writeSkill()
  for (const [mode, summary] of Object.entries(commands))
    write(
      `commands/${mode}.md`,
      `---\ndescription: "${summary}"\ndisable-model-invocation: true\n---\n\n` +
        `Use the skill \`${plugins[0].name}:cloture-agent\`, in its mode "${mode}".\n\n$ARGUMENTS\n`
    )
}
