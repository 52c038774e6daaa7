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
