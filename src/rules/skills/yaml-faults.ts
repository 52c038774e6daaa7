import type {Message} from '../../support/locale.js'

/** By the parser's code. Its own messages quote the source, which may hold a secret. */
const causes: Record<string, Message> = {
  BLOCK_AS_IMPLICIT_KEY: {
    en: 'a value holds a colon and a space, and is not in quotes',
    fr: 'une valeur sans guillemets contient un deux-points suivi d’une espace'
  },
  MULTILINE_IMPLICIT_KEY: {
    en: 'a wrapped value is not indented, or holds a colon and is not in quotes',
    fr: 'une valeur sur plusieurs lignes n’est pas indentée, ou contient un deux-points sans guillemets'
  },
  DUPLICATE_KEY: {en: 'a key is given twice', fr: 'une clé figure deux fois'},
  TAB_AS_INDENT: {en: 'a line is indented with a tab', fr: 'une ligne est indentée par une tabulation'},
  BAD_INDENT: {en: 'a line is indented wrongly', fr: 'une ligne est mal indentée'},
  BAD_DQ_ESCAPE: {
    en: 'a backslash inside double quotes is no valid escape',
    fr: 'une barre oblique inverse entre guillemets doubles n’est pas un échappement valide'
  },
  BAD_SCALAR_START: {
    en: 'a value starts with a character that needs quotes',
    fr: 'une valeur commence par un caractère qui exige des guillemets'
  },
  MISSING_CHAR: {
    en: 'a quote, a bracket or a colon is missing',
    fr: 'il manque un guillemet, un crochet ou un deux-points'
  },
  UNEXPECTED_TOKEN: {
    en: 'text follows a quoted or bracketed value',
    fr: 'du texte suit une valeur entre guillemets ou entre crochets'
  },
  TOO_LONG: {en: 'it is too long to be read', fr: 'il est trop long pour être lu'},
  NO_MAP: {en: 'it is not a list of `key: value` lines', fr: 'ce n’est pas une suite de lignes `clé: valeur`'}
}

export function describeYamlFault(code: string | undefined, isRepaired: boolean): Message {
  const cause = causes[code ?? ''] ?? {en: 'it cannot be parsed', fr: 'il ne peut pas être analysé'}
  const repair = isRepaired
    ? {en: ' Some agents repair that, and others do not.', fr: ' Certains agents le réparent, d’autres non.'}
    : {en: '', fr: ''}
  return {
    en: `The front matter is not valid YAML: ${cause.en}.${repair.en} Put the value in double quotes, or fix the line.`,
    fr: `Le front matter n’est pas du YAML valide : ${cause.fr}.${repair.fr} Mettez la valeur entre guillemets doubles, ou corrigez la ligne.`
  }
}
