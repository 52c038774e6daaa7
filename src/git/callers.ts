import {execFileSync} from 'node:child_process'
import {readFileSync} from 'node:fs'
import {join} from 'node:path'

// Enough to see past `npx` and a shell.
const maxDepth = 4

const output = (program: string, ...args: string[]): string =>
  execFileSync(program, args, {encoding: 'utf8', stdio: ['ignore', 'pipe', 'ignore']})

/** The id of a process's parent, a space, and its own command line. */
function describe(id: string): string {
  if (process.platform === 'linux') {
    const parent = /^PPid:\s*(\d+)/m.exec(readFileSync(`/proc/${id}/status`, 'utf8'))?.[1]
    return `${parent} ${readFileSync(`/proc/${id}/cmdline`, 'utf8').replaceAll('\0', ' ')}`
  }
  if (process.platform !== 'win32') return output('/bin/ps', '-ww', '-o', 'ppid=', '-o', 'args=', '-p', id)
  const shell = join(process.env.SystemRoot ?? 'C:\\Windows', 'System32/WindowsPowerShell/v1.0/powershell.exe')
  const query = `$p = Get-CimInstance Win32_Process -Filter ProcessId=${id}; $p.ParentProcessId, $p.CommandLine -join ' '`
  return output(shell, '-NoProfile', '-NonInteractive', '-Command', query)
}

/** The command lines of the processes that started this one, nearest first, as far as they can be seen. */
export function* ancestorCommands(): Generator<string> {
  let id: string | undefined = String(process.ppid)
  for (let depth = 0; id && depth < maxDepth; depth += 1) {
    try {
      const [, parent, command = '']: string[] = /^\s*(\d+) (.*)/.exec(describe(id)) ?? []
      yield command.trim()
      id = parent
    } catch {
      return
    }
  }
}
