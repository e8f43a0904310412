/** The database cannot be reached or cannot store, for a reason that may pass. */
export class StorageFault extends Error {
  override readonly name = 'StorageFault';
}

const FAULT_CODES = /^(SQLITE_(FULL|IOERR|BUSY|CANTOPEN|NOMEM)|ENOSPC$|EDQUOT$|EIO$)/;

/** True for a full disk, an I/O error, a lock that is never freed and a lost connection. False for a bug. */
export function isStorageFault(error: unknown): boolean {
  if (!(error instanceof Error)) return false;
  if (error instanceof StorageFault || FAULT_CODES.test((error as NodeJS.ErrnoException).code ?? '')) return true;
  return isStorageFault(error.cause);
}
