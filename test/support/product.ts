import {execFileSync} from 'node:child_process'
import fs from 'node:fs'
import {dirname, join} from 'node:path'
import {productRoot} from './project.js'

/** This product as a fresh clone has it: its files with no `node_modules`, in a repository of one commit. */
export function cloneProduct(project, folder = join(project.top, 'cloture-agent')) {
  const listed = execFileSync('git', ['ls-files', '-z', '--cached', '--others', '--exclude-standard'], {
    cwd: productRoot,
    encoding: 'utf8'
  })
  for (const name of listed.split('\0').filter((path) => path && fs.existsSync(join(productRoot, path)))) {
    fs.mkdirSync(dirname(join(folder, name)), {recursive: true})
    fs.copyFileSync(join(productRoot, name), join(folder, name))
  }
  for (const args of [
    ['init', '--quiet'],
    ['add', '--all'],
    ['commit', '--quiet', '--message=Release']
  ])
    project.git('-C', folder, ...args)
  return {folder, commit: project.git('-C', folder, 'rev-parse', 'HEAD')}
}

/** The Node 20 and Node 24 that `.ci/run` installs. */
export function supportedNodes() {
  const nodes = process.env.CLOTURE_NODES?.split(':') ?? []
  if (nodes.length !== 2) throw new Error('Set CLOTURE_NODES to the paths of Node 20 and Node 24, parted by a colon.')
  return nodes
}

export const fencesIn = (path, language) =>
  Array.from(
    fs.readFileSync(join(productRoot, path), 'utf8').matchAll(new RegExp(`^\`\`\`${language}\\n([^]*?)^\`\`\`$`, 'gm')),
    ([, text]) => text
  )
