import {say} from '../support/locale.js'

const inFrench = {bytes: 'octets', characters: 'caractères', entries: 'entrées', lines: 'lignes'}

export const unitName = (unit: keyof typeof inFrench): string => say({en: unit, fr: inFrench[unit]})
