import {wordingOf} from '../../claims/text/wording.js'
import type {AgentView} from '../../repo/agent-view.js'

// Only roots that hold files: `/api/orders` and `/help` are a route and a command.
const machinePath =
  /(?<![\w:/.~$}>@-])(?:~(?=\/)|\$HOME(?=\/)|\/(?:home|Users|root|etc|opt|srv|var|usr|mnt|media|data|tmp|Volumes|Applications|Library|private|work|workspace)(?=\/)|[A-Z]:(?=\\))(?:\\ |[^\s`'"()[\],;:，。])*/g
const otherMachine =
  /\b(?:on|in|inside|sur|dans) (?:[\w'-]+ ){0,3}(?:server|serveur|container|conteneur|pod|vm|vps|nas|host|hôte|box|image)\b|^\W*(?:\w+ )?(?:server|serveur|container|vps|nas|remote)\b|\b(?:ssh|scp) (?!config|key)[\w@.-]+|\bdocker (?:exec|run)\b|服务器|容器|서버/i
const absent = /\b(?:no longer|does not exist|doesn't exist|will be|n'existe|used to|was at|if it exists)\b/i

/** A path that a text claims for this machine. Prose does not show where it ends, so it has several readings. */
export interface MachinePath {
  written: string
  readings: string[]
}

function readingsOf(found: string, after: string): string[] {
  const words = after.split(/(?<=\S)[\s`'"(),;]/, 4)
  const spaced = after.startsWith(' ') ? words.map((_, index) => found + words.slice(0, index + 1).join(' ')) : []
  // Chinese and Korean go on without a space.
  const cut = Array.from(found.matchAll(/[\u3040-\ud7af]/g), ({index}) => found.slice(0, index))
  return [found, ...spaced, ...cut.filter((path) => !path.endsWith('/'))].map((path) =>
    path.replaceAll('\\ ', ' ').replace(/[.!?]+$/, '')
  )
}

/** `heading` is the title that the text stands under. */
export function machinePathsIn(text: string, heading = ''): MachinePath[] {
  const prose = text.replace(machinePath, '')
  if (absent.test(prose) || otherMachine.test(prose) || otherMachine.test(heading)) return []
  return [...text.matchAll(machinePath)].flatMap(({0: found, index}) => {
    const [before, after] = [text.slice(0, index), text.slice(index + found.length)]
    const wording = wordingOf(before.replace(/`$/, '').slice(-200), after.replace(/^`/, '').slice(0, 200))
    if (['example', 'toBeCreated', 'absent'].includes(wording) || /[*<>{}•]|\$(?!HOME)|YYYY/.test(found)) return []
    const readings = readingsOf(found, after)
    const spanned = before.endsWith('`') && !/^[^`]* -/.test(after) ? found + after.split(/[`:]/, 1).join() : undefined
    return {written: spanned ?? readings[0] ?? '', readings: spanned ? [spanned, ...readings] : readings}
  })
}

export function isMissing(view: AgentView, from: string, {readings}: MachinePath): boolean {
  return readings.every((path) => view.exists(path, from) === false)
}
