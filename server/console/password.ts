import { randomBytes, randomInt, scrypt, timingSafeEqual } from 'node:crypto';
import { InputError } from '../../env/input-error.ts';
import type { Db, Store } from '../../experiments/store/store.ts';

export const PASSWORD_VARIABLE = 'MTOM_CONSOLE_PASSWORD';
export const MAX_PASSWORD_LENGTH = 256;
const MIN_LENGTH = 12;
const MIN_DIFFERENT = 6;
/** What a guesser tries first. It does not count towards the length. */
const OBVIOUS = /passw[o0]rd|changeme|letmein|admin|console|kitchen|mtom|qwerty(uiop)?|0?12345\d*|abcdef[a-l]*/gi;

/** No two of these look alike. Twenty of them hold 99 bits. */
const LETTERS = 'abcdefghjkmnpqrstuvwxyz23456789';
const SETTING = 'consolePassword';
/** 32 MB and about a tenth of a second, in one of Node's own threads. */
const COST = { N: 2 ** 15, r: 8, p: 1, maxmem: 2 ** 26 };

export interface PasswordChoice {
  /** The experimenter's own. */
  readonly given?: string | undefined;
  readonly isRenewed?: boolean | undefined;
}

interface StoredPassword {
  readonly salt: string;
  readonly scrypt: string;
  readonly isGenerated: boolean;
}

/** From the environment's value, where an empty one counts as none, and `--new-password`. */
export function choosePassword(variable: string | undefined, isRenewed = false): PasswordChoice {
  const given = variable?.trim();
  if (!given) return { isRenewed };
  if (isRenewed) {
    throw new InputError(`${PASSWORD_VARIABLE} sets the password. Change or empty it, or leave out --new-password.`);
  }
  refuseWeakPassword(given);
  return { given };
}

function refuseWeakPassword(password: string): void {
  const rest = password.trim().replace(OBVIOUS, '.');
  if (password.length > MAX_PASSWORD_LENGTH) {
    throw new InputError(`${PASSWORD_VARIABLE} is too long. Use at most ${MAX_PASSWORD_LENGTH} characters.`);
  }
  if (rest.length >= MIN_LENGTH && new Set(rest).size >= MIN_DIFFERENT) return;
  throw new InputError(
    `${PASSWORD_VARIABLE} is too easy to guess. Use ${MIN_LENGTH} or more varied characters, not counting runs such as ` +
      '"password" and "12345", or leave it empty to have one made.',
  );
}

/** Stores the hash of the password in force. Returns the password if it was made just now, for its only showing. */
export async function settlePassword(store: Store, { given, isRenewed }: PasswordChoice): Promise<string | null> {
  const stored = await storedPassword(store.db);
  const isKept = given
    ? stored?.isGenerated === false && (await matches(stored, given))
    : stored?.isGenerated && !isRenewed;
  if (isKept) return null;
  const password = given || generatePassword();
  const salt = randomBytes(16).toString('hex');
  const hash = (await hashOf(password, salt)).toString('hex');
  const value = JSON.stringify({ salt, scrypt: hash, isGenerated: !given } satisfies StoredPassword);
  const isStored = await store.transact(async (trx) => {
    // Processes that start together would each make and show a password, of which only the last would work.
    if ((await storedPassword(trx))?.salt !== stored?.salt) return false;
    await trx.deleteFrom('settings').where('key', '=', SETTING).execute();
    await trx.insertInto('settings').values({ key: SETTING, value }).execute();
    await trx.deleteFrom('consoleSessions').where('raterId', 'is', null).execute();
    return true;
  });
  if (!isStored) return settlePassword(store, { given });
  return given ? null : password;
}

export async function isPassword(db: Db, attempt: string): Promise<boolean> {
  const stored = await storedPassword(db);
  return stored !== null && matches(stored, attempt);
}

async function storedPassword(db: Db): Promise<StoredPassword | null> {
  const row = await db.selectFrom('settings').select('value').where('key', '=', SETTING).executeTakeFirst();
  return row ? (JSON.parse(row.value) as StoredPassword) : null;
}

async function matches(stored: StoredPassword, attempt: string): Promise<boolean> {
  return timingSafeEqual(await hashOf(attempt, stored.salt), Buffer.from(stored.scrypt, 'hex'));
}

/** A password copied from a terminal often brings a space along. */
function hashOf(password: string, salt: string): Promise<Buffer> {
  return new Promise((resolve, reject) => {
    scrypt(password.trim().normalize('NFKC'), salt, 32, COST, (error, hash) => (error ? reject(error) : resolve(hash)));
  });
}

function generatePassword(): string {
  const group = (): string => Array.from({ length: 5 }, () => LETTERS[randomInt(LETTERS.length)]).join('');
  return Array.from({ length: 4 }, group).join('-');
}
