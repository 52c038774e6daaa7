// Only roots that hold files: `/api/orders` and `/help` are a route and a command.
const machinePath =
  /(?<![\w:/.~$}>@-])(?:~(?=\/)|\$HOME(?=\/)|\/(?:home|Users|root|etc|opt|srv|var|usr|mnt|media|data|tmp|Volumes|Applications|Library|private|work|workspace)(?=\/)|[A-Z]:(?=\\))[^\s`'"()[\],;，。]*/g

const elsewhere = /\b(?:ssh|scp|remote|server|serveur|container|conteneur|docker|pod|vm|vps|nas|host|hôte)\b/i
const absent =
  /\b(?:no longer|removed|deleted|does not exist|doesn't exist|never|will be|n'existe|supprimé|used to|was at|if it exists)\b/i

/** The absolute and `~` paths that a text claims for this machine. */
export function machinePathsIn(text: string): string[] {
  if (absent.test(text)) return []
  return [...text.matchAll(machinePath)].flatMap(({0: found, index}) => {
    // In backticks a path may hold spaces.
    const closing = text[index - 1] === '`' ? text.indexOf('`', index) : -1
    const spanned = closing > 0 && !/ -/.test(text.slice(index, closing)) ? text.slice(index, closing) : found
    const path = spanned.replace(/[.:!?]+$/, '').replace(/:\d+$/, '')
    const isRemote = !path.startsWith('~') && elsewhere.test(text.replace(machinePath, ''))
    return isRemote || /[*<>{}•]|\$(?!HOME)|YYYY/.test(path) ? [] : path
  })
}
