import type { CallNote } from '../../agent/notes.ts';
import { withoutKeys } from './reading/secrets.ts';

const QUOTED_FOLDER = /(?<=["'])(?:~|[A-Za-z]:)?[\\/][^"']*[\\/]/g;
const FOLDER = /(?<=^|[\s=,]|^exec:)(?:~|[A-Za-z]:)?[\\/](?:\S*[\\/])?/gi;
/** A module's path is one word, whatever spaces it holds. */
const MODULE_FOLDER = /^(?:~|[A-Za-z]:)?[\\/].*[\\/]/;
const SECRET_SETTING =
  /((?:^|\s)(?:-[\w-]*(?:key|token|secret|passw|auth)[\w-]*[\s=]+|\w*(?:key|token|secret|passw|auth)\w*=))(?![\d.]{1,6}(?:\s|$)|-)("[^"]*"|'[^']*'|\S+)/gi;
const URL_SECRETS = /(?<=\/\/)[^\s/@]+@|(?<=\/\/\S{1,500})\?[^\s"']+/g;
const PLACE_IN_MODULE = /^[^\n(]*?\.[mc]?[jt]sx?(, line \d+)?(?=: )/i;

/** Where a mind module went wrong, without what it said. Null for a call that went well, or that a model spoilt. */
export function placeOfFault({ reason = '', exchange }: CallNote): string | null {
  const place = exchange ? undefined : PLACE_IN_MODULE.exec(reason)?.[0];
  return place ? publishedName(place) : null;
}

/** A teammate's name for strangers to read: no absolute folder, which names a user, and no value of a key's flag. */
export function publishedName(name: string): string {
  return withoutKeys(name)
    .replace(MODULE_FOLDER, '.../')
    .replace(QUOTED_FOLDER, '.../')
    .replace(FOLDER, '.../')
    .replace(SECRET_SETTING, '$1REPLACE-REMOVED')
    .replace(URL_SECRETS, '');
}
