// Manifests are read in the middle of a rule, which cannot wait for a lazy chunk. `require` runs a parser only when it is needed.
import type * as Toml from 'smol-toml'
import type * as Yaml from 'yaml'
import type {Table} from './values.js'

function parsed(parse: () => unknown): Table | undefined {
  try {
    const value = parse()
    return value && typeof value === 'object' ? (value as Table) : undefined
  } catch {
    return undefined
  }
}

/* eslint-disable @typescript-eslint/no-require-imports */
/** Each gives undefined for a text that it cannot read. */
export = {
  parseJson: (text: string): Table | undefined => parsed(() => JSON.parse(text)),
  parseToml: (text: string): Table | undefined => parsed(() => (require('smol-toml') as typeof Toml).parse(text)),
  parseYaml: (text: string): Table | undefined =>
    parsed(() => (require('yaml') as typeof Yaml).parse(text, {logLevel: 'error', merge: true, prettyErrors: false}))
}
