import {assigned, assignedAsReleased, commandPasswords} from './assigned.js'
import {type Detector, tokens} from './detector.js'
import {isServed} from './look-alikes.js'
import {isStockPassword} from './placeholders.js'
import {isGenerated, looksRandom} from './randomness.js'

const released: Detector[] = [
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
    ['a Google API key', 'AIza[\\w-]{35}', (value, match) => looksRandom(value) && !isServed(match)],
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
  {kind: 'a bearer token', pattern: /\bBearer\s{1,3}(?<value>[\w+/=.~-]{24,2000})/dg, confirm: looksRandom},
  {
    kind: 'a password in a Basic header',
    pattern: /\bAuthorization["']?: ?["']?Basic (?<value>[A-Za-z\d+/]{16,500}={0,2})/dg,
    confirm(value) {
      const [, user = '', password = ''] = /^([ -9;-~]*):([!-~]+)$/.exec(Buffer.from(value, 'base64').toString()) ?? []
      return !isStockPassword(password, user)
    }
  }
]

/** What these call a secret, and where they end it, is in fingerprints that users have stored. Never change them. */
export const namingDetectors: Detector[] = [...released, assignedAsReleased]

/** What secretlint's preset lacks. The first to claim a span names it: add at the end. */
export const detectors: Detector[] = [
  ...released,
  assigned,
  ...tokens([
    ['a webhook signing key', 'whsec_[A-Za-z\\d+/]{32,100}={0,2}'],
    ['a Supabase token', 'sb_secret_[\\w-]{22,60}|sbp_(?:v\\d_|oauth_)?[a-f\\d]{40}'],
    ['an Atlassian token', 'AT[AC]TT3[\\w=-]{100,400}'],
    ['a Sentry token', 'sntrys_eyJ[\\w+/=]{60,400}|sntryu_[a-f\\d]{64}'],
    ['a Doppler token', 'dp\\.(?:pt|st|ct|sa)\\.(?:[\\w-]{2,35}\\.)?[A-Za-z\\d]{40,44}'],
    ['a Postman key', 'PMAK-[a-f\\d]{24}-[a-f\\d]{34}'],
    ['a Netlify token', 'nf[pcoub]_[A-Za-z\\d]{36}'],
    ['a Fly.io token', 'fo1_[\\w-]{43}|fm2_[\\w+/]{100,2000}={0,2}'],
    ['a Heroku key', 'HRKU-[\\w-]{36,60}'],
    ['a PlanetScale token', 'pscale_(?:tkn|pw|oauth)_[\\w-]{32,64}'],
    ['a Pulumi token', 'pul-[a-f\\d]{40}'],
    ['a Terraform token', '[A-Za-z\\d]{14}\\.atlasv1\\.[\\w-]{60,90}'],
    ['a GitLab token', 'gl(?:rt|dt|ptt|oas)-[\\w-]{20,128}'],
    ['a RubyGems key', 'rubygems_[a-f\\d]{48}'],
    ['a Resend key', 're_[A-Za-z\\d]{8}_[A-Za-z\\d]{24}'],
    ['a Brevo key', 'x(?:key|smtp)sib-[a-f\\d]{64}-[A-Za-z\\d]{16}'],
    ['a Mailchimp key', '[a-f\\d]{32}-us\\d{1,2}'],
    ['an Airtable token', 'pat[A-Za-z\\d]{14}\\.[a-f\\d]{64}'],
    ['a HubSpot token', 'pat-(?:na|eu)\\d-[a-f\\d-]{36}'],
    ['a Square token', 'sq0(?:atp|csp)-[\\w-]{22,43}'],
    ['a Mapbox token', 'sk\\.eyJ[\\w-]{40,300}\\.[\\w-]{22}'],
    ['a Pinecone key', 'pcsk_[A-Za-z\\d]{5,7}_[A-Za-z\\d]{50,80}'],
    ['a model provider key', 'sk_[a-f\\d]{48}|csk-[a-z\\d]{48}|ABSK[A-Za-z\\d+/]{100,300}={0,2}'],
    [
      'an agent tool key',
      'apify_api_[A-Za-z\\d]{36}|jina_[a-f\\d]{32}[\\w-]{28}|e2b_[a-f\\d]{40}|(?:ctx7sk|sk-lf)-[a-f\\d-]{36}'
    ],
    ['an age key', 'AGE-SECRET-KEY-1[A-Z\\d]{58}']
  ]),
  {
    kind: 'an Azure client secret',
    mayMatch: ({text}) => text.includes('Q~'),
    pattern: /(?<![\w~.-])[\w~.-]{3}\dQ~[\w~.-]{31,34}(?![\w~.-])/dg,
    confirm: looksRandom
  },
  {
    kind: 'a token in a header',
    pattern: /\bAuthorization\\?["']?: ?\\?["']?(?:[Tt]oken|Bot|Key|Api-?Key|bearer) (?<value>[\w+/=.~:-]{24,2000})/dg,
    confirm: isGenerated
  },
  ...commandPasswords
]
