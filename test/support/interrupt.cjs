// Preloaded into the command: the Nth write or rename in the repository is its last. It is killed, or finds the disk full.
const fs = require('node:fs')

let left = Number(process.env.INTERRUPT_AT)
for (const name of ['writeFileSync', 'renameSync']) {
  const real = fs[name]
  fs[name] = (path, ...rest) => {
    const isFull = process.env.INTERRUPT_WITH === 'ENOSPC'
    if (/[\\/]cache[\\/]/.test(path) || (isFull && name === 'renameSync') || --left !== 0) return real(path, ...rest)
    if (name === 'writeFileSync') real(path, rest[0].slice(0, 5))
    if (isFull) throw Object.assign(new Error('no space left on device'), {code: 'ENOSPC'})
    process.kill(process.pid, 'SIGKILL')
  }
}
