import type { Path } from '../findings.ts';
import { DEFAULT_OPTIONS, settingsOf } from '../options.ts';
import { nearest, suggestionFor } from '../suggestions.ts';
import { KEY_ADVICE } from './secrets.ts';

/** What people who know other tools write, and ours for it. */
const SYNONYMS = new Map([
  ['text', ['body']],
  ['content', ['body']],
  ['description', ['body']],
  ['heading', ['title']],
  ['name', ['id']],
  ['prompt', ['text']],
  ['question', ['text']],
  ['choices', ['options']],
  ['answer', ['correct']],
  ['attempts', ['tries']],
  ['image', ['picture']],
  ['if', ['when']],
  ['model', ['name']],
  ['steps', ['timeline']],
  ['timeline', ['steps']],
  ['repetitions', ['times']],
  ['rounds', ['times']],
  ['type', ['kind', 'rule']],
]);

const OPTION_PATHS = [...settingsOf(DEFAULT_OPTIONS).map(({ path }) => path), ['agent', 'skill'], ['agent', 'pace']];

/** For a key that does not belong where it stands. `unused` are those that do and are not there yet. */
export function adviceOnKey(
  written: string,
  unused: readonly string[],
  path: Path,
): { suggestion: string; meant?: string } {
  if (path[0] === 'model' && /key|token|secret/i.test(written)) return { suggestion: KEY_ADVICE };
  const synonym = SYNONYMS.get(written.toLowerCase())?.find((name) => unused.includes(name));
  const home = OPTION_PATHS.find(
    (option) => option.indexOf(written) > 0 && unused.some((name) => option.includes(name)),
  );
  if (home) return { suggestion: `It belongs under "${home.slice(0, home.indexOf(written)).join('.')}".` };
  const meant = synonym ?? nearest(written, unused);
  if (meant !== undefined) return { suggestion: suggestionFor(meant, [meant]), meant };
  return { suggestion: suggestionFor(written, unused) };
}
