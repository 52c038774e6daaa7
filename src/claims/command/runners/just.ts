import {nameOf, parentOf} from '../../../support/paths.js'
import type {Runner, Tasks} from '../runner.js'

function read(text: string): Tasks {
  const source = text.replace(/\\\n\s*/g, ' ')
  const recipes = [...source.matchAll(/^@?([A-Za-z_][\w-]*)( [^\n]{0,500}?)?:(?!=)/gm)]
  const others = Array.from(source.matchAll(/^(?:alias|mod\??) +([\w-]+)/gm), ([, name = '']) => name)
  const imports = Array.from(source.matchAll(/^import(\?)? +['"]([^'"\n]+)/gm), ([, optional, path = '']) => ({
    path,
    isOptional: Boolean(optional)
  }))
  const modules = Array.from(source.matchAll(/^mod\?? +([\w-]+)/gm), ([, name]) => `${name}::%`)
  return {
    names: [...recipes.map(([, name = '']) => name), ...others, ...modules],
    takeArguments: [...recipes.flatMap(([, name = '', parameters]) => (parameters?.trim() ? name : [])), ...others],
    includes: imports,
    open: /^set fallback/m.test(source)
  }
}

/** https://just.systems/man/en/ */
export const just: Runner = {
  format: {
    task: {en: 'recipe', fr: 'aucune recette'},
    file: {en: 'justfile', fr: 'justfile'},
    entries: ['justfile', 'Justfile', '.justfile'],
    isPerFolder: true,
    files: /(?:^|\/)\.?[Jj]ustfile$|\.just$/,
    read
  },
  options: {
    file: '-f --justfile',
    value: '-d --working-directory --dotenv-filename -E --dotenv-path --color --shell --shell-arg --tempdir --chooser',
    skip:
      '-g --global-justfile --allow-missing --set -c --command --completions --dump-format --evaluate ' +
      '-l --list -s --show --usage --group'
  },
  passesOptionsOn: true,
  callsIn: (operands) =>
    operands.slice(0, 4).map(({text, offset}, index) => {
      if (index > 0) return {text, offset, after: operands.slice(0, index).map((word) => word.text)}
      // `just api/dev` runs `dev` in `api`.
      const name = nameOf(text)
      return {text: name, offset: offset + text.length - name.length, steps: name === text ? [] : [parentOf(text)]}
    }),
  meansOther: ({after = []}, manifests) =>
    after.some(
      (word) =>
        !manifests.some(({origins}) => origins.has(word)) ||
        manifests.some(({takeArguments}) => takeArguments?.includes(word))
    ),
  certaintyOf: ({after}) => (after ? 'likely' : 'explicit')
}
