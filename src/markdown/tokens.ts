import Library, {type MarkdownIt, type Token} from 'markdown-it'

export type PlacedToken = Token & {offset?: number}

/** markdown-it's own token sets each field through a generic helper, which takes a quarter of the parser's time. */
class PlainToken {
  map = null
  children = null
  attrs = null
  meta = null
  content = ''
  markup = ''
  info = ''
  hidden = false
  offset: number | undefined = undefined

  constructor(
    readonly type: string,
    readonly tag: string,
    readonly nesting: number,
    readonly level: number,
    readonly block: boolean
  ) {}
}
Object.setPrototypeOf(PlainToken.prototype, Library.Token.prototype)

const newToken = (...fields: ConstructorParameters<typeof PlainToken>): Token =>
  new PlainToken(...fields) as unknown as Token

export function useOwnTokens(parser: MarkdownIt): void {
  parser.block.State = class extends parser.block.State {
    override push(type: string, tag: string, nesting: Token['nesting']): Token {
      const token = newToken(type, tag, nesting, this.level + Math.min(nesting, 0), true)
      this.level += nesting
      this.tokens.push(token)
      return token
    }
  }
  parser.inline.State = class extends parser.inline.State {
    override pushPending(): Token {
      const token = newToken('text', '', 0, this.pendingLevel, false)
      token.content = this.pending
      this.tokens.push(token)
      this.pending = ''
      return token
    }

    /** markdown-it keeps lines only. Its position at the moment that it makes a token gives the column. */
    override push(type: string, tag: string, nesting: Token['nesting']): Token {
      if (this.pending) this.pushPending()
      // Only what opens or closes needs the library's book-keeping.
      const token: PlacedToken = nesting ? super.push(type, tag, nesting) : newToken(type, tag, 0, this.level, false)
      if (!nesting) this.tokens.push(token)
      token.offset = this.pos
      return token
    }
  }
}
