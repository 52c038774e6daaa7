// The installed command. For the hook it loads the bundle beside it through V8's code cache, which saves compiling it on every commit.
import crypto = require('node:crypto')
import fs = require('node:fs')
import path = require('node:path')
import vm = require('node:vm')

function attempt<Value>(work: () => Value): Value | undefined {
  try {
    return work()
  } catch {
    return undefined
  }
}

/** Cached code gets executed, so it is kept only in a folder that nobody else can write to, and never in a repository. */
function cacheFolder(): string | undefined {
  const user = process.getuid?.()
  const temporary = user === undefined ? process.env.TEMP : (process.env.TMPDIR ?? '/tmp')
  if (!temporary || !path.isAbsolute(temporary)) return undefined
  const folder = path.join(temporary, `cloture-code-${user ?? 'cache'}`)
  const stats = fs.lstatSync(folder, {throwIfNoEntry: false})
  if (!stats) fs.mkdirSync(folder, {mode: 0o700})
  else if (!stats.isDirectory() || (user !== undefined && (stats.uid !== user || stats.mode & 0o077))) return undefined
  return folder
}

const isHook =
  process.argv.includes('--staged') && !process.argv.includes('--no-cache') && process.execArgv.length === 0
const folder = isHook ? attempt(cacheFolder) : undefined
const sealLength = 20
const savers: (() => void)[] = []
let hasNewCode = false

function compile(name: string): vm.Script {
  const filename = path.join(__dirname, name)
  const bytes = fs.readFileSync(filename)
  const source = `(function (require, module, exports, __dirname) {${bytes.toString()}\n})`
  if (folder === undefined) return new vm.Script(source, {filename})

  // V8 checks neither that the data is whole nor that it belongs to this source.
  const sealOf = (data: Buffer): Buffer => crypto.createHash('sha1').update(bytes).update(data).digest()
  const file = path.join(folder, `${process.version}-${process.arch}-${path.basename(name)}`)
  const stored = attempt(() => fs.readFileSync(file))
  const isSound = stored && sealOf(stored.subarray(sealLength)).equals(stored.subarray(0, sealLength))
  const script = new vm.Script(source, {filename, cachedData: isSound ? stored.subarray(sealLength) : undefined})
  savers.push(() => {
    const data = script.createCachedData()
    fs.writeFileSync(`${file}.${process.pid}`, Buffer.concat([sealOf(data), data]))
    fs.renameSync(`${file}.${process.pid}`, file)
  })
  hasNewCode ||= !isSound || script.cachedDataRejected === true
  return script
}

/** Stands in for `require`, so that the bundle's lazy chunks are cached too. */
function load(name: string): unknown {
  if (!name.startsWith('./')) return module.require(name)
  const loaded = {exports: {}}
  ;(compile(name).runInThisContext() as (...args: unknown[]) => void)(load, loaded, loaded.exports, __dirname)
  return loaded.exports
}

// After the run, so that the cache holds the functions that were compiled on the way. A run that needed a new chunk also
// went further in the others.
process.on('exit', () => hasNewCode && savers.forEach(attempt))
load('./main.js')
