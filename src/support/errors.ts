/** The job could not be done, for a reason that the user can mend. It exits 2, without a stack trace. */
export class UserError extends Error {
  override name = 'UserError'
}

export function messageOf(error: unknown): string {
  return error instanceof Error ? error.message : String(error)
}

export function codeOf(error: unknown): string | undefined {
  return error instanceof Error && 'code' in error ? String(error.code) : undefined
}

const systemCauses: Record<string, string> = {
  EACCES: 'permission is denied',
  EPERM: 'permission is denied',
  EROFS: 'the file system is read-only',
  ENOSPC: 'the disk is full',
  EDQUOT: 'the disk quota is used up',
  EFBIG: 'the file is larger than the system allows',
  ENOENT: 'it does not exist',
  ELOOP: 'its symbolic links form a loop',
  EISDIR: 'it is a folder',
  ENOTDIR: 'a part of its path is not a folder'
}

/** A system error in plain words, to follow "cannot read X:". */
export function causeOf(error: unknown): string {
  return systemCauses[codeOf(error) ?? ''] ?? messageOf(error)
}

export function describeFault(error: unknown): string {
  return error instanceof UserError
    ? error.message
    : `An unexpected fault stopped the run: ${messageOf(error)}. Please report it.`
}
