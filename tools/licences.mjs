import fs from 'node:fs'
import {join} from 'node:path'

const packageFolder = (path) => /^.*node_modules\/(?:@[^/]+\/)?[^/]+/.exec(path.replaceAll('\\', '/'))?.[0]

/** Packages that a dependency has itself bundled, as its source map names them. */
function nestedIn(module) {
  if (!module.includes('preset-recommend') || !fs.existsSync(`${module}.map`)) return []
  const {sources} = JSON.parse(fs.readFileSync(`${module}.map`, 'utf8'))
  return sources.flatMap((source) => packageFolder(source)?.replace(/^.*node_modules\//, '') ?? [])
}

function noticeFor(folder) {
  const {name, version, license, author} = JSON.parse(fs.readFileSync(join(folder, 'package.json'), 'utf8'))
  const files = fs.readdirSync(folder).filter((file) => /^(?:licen[cs]e|notice|copying)/i.test(file))
  const texts = files.sort().map((file) => fs.readFileSync(join(folder, file), 'utf8').replaceAll('\r', '').trim())
  const fallback = `The package ships no licence file. It declares ${license}, by ${author?.name ?? author ?? 'its authors'}.`
  return `${name} ${version} (${license})\n\n${texts.join('\n\n') || fallback}`
}

/** From the modules that really went into the bundles, since ncc's own list leaves packages out. */
export function licenceNotices(modules) {
  const nested = [...new Set(modules.flatMap(nestedIn))].map((name) => join('node_modules', name))
  const absent = nested.filter((folder) => !fs.existsSync(folder))
  if (absent.length) throw new Error(`Install these for their licence texts: ${absent.join(', ')}`)
  const folders = new Set([...modules.flatMap((path) => packageFolder(path) ?? []), ...nested])
  const notices = [...new Set([...folders].map(noticeFor))].sort()
  return `${['The bundles in this folder include the following packages.', ...notices].join(`\n\n${'-'.repeat(80)}\n\n`)}\n`
}
