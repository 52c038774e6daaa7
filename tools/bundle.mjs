// Builds dist/ and schemas/ from src/. The result depends on the sources and the lockfile alone, byte for byte.
import ncc from '@vercel/ncc'
import {execFileSync} from 'node:child_process'
import {createHash} from 'node:crypto'
import fs from 'node:fs'
import {dirname, join, resolve} from 'node:path'
import {licenceNotices} from './licences.mjs'
import {writePlugin} from './plugin.mjs'
import {writeSchemas} from './schemas.mjs'

process.chdir(resolve(import.meta.dirname, '..'))
const {version} = JSON.parse(fs.readFileSync('package.json', 'utf8'))

function write(path, content, mode) {
  fs.mkdirSync(dirname(path), {recursive: true})
  fs.writeFileSync(path, content, {mode})
}

function compile() {
  fs.rmSync('build', {recursive: true, force: true})
  execFileSync(process.execPath, ['node_modules/typescript/bin/tsc'], {stdio: 'inherit'})
  // Any change to the code or to a dependency makes users' caches stale.
  const hash = createHash('sha256').update(fs.readFileSync('package-lock.json'))
  const emitted = fs.readdirSync('build', {recursive: true}).filter((path) => path.endsWith('.js'))
  for (const path of emitted.sort()) hash.update(fs.readFileSync(join('build', path)))
  const buildId = hash.digest('hex').slice(0, 16)
  write('build/version.js', `export const version = '${version}'\nexport const buildId = '${buildId}'\n`)
}

/** Node decodes ASCII ten times faster, and V8 holds it in half the memory. */
function inAscii(code) {
  if (/(?<!\\)(?:\\\\)*\\[^\0-\x7f]/.test(code)) throw new Error('The bundle escapes a character that is not ASCII.')
  return code.replace(/[^\0-\x7f]/g, (char) => `\\u${char.charCodeAt(0).toString(16).padStart(4, '0')}`)
}

/** Returns the paths of the modules that went in. */
async function bundle(entry, folder, {esm = false, launched = false} = {}) {
  const {code, assets, stats} = await ncc(resolve('build', entry), {
    esm,
    minify: true,
    quiet: true,
    cache: false,
    target: 'es2022'
  })
  if (launched) {
    write(join(folder, 'main.js'), inAscii(code))
    write(join(folder, 'index.js'), `#!/usr/bin/env node\n${fs.readFileSync('build/launch.cjs', 'utf8')}`, 0o755)
  } else write(join(folder, 'index.js'), code)
  for (const [name, {source}] of Object.entries(assets))
    if (name.endsWith('.js')) write(join(folder, name), launched ? inAscii(String(source)) : source)
  write(join(folder, 'package.json'), `{"type": "${esm ? 'module' : 'commonjs'}"}\n`)
  return [...stats.compilation.modules]
    .flatMap((module) => module.modules ?? module)
    .flatMap(({resource}) => resource ?? [])
}

compile()
fs.rmSync('dist', {recursive: true, force: true})
const modules = [
  ...(await bundle('cli.js', 'dist/cli', {launched: true})),
  ...(await bundle('action.js', 'dist/action')),
  ...(await bundle('index.js', 'dist/library', {esm: true}))
]
for (const name of ['index.d.ts', 'model.d.ts', 'remark/plugins.d.ts'])
  write(join('dist/types', name), fs.readFileSync(join('build', name)))
write('dist/LICENSES.txt', licenceNotices(modules))
await writeSchemas()
await writePlugin()
