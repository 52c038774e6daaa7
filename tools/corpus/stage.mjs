import {execFileSync} from 'node:child_process'
import fs from 'node:fs'
import {tmpdir} from 'node:os'
import {join} from 'node:path'

/** A scratch clone with no files on disk, whose HEAD and index can be set to anything. The original is only read. */
export class Stage {
  constructor(source, check) {
    this.folder = fs.mkdtempSync(join(tmpdir(), 'cloture-corpus-'))
    this.check = check
    this.git(['clone', '--quiet', '--shared', '--no-checkout', source, '.'])
  }

  git(args, input) {
    return execFileSync('git', args, {cwd: this.folder, input, encoding: 'utf8', maxBuffer: Infinity})
  }

  /** An index that holds `commit`, on top of `head`. With no head, it is a first commit. */
  set(commit, head) {
    this.git(head ? ['update-ref', '--no-deref', 'HEAD', head] : ['symbolic-ref', 'HEAD', 'refs/heads/unborn'])
    this.git(['read-tree', commit])
  }

  /** The mode, type and id of each path of a commit. */
  entriesOf(commit) {
    const listing = this.git(['ls-tree', '-r', '-z', commit]).split('\0').slice(0, -1)
    return new Map(listing.map((record) => record.split('\t').reverse()))
  }

  /** Sets paths in the index, from pairs of a path and its entry. A path with no entry is removed. */
  update(pairs) {
    const records = pairs.map(([path, entry = `0 ${'0'.repeat(40)}`]) => `${entry}\t${path}\0`)
    this.git(['update-index', '-z', '--index-info'], records.join(''))
  }

  /** What the hook says of the index. */
  hook() {
    return this.check({cwd: this.folder, staged: true})
  }

  remove() {
    fs.rmSync(this.folder, {recursive: true, force: true})
  }
}

export const describe = ({severity, rule, path, line, message}) =>
  `${severity} ${rule} ${path}:${line ?? ''} ${message}`
export const errorsIn = ({findings}) => findings.filter(({severity}) => severity === 'error')
