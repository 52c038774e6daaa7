// Runs a program against a mock of the Messages API on loopback, and prints what both did as JSON.
// Standard input has {program, args, env, replies}. It is a process of its own so that the two can share a private network.
import {execFile} from 'node:child_process'
import {createServer} from 'node:http'
import {json} from 'node:stream/consumers'

const {program, args, env, replies} = await json(process.stdin)
const requests = []

function events(reply, model) {
  const isText = typeof reply === 'string'
  const usage = {input_tokens: 1, output_tokens: 1}
  const id = requests.length
  return [
    ['message_start', {message: {id: `msg_${id}`, type: 'message', role: 'assistant', model, content: [], usage}}],
    [
      'content_block_start',
      {
        index: 0,
        content_block: isText
          ? {type: 'text', text: ''}
          : {type: 'tool_use', id: `toolu_${id}`, name: reply.tool, input: {}}
      }
    ],
    [
      'content_block_delta',
      {
        index: 0,
        delta: isText
          ? {type: 'text_delta', text: reply}
          : {type: 'input_json_delta', partial_json: JSON.stringify(reply.input)}
      }
    ],
    ['content_block_stop', {index: 0}],
    ['message_delta', {delta: {stop_reason: isText ? 'end_turn' : 'tool_use'}, usage}],
    ['message_stop', {}]
  ].map(([type, data]) => `event: ${type}\ndata: ${JSON.stringify({type, ...data})}\n\n`)
}

const server = createServer(async (request, response) => {
  if (!/^\/v1\/messages(?:\?|$)/.test(request.url)) return response.writeHead(404).end()
  const body = await json(request)
  // A request without tools is a side errand, such as naming the session.
  const isTurn = body.tools?.length > 0
  if (isTurn) requests.push(body)
  response.writeHead(200, {'content-type': 'text/event-stream'})
  response.end(events((isTurn && replies.shift()) || 'Done.', body.model).join(''))
})
await new Promise((done) => server.listen(0, '127.0.0.1', done))
const url = `http://127.0.0.1:${server.address().port}`

// The mock is also the proxy for every other host, and lets nothing through.
const network = {ANTHROPIC_BASE_URL: url, HTTP_PROXY: url, HTTPS_PROXY: url, NO_PROXY: '127.0.0.1'}
const options = {env: {...env, ...network}, timeout: 200_000, maxBuffer: Infinity}
execFile(program, args, options, (error, stdout, stderr) => {
  server.close().closeAllConnections()
  console.log(
    JSON.stringify({status: error ? (error.code ?? error.signal) : 0, stdout, output: stdout + stderr, requests})
  )
}).stdin.end()
