import { InputError } from '../../env/input-error.ts';
import { isStorageFault } from '../store/storage-fault.ts';

/** Words what can go wrong with the database called `file` in the middle of a copy. */
export function explainTrouble(error: unknown, file: string): unknown {
  if (error instanceof InputError || !(error instanceof Error)) return error;
  const { code = '', message } = error as NodeJS.ErrnoException;
  if (/^SQLITE_(CORRUPT|NOTADB)/.test(code)) {
    return new InputError('this is damaged, so nothing was copied. Keep it, and use an earlier backup.', { file });
  }
  if (!isStorageFault(error)) return error;
  const advice = 'Check its free space and its connection, and try again.';
  return new InputError(`this failed (${message}), so nothing was copied. ${advice}`, { file });
}
