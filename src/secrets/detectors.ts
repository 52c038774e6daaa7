import {type Detector, tokens} from './detector.js'
import {isGenerated, isStockPassword, looksRandom} from './placeholders.js'

const secretName = [
  '(?:api[-_ ]?key|access[-_]?key|private[-_]?key|account[-_]?key|[-_?&]key|secret|token|password|passwd|[-_]pass|[-_]pwd|credentials?)(?:_(?:base|value|prod|v?\\d))?',
  "mot de passe[a-z' ]{0,30}|cl[ée] (?:d['’])?api|jeton|passwort|contraseña|senha|密码|密钥|令牌|パスワード|トークン|비밀번호|토큰|api 키"
].join('|')
const gap = '[ \\t\\u00a0\\u202f]{0,8}'
const assigns = `(?:\\*\\*|["'\`]\\]?)?${gap}(?::${gap}(?:str|string)${gap}=|:=|=>|[:=：|是]|(?<= )(?:is|est)(?= ))(?:\\*\\*)?${gap}(?:\\n${gap})?`
const assignedValue = '["\'`]?(?<value>(?:[\\w+/=.~!@#%^*$-]|&(?!\\w+=)){16,500})(?![\\w(]|:\\s)'
const harmlessName =
  /(?:^|_)(?:(?:public|publishable|anon|idempotency|continuation|cursor)_?(?:key|token)|(?:site|cache|partition|row|sort|primary|foreign|object|gpg|kms|integrity|s3|socket)_?key)$|^(?:(?:next|prev)_?)?(?:page|sync|next)_?token$/

/** A key or a token by name only: it is public, or it identifies something. */
function isHarmless(name: string, value: string): boolean {
  const words = name.replace(/(?<=[a-z])(?=[A-Z])|-/g, '_').toLowerCase()
  return harmlessName.test(words) || (words.endsWith('signing_key') && /^(?:[\dA-F]{16}|[\dA-F]{40})$/.test(value))
}

function nameIn({0: found, index, input}: RegExpExecArray): string {
  return (/[\w-]*$/.exec(input.slice(Math.max(0, index - 20), index))?.[0] ?? '') + (/^[\w-]+/.exec(found)?.[0] ?? '')
}

/** What the recommended preset lacks. The specific ones come first, because the first to claim a span names it. */
export const detectors: Detector[] = [
  ...tokens([
    ['an Anthropic token', 'sk-ant-[a-z]{3,5}\\d\\d-[\\w-]{32,300}'],
    ['an OpenRouter key', 'sk-or-v\\d-[A-Za-z0-9]{32,128}'],
    ['a model provider key', 'sk-(?:proj-|svcacct-|admin-)[\\w-]{40,300}|sk-[A-Za-z0-9]{32,128}'],
    ['an xAI key', 'xai-[A-Za-z0-9]{40,128}'],
    ['a Perplexity key', 'pplx-[A-Za-z0-9]{40,64}'],
    ['a Replicate token', 'r8_[A-Za-z0-9]{37,40}'],
    ['a Hugging Face token', 'hf_[A-Za-z0-9]{34,40}'],
    [
      'an agent tool key',
      'tvly-(?:dev-|prod-)?[A-Za-z0-9]{32}|nvapi-[\\w-]{60,80}|fc-[a-f0-9]{32}|lsv2_(?:pt|sk)_[a-f0-9_]{40,50}'
    ],
    ['a Google API key', 'AIza[\\w-]{35}'],
    ['a Google OAuth credential', 'GOCSPX-[\\w-]{28}|ya29\\.[\\w-]{40,2000}|1//0[\\w-]{40,200}'],
    // Capitals alone do not look random, so their mere variety has to do.
    ['an AWS access key', '(?:AKIA|ASIA)[A-Z0-9]{16}', (value) => new Set(value).size >= 10],
    ['a PyPI token', 'pypi-AgE[\\w-]{50,400}'],
    ['a DigitalOcean token', 'do[por]_v1_[a-f0-9]{64}'],
    ['a JSON Web Token', 'eyJ[\\w-]{8,1000}\\.eyJ[\\w-]{8,8000}\\.[\\w-]{20,1000}'],
    ['a Discord bot token', '[MNO][\\w-]{23,27}\\.[\\w-]{6}\\.[\\w-]{27,40}']
  ]),
  {
    kind: 'a Telegram bot token',
    mayMatch: ({text}) => text.includes(':AA'),
    pattern: /(?<!\d)\d{8,12}:AA[\w-]{32,34}(?![\w-])/dg
  },
  {
    kind: 'a Discord webhook',
    pattern: /discord(?:app)?\.com\/api\/webhooks\/\d{15,22}\/(?<value>[\w-]{50,100})/dg
  },
  {
    kind: 'a private key',
    pattern:
      /-----BEGIN [A-Z ]{0,12}PRIVATE KEY-----(?:\\n|\s){0,40}(?<value>[A-Za-z0-9+/]{40}[A-Za-z0-9+/=\s\\]{20,10000})/dg,
    confirm: (value) => value.replace(/\s/g, '').length >= 64
  },
  {
    kind: 'a password in a URL',
    mayMatch: ({text}) => /:\/\/[^\s/@]{1,301}@/.test(text),
    pattern: /\b[a-z][a-z\d+]{1,30}:\/\/[^\s:/@]{0,100}:[^\s/@]{1,200}@[\w.-]{1,200}/dg
  },
  {kind: 'a bearer token', pattern: /\bBearer\s(?<value>[\w+/=.~-]{24,2000})/dg, confirm: looksRandom},
  {
    kind: 'a password in a Basic header',
    pattern: /\bAuthorization["']?: ?["']?Basic (?<value>[A-Za-z\d+/]{16,500}={0,2})/dg,
    confirm(value) {
      const [, user = '', password = ''] = /^([ -9;-~]*):([!-~]+)$/.exec(Buffer.from(value, 'base64').toString()) ?? []
      return !isStockPassword(password, user)
    }
  },
  {
    kind: 'an assigned key or password',
    pattern: new RegExp(`(?:(?:${secretName})${assigns}|--(?:api-key|token|password) )${assignedValue}`, 'dgi'),
    confirm: (value, match) =>
      isGenerated(value) &&
      !isHarmless(nameIn(match), value) &&
      !/^(?:0x[\da-f]{40}|pk_\w+|phc_\w+|sha\d+-.*)$|^[.~$]|\benv\.[A-Z_]{3}|^\/[a-z]+\//i.test(value)
  }
]
