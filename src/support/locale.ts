export const locales = ['en', 'fr'] as const
export type Locale = (typeof locales)[number]

/** One message in every language. Leaving a form out does not compile. */
export type Message = Record<Locale, string>

/** Where the language comes from, the strongest first. With none, it is English. */
const sources: Record<'variable' | 'settings' | 'system', Locale | undefined> = {
  variable: localeIn(process.env.CLOTURE_LANG),
  settings: undefined,
  system: undefined
}

/** Reads a value such as `fr_FR.UTF-8`. A language that we lack gives English. */
function localeIn(value: string | undefined): Locale | undefined {
  return value ? (locales.find((locale) => locale === value.toLowerCase().split(/[^a-z]/, 1)[0]) ?? 'en') : undefined
}

/** For text that people read. Machine formats do not follow the system, so that a script works on every machine. */
export function followSystemLocale({LC_ALL, LC_MESSAGES, LANG} = process.env): void {
  sources.system = localeIn([LC_ALL, LC_MESSAGES, LANG].find(Boolean))
}

/** Takes `language` from the settings of the repository at hand. */
export function followSettingsLocale(locale: Locale | undefined): void {
  sources.settings = locale
}

export function currentLocale(): Locale {
  return sources.variable ?? sources.settings ?? sources.system ?? 'en'
}

/** Call it when the text is needed, never at the top of a module. A subject, a cache or a user's file never gets its result. */
export function say(message: Message): string {
  return message[currentLocale()]
}
