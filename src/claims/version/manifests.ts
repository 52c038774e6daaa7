// Where versions are declared: a row for each sort of file.
import formats from '../../support/formats.cjs'
import {nameOf} from '../../support/paths.js'
import {type Table, valueAt} from '../../support/values.js'

const {parseJson, parseToml, parseYaml} = formats

/** A tool or a dependency, and its version or range as the file has it. */
export type Declaration = [name: string, range: string]

/** In place of a range, for a package that this repository makes. */
export const ownPackage = 'own'

interface Manifest {
  path: RegExp
  read(text: string, path: string): Declaration[]
}

const matches = (text: string, pattern: RegExp): Declaration[] =>
  Array.from(text.matchAll(pattern), ([, name = '', range = '']) => [name, range])

/** A table of names, each with its range, or with a table or a list that gives it. A package of this repository is none. */
function entriesAt(root: unknown, ...tables: string[]): Declaration[] {
  return tables.flatMap((keys) =>
    Object.entries((valueAt(root, ...keys.split('.')) ?? {}) as Table).flatMap(([name, value]): Declaration[] => {
      const range = valueAt(value, 'path') ? undefined : (valueAt(value, 'version') ?? valueAt(value, '0') ?? value)
      return typeof range === 'string' ? [[name, range]] : []
    })
  )
}

function named(name: string, range: unknown, prefix = ''): Declaration[] {
  return typeof range === 'string' ? [[name, prefix + range]] : []
}

const requirement = /^[ \t]*["']?([\w.-]+)(?:\[[^\]\n]*\])? *((?:[<>=~]=|<)[^"'\n;]*)/gm

/** `FROM node:${NODE}` takes the default that `ARG NODE=20` gives. */
function withArguments(text: string): string {
  const values = new Map(matches(text, /^ARG +(\w+)=["']?([\w.-]{1,40})/gm))
  return text.replace(/\$\{?(\w+)\}?/g, (found, name: string) => values.get(name) ?? found)
}

export const manifests: Manifest[] = [
  {
    path: /^package\.json$/,
    read(text) {
      const json = parseJson(text)
      const manager = matches(String(json?.packageManager), /^(\w+)@([\d.]+)/g)
      const own: Declaration[] = typeof json?.name === 'string' && json.version ? [[json.name, ownPackage]] : []
      return [...own, ...entriesAt(json, 'dependencies', 'devDependencies', 'engines', 'volta'), ...manager]
    }
  },
  {path: /^pnpm-workspace\.yaml$/, read: (text) => entriesAt(parseYaml(text), 'catalog')},
  {
    path: /^go\.mod$/,
    read: (text) => [
      ...named('go', /^go (\S+)/m.exec(text)?.[1], '>='),
      ...matches(text, /^toolchain (go)(\S+)/gm),
      ...matches(text, /^(?:require |\t)\S*?([\w.-]+)(?:\/v\d+)? v(\S+)$/gm)
    ]
  },
  {path: /^\.nvmrc$/, read: (text) => named('node', text.replace(/#.*/g, ''))},
  {path: /^\.\w+-version$/, read: (text, path) => named(nameOf(path).slice(1, -'-version'.length), text)},
  {path: /^\.tool-versions$/, read: (text) => matches(text, /^([\w-]+) +(\S+)/gm)},
  {path: /^\.sdkmanrc$/, read: (text) => matches(text, /^(\w+)=([\d.]+)/gm)},
  {path: /^\.?mise(?:\/config)?\.toml$/, read: (text) => entriesAt(parseToml(text), 'tools')},
  {
    path: /^pyproject\.toml$/,
    read(text) {
      const toml = parseToml(text)
      const lists = [valueAt(toml, 'project'), valueAt(toml, 'dependency-groups')]
      return [
        ...named('python', valueAt(toml, 'project', 'requires-python')),
        ...entriesAt(toml, 'tool.poetry.dependencies'),
        ...matches(JSON.stringify(lists, undefined, 1), requirement)
      ]
    }
  },
  {path: /^requirements[\w-]*\.txt$/, read: (text) => matches(text, requirement)},
  {
    path: /^Cargo\.toml$/,
    read(text) {
      const toml = parseToml(text)
      const own = (key: string): unknown => valueAt(toml, 'workspace', 'package', key) ?? valueAt(toml, 'package', key)
      return [
        ...named('rust', own('rust-version'), '>='),
        ...named('edition', own('edition')),
        ...entriesAt(toml, 'dependencies', 'workspace.dependencies')
      ]
    }
  },
  {
    path: /^rust-toolchain(?:\.toml)?$/,
    read: (text) => named('rust', valueAt(parseToml(text), 'toolchain', 'channel') ?? text)
  },
  {path: /^gradle-wrapper\.properties$/, read: (text) => matches(text, /\/(gradle)-([\d.]+)/g)},
  {path: /\.versions\.toml$/, read: (text) => entriesAt(parseToml(text), 'versions')},
  {path: /^global\.json$/, read: (text) => named('dotnet', valueAt(parseJson(text), 'sdk', 'version'))},
  {path: /^composer\.json$/, read: (text) => entriesAt(parseJson(text), 'require', 'require-dev')},
  {
    path: /^(?:Docker|Container)file(?:\.[\w-]+)?$|\.[Dd]ockerfile$|^(?:docker-)?compose(?:\.[\w-]+)?\.ya?ml$/,
    read: (text) => matches(withArguments(text), /^(?:FROM(?: +--\S+)*| +image:) +["']?(?:\S*\/)?([\w.-]+):(\S+)/gim)
  }
]
