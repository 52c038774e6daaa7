import {createConnection} from 'vscode-languageserver/node'
import {Server} from '../lsp/server.js'
import type {Command} from './command.js'

export const command: Command = {
  options: {
    stdio: {help: 'accepted for the editors that pass it: there is no other transport'},
    clientProcessId: {value: 'PID', help: 'exit when this process has ended'}
  },
  run() {
    new Server(createConnection(process.stdin, process.stdout)).listen()
    // The connection ends the process, with the exit code that the protocol asks for.
    return 0
  }
}
