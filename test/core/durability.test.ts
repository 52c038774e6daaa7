import fs from 'node:fs'
import {join} from 'node:path'
import {describe, expect, test} from 'vitest'
import {code, datedEntries, english} from '../support/fixtures.js'
import {Project, cli, isWindows, productRoot} from '../support/project.js'

const today = ['--date', '2026-03-05']
const files = {...english, 'CHANGELOG.md': datedEntries(33)}
const jobs = [
  ['archive', files, ['archive', 'docs/cart.md', '--reason', 'the cart is hosted now', ...today]],
  ['rotate', files, ['rotate', ...today]],
  ['close', english, ['close', '--what', 'Rounded.', '--next', 'Ship.', ...today]],
  ['init', code, ['init', ...today]]
]

function contentsOf({dir}) {
  const names = fs
    .readdirSync(dir, {recursive: true})
    .filter((name) => !/^\.git(?:$|[\\/])/.test(name) && fs.statSync(join(dir, name)).isFile())
  return Object.fromEntries(names.map((name) => [name, fs.readFileSync(join(dir, name), 'utf8')]))
}

describe.each(jobs)('%s', (name, start, args) => {
  test.each(['SIGKILL', 'ENOSPC'])(
    'leaves every file whole after %s at any write, and finishes when run again',
    (fault) => {
      const reference = new Project(start)
      const before = contentsOf(reference)
      reference.cloture(args)
      const after = contentsOf(reference)
      const whole = new Set([...Object.values(before), ...Object.values(after)])
      let at = 1
      for (; ; at += 1) {
        const project = new Project(start)
        const preload = ['--require', join(productRoot, 'test/support/interrupt.cjs')]
        const {status, output} = project.exec(process.execPath, [...preload, cli, ...args], {
          env: {INTERRUPT_AT: at, INTERRUPT_WITH: fault}
        })
        if (status === 0) break
        const left = contentsOf(project)
        expect(Object.keys(left).filter((path) => !path.endsWith('.cloture-new') && !whole.has(left[path]))).toEqual([])
        if (fault === 'ENOSPC') expect(output).toContain('the disk is full')
        if (fault === 'ENOSPC' && name !== 'close') expect(left).toEqual(before)
        // Stands in for the seconds after which a dead command's lock is taken over.
        if (project.has('.git/cloture/lock')) fs.utimesSync(project.path('.git/cloture/lock'), 0, 0)
        expect(project.cloture(args).status).toBe(0)
        expect(contentsOf(project)).toEqual(after)
      }
      expect(at).toBeGreaterThan(3)
    }
  )
})

test('two different commands at once both finish', async () => {
  const project = new Project(files)
  const results = await Promise.all(
    jobs.slice(0, 2).map(([, , args]) => project.start(process.execPath, [cli, ...args]))
  )
  expect(results.map(({status}) => status)).toEqual([0, 0])
  expect(await project.stage().hook()).toEqual([])
  expect(project.read('archives/README.md')).toMatch(/(?=[^]*hosted)(?=[^]*rotation)/)
})

test.skipIf(isWindows)(
  'a read-only folder stops a write with nothing changed, and a read-only cache costs nothing',
  () => {
    const project = new Project(files)
    // Root may write anywhere, so the command then runs as another user, from a copy that this user can read.
    const user = process.getuid() === 0 ? {uid: 65534, gid: 65534} : {}
    fs.cpSync(join(productRoot, 'dist/cli'), project.path('../cli'), {recursive: true})
    fs.copyFileSync(process.execPath, project.path('../node'))
    if (user.uid) project.exec('chown', ['-R', '65534:65534', project.top])
    const run = (args) => project.exec(project.path('../node'), [project.path('../cli/index.js'), ...args], user)
    const before = contentsOf(project)
    for (const folder of ['.git', 'archives']) fs.chmodSync(project.path(folder), 0o555)
    expect(run(['check', '--strict']).status).toBe(0)
    fs.chmodSync(project.path('.git'), 0o755)
    expect(run(['rotate', ...today])).toMatchObject({
      status: 2,
      stderr: expect.stringContaining('permission is denied')
    })
    expect(contentsOf(project)).toEqual(before)
    fs.chmodSync(project.path('archives'), 0o755)
    expect(run(['rotate', ...today]).status).toBe(0)
    fs.chmodSync(project.path('docs/cart.md'), 0o000)
    expect(run(['check']).stdout).toMatch(/docs\/cart\.md\n.*permission is denied.*unreadable-file/)
  }
)
