import {type Detector, type Passage, before} from './detector.js'
import {isHarmless, isReference, isServed, sharesOneFile} from './look-alikes.js'
import {isStockPassword} from './placeholders.js'
import {isGenerated, looksRandom} from './randomness.js'

const secretName = [
  '(?:api[-_ ]?key|access[-_]?key|private[-_]?key|account[-_]?key|[-_?&]key|secret|token|password|passwd|[-_]pass|[-_]pwd|credentials?)(?:_(?:base|value|prod|v?\\d))?',
  "mot de passe[a-z' ]{0,30}|cl[ée] (?:d['’])?api|jeton|passwort|contraseña|senha|密码|密钥|令牌|パスワード|トークン|비밀번호|토큰|api 키"
].join('|')
const gap = '[ \\t\\u00a0\\u202f]{0,8}'
// Text inside JSON or HTML has its quotes escaped.
const quote = '(?:\\\\{0,3}["\'`]|&quot;)'

const sign = `${gap}(?::${gap}(?:str|string)${gap}=|:=|=>|[:=：|是]|(?<= )(?:is|est)(?= ))(?:\\*\\*)?${gap}`

/** What may stand between the name and its value. */
const links = [
  // name = value, in any language or in prose. The value may be on the next line, unless that sets another name.
  `(?:\\*\\*|${quote}\\]?)?${sign}(?:\\n${gap}(?!\\w{1,80}=[^=\\s]))?`,
  // getenv("name", "value")
  `${quote}(?<=\\(\\s{0,20}${quote}[\\w.-]{1,80}${quote}),\\s{0,20}(?:default ?[=:] ?)?(?=${quote})`,
  // env.name || "value"
  `(?:${quote}[\\])])?\\s{0,20}(?:\\|\\||\\?\\?|\\?:|or|\\{|\\.unwrap_or\\()\\s{0,20}(?=${quote})`,
  // --name value, `config set name value`, a Dockerfile's ENV, and .netrc
  ` (?<=(?:--|\\b(?:setx?|config|env)(?: -{1,2}\\w{1,10})? |\\blogin \\S{1,80} )[\\w./:-]{1,80} )`,
  // make's name ?= value, name | default("value"), name: str = Field(default="value"), and Or(Getenv("name"), "value")
  `${gap}\\?=${gap}`,
  `(?:${quote}|: ?str|)${gap}(?:\\| ?default\\(|(?:,|= ?Field\\() ?default ?= ?)(?=${quote})`,
  `${quote}\\)(?<=env\\(${quote}\\w{1,80}${quote}\\)), ?(?=${quote})`,
  // <name>value</name>
  `>(?<=<[\\w.:-]{1,80}>)`,
  // key="name" value="value", and the same in YAML
  `${quote}?,?\\s{1,20}${quote}?value${quote}? ?[:=] ?`
]
const value = `${quote}?(?<value>(?:[\\w+/=.~!@#%^*$-]|&(?![\\w-]{1,80}=|quot;)){16,500})(?![\\w(]|:\\s)`

/** A value that only its name gives away. */
export const assigned: Detector = {
  kind: 'an assigned key or password',
  pattern: new RegExp(`(?:${secretName}|api\\.key|;pwd)(?:${links.join('|')})${value}`, 'dgi'),
  confirm(written, match) {
    // The shell's ${NAME:-default} leaves its dash on the value.
    const value = written.replace(/^-/, '')
    return (
      isGenerated(value) &&
      !isReference(value) &&
      !isHarmless(value, match) &&
      !isServed(match) &&
      !sharesOneFile(match)
    )
  }
}

/** As version 1.0 read it: the value may run on into the next parameter, or be the whole of the next setting. */
export const assignedAsReleased: Detector = {
  kind: assigned.kind,
  pattern: new RegExp(
    `(?:(?:${secretName})(?:\\*\\*|["'\`]\\]?)?${sign}(?:\\n${gap})?|--(?:api-key|token|password) )` +
      '["\'`]?(?<value>(?:[\\w+/=.~!@#%^*$-]|&(?!\\w+=)){16,500})(?![\\w(]|:\\s)',
    'dgi'
  ),
  confirm: (value, match) => looksRandom(value) && !isReference(value) && !isHarmless(value, match)
}

/** Programs, and the option after which each takes a password. */
const passwordOptions = [
  ['mysql|mysqldump|mysqladmin|mariadb|mariadb-dump', '-p|--password[= ]'],
  ['sshpass', '-p ?'],
  ['curl', `(?:-u ?|--user[= ])${quote}?[^\\s:]{0,100}:`],
  [
    '(?:docker|podman|helm registry|az|oc) login|mongo|mongosh|mongodump|mongorestore|wget',
    '-p |--(?:http-|ftp-)?password[= ]'
  ],
  ['redis-cli', '-a |--pass '],
  ['sqlcmd|bcp|mosquitto_[ps]ub|ipmitool', '-P ?'],
  ['openssl', '-pass(?:in|out)? pass:'],
  ['keytool|jarsigner', '-(?:store|key)pass '],
  ['smbclient', `-U ?${quote}?[^\\s%]{1,100}%`],
  ['ldap(?:search|add|modify|whoami)', '-w ?']
]
const anyOption = new RegExp(` (?:${passwordOptions.map(([, option]) => option).join('|')})`)
const mayMatch = ({text}: Passage): boolean => anyOption.test(text)

/** The command up to a match. A backslash carries it over to the next line. */
function commandAt(match: RegExpExecArray): string {
  return (
    before(match, 400)
      .replace(/\\\r?\n/g, ' ')
      .split(/[\n|;`]|&&/)
      .at(-1) ?? ''
  )
}

/** Where the place leaves no doubt that it is a password, a shorter one counts. */
export const commandPasswords: Detector[] = passwordOptions.map(([programs, option]) => ({
  kind: 'a password on a command line',
  mayMatch,
  pattern: new RegExp(` (?:${option})${quote}?(?<value>[^\\s"'\`\\\\]{10,200})`, 'dg'),
  confirm: (value, match) =>
    new RegExp(`\\b(?:${programs})(?: |$)`).test(commandAt(match)) &&
    isGenerated(value) &&
    !isReference(value) &&
    !isStockPassword(value, '')
}))
