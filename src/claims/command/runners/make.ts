import {isFileName} from '../../../support/file-kinds.js'
import {liesBeside} from '../manifests.js'
import type {Runner} from '../runner.js'
import {readMakefile} from './makefile.js'

/** What make's built-in rules turn into a program of the same name. */
const sources = ['c', 'cc', 'cpp', 'o', 's', 'f', 'sh']

/** https://www.gnu.org/software/make/manual/make.html */
export const make: Runner = {
  aliases: ['gmake'],
  format: {
    task: {en: 'target', fr: 'aucune cible'},
    file: {en: 'makefile', fr: 'makefile'},
    entries: ['GNUmakefile', 'makefile', 'Makefile'],
    isPerFolder: true,
    files: /(?:^|\/)(?:GNUm|[Mm])akefile(?:\.\w+)?$|\.(?:mk|make)$/,
    read: readMakefile
  },
  options: {
    folder: '-C --directory',
    file: '-f --file --makefile',
    value: '-I --include-dir -o --old-file -W --what-if',
    skip: '-E --eval'
  },
  callsIn: (operands) => operands,
  meansOther: ({text}, manifests, tree) =>
    liesBeside([text, ...sources.map((extension) => `${text}.${extension}`)], manifests, tree),
  certaintyOf: ({text}) => (isFileName(text) || text.includes('/') ? 'doubtful' : 'explicit')
}
