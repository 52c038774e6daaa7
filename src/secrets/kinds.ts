import {say} from '../support/locale.js'

/** The kinds that are not just a vendor's key or token. */
const inFrench: Record<string, string> = {
  'a model provider key': 'une clé de fournisseur de modèles',
  'an agent tool key': 'une clé d’outil pour agent',
  'a Google API key': 'une clé d’API Google',
  'a Google OAuth credential': 'un identifiant OAuth Google',
  'a Google Cloud service account key': 'une clé de compte de service Google Cloud',
  'an AWS access key': 'une clé d’accès AWS',
  'an AWS secret key': 'une clé secrète AWS',
  'an Azure client secret': 'un secret client Azure',
  'a JSON Web Token': 'un JSON Web Token',
  'a Discord bot token': 'un jeton de bot Discord',
  'a Telegram bot token': 'un jeton de bot Telegram',
  'a Discord webhook': 'un webhook Discord',
  'a webhook signing key': 'une clé de signature de webhook',
  'a private key': 'une clé privée',
  'a bearer token': 'un jeton Bearer',
  'a token in a header': 'un jeton dans un en-tête',
  'a password in a URL': 'un mot de passe dans une URL',
  'a password in a database URL': 'un mot de passe dans une URL de base de données',
  'a password in a Basic header': 'un mot de passe dans un en-tête Basic',
  'a password on a command line': 'un mot de passe en ligne de commande',
  'an assigned key or password': 'une clé ou un mot de passe en clair'
}

/** A secret's kind, for a message. The kind itself stays English, since fingerprints hold it. */
export function describeKind(kind: string): string {
  const fr = inFrench[kind] ?? kind.replace(/^an? (.+) token$/, 'un jeton $1').replace(/^an? (.+) key$/, 'une clé $1')
  return say({en: kind, fr})
}
