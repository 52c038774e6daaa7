import {type Message, say} from './locale.js'

/** The job could not be done, for a reason that the user can fix. It exits 2, without a stack trace. */
export class UserError extends Error {
  override name = 'UserError'
}

export function messageOf(error: unknown): string {
  return error instanceof Error ? error.message : String(error)
}

export function codeOf(error: unknown): string | undefined {
  return error instanceof Error && 'code' in error ? String(error.code) : undefined
}

const systemCauses: Record<string, Message> = {
  EACCES: {en: 'permission is denied', fr: 'l’accès est refusé'},
  EPERM: {en: 'permission is denied', fr: 'l’accès est refusé'},
  EROFS: {en: 'the file system is read-only', fr: 'le système de fichiers est en lecture seule'},
  ENOSPC: {en: 'the disk is full', fr: 'le disque est plein'},
  EDQUOT: {en: 'the disk quota is used up', fr: 'le quota disque est atteint'},
  EFBIG: {en: 'the file is larger than the system allows', fr: 'le fichier dépasse la taille que le système autorise'},
  ENOENT: {en: 'it does not exist', fr: 'il n’existe pas'},
  ELOOP: {en: 'its symbolic links form a loop', fr: 'ses liens symboliques forment une boucle'},
  EISDIR: {en: 'it is a folder', fr: 'c’est un dossier'},
  ENOTDIR: {en: 'a part of its path is not a folder', fr: 'une partie de son chemin n’est pas un dossier'}
}

/** A system error in plain words, to follow "cannot read X:". */
export function causeIn(error: unknown): Message {
  return systemCauses[codeOf(error) ?? ''] ?? {en: messageOf(error), fr: messageOf(error)}
}

export const causeOf = (error: unknown): string => say(causeIn(error))

export function describeFault(error: unknown): string {
  return error instanceof UserError
    ? error.message
    : say({
        en: `An unexpected fault stopped the run: ${messageOf(error)}. Please report it.`,
        fr: `Une erreur inattendue a interrompu la commande : ${messageOf(error)}. Merci de la signaler.`
      })
}
