import {createServer} from 'node:http'
import {onTestFinished} from 'vitest'

const refuse = (message) => [422, {message}]

/** GitHub's REST API, as far as the Action uses it, with the documented limits, paging and an Enterprise Server path. */
export class GitHub {
  comments = []
  reviewComments = []
  checkRuns = []
  requests = []
  /** For each path, the lines that a review comment may be put on. */
  diff = {}
  /** Each is used once, on the first request that matches. With `afterwards`, the request takes effect and then fails. */
  faults = []

  static async start() {
    const github = new GitHub()
    const server = createServer(async (request, response) => {
      const body = Buffer.concat(await request.toArray()).toString()
      github.answer(request, response, body ? JSON.parse(body) : {})
    })
    await new Promise((done) => server.listen(0, '127.0.0.1', done))
    github.url = `http://127.0.0.1:${server.address().port}/api/v3`
    github.stop = () => server.close().closeAllConnections()
    onTestFinished(github.stop)
    return github
  }

  answer(request, response, body) {
    const url = new URL(request.url, this.url)
    const call = `${request.method} ${url.pathname.replace('/api/v3/repos/acme/shop', '')}`
    this.requests.push(call)
    const fault = this.faults.find(({on, used, always}) => on.test(call) && (always || !used))
    if (fault) fault.used = true
    const result = fault && !fault.afterwards ? undefined : this.route(call, body, url)
    if (fault?.hang) return
    const [status, data, headers] = fault ? [fault.status, {message: fault.message ?? 'Failed'}, fault.headers] : result
    response.writeHead(status, {'content-type': 'application/json', ...headers}).end(JSON.stringify(data))
  }

  page(items, url, wrap = (slice) => slice) {
    const [size, page] = [
      Math.min(100, Number(url.searchParams.get('per_page') ?? 30)),
      Number(url.searchParams.get('page') ?? 1)
    ]
    url.searchParams.set('page', page + 1)
    return [
      200,
      wrap(items.slice((page - 1) * size, page * size)),
      page * size < items.length ? {link: `<${url}>; rel="next"`} : {}
    ]
  }

  route(call, body, url) {
    const id = Number(/\d+$/.exec(call)?.[0])
    if (body.body?.length > 65_536) return refuse('Body is too long')
    const {annotations = [], title = '', summary = ''} = body.output ?? {}
    if (annotations.length > 50 || title.length > 255 || summary.length > 65_535) return refuse('Output is too large')
    if (
      annotations.some(
        ({annotation_level: level, start_line: line}) => !line || !['notice', 'warning', 'failure'].includes(level)
      )
    )
      return refuse('Bad annotation')
    const shown = (run) => ({...run, output: {annotations_count: run.annotations.length}})

    if (call === 'GET /issues/7/comments') return this.page(this.comments, url)
    if (call === 'POST /issues/7/comments')
      return [
        201,
        this.comments.at(this.comments.push({id: this.comments.length + 1, user: {type: 'Bot'}, ...body}) - 1)
      ]
    if (call.startsWith('PATCH /issues/comments/')) return [200, Object.assign(this.comments[id - 1], body)]
    if (call === 'GET /pulls/7/comments') return this.page(this.reviewComments, url)
    if (call === 'POST /pulls/7/reviews') {
      if (!body.event || body.comments.some(({path, line}) => !this.diff[path]?.includes(line)))
        return refuse('Line is not in the diff')
      return [200, {id: this.reviewComments.push(...body.comments)}]
    }
    if (call === 'POST /check-runs')
      return [
        201,
        shown(this.checkRuns.at(this.checkRuns.push({...body, id: this.checkRuns.length + 1, annotations}) - 1))
      ]
    if (call.startsWith('PATCH /check-runs/')) this.checkRuns[id - 1].annotations.push(...annotations)
    if (/^(?:GET|PATCH) \/check-runs\//.test(call)) return [200, shown(this.checkRuns[id - 1])]
    if (/^GET \/commits\/\w+\/check-runs/.test(call))
      return this.page(this.checkRuns.map(shown), url, (runs) => ({
        total_count: this.checkRuns.length,
        check_runs: runs
      }))
    return [403, {message: 'Resource not accessible by integration'}]
  }
}
