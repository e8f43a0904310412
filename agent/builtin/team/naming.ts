// Finds the members' names in a text, which the phrase reader would take for unknown words.
import type { Seat } from '../../../env/actions.ts';
import type { Formation } from '../../../env/team/formation.ts';

/** A sentence in lower case, with "you" for each name. */
export interface Naming {
  readonly text: string;
  readonly names: readonly { readonly at: number; readonly seat: Seat }[];
}

/** Private characters stand in for names while the text is split and reworded, one for each seat. */
const FIRST_MARK = 0xe000;
const MARK = /([\ue000-\ue00f])/;
/** A person who is called one of these is not named by it. */
const PRONOUN = /^(you|me|i|你|我)$/;

export function namingIn(text: string, team: Formation, end: RegExp, reword: (words: string) => string): Naming[] {
  const longestFirst = team.members
    .map(({ name }, index) => ({ name: name.trim().toLowerCase(), mark: String.fromCharCode(FIRST_MARK + index + 1) }))
    .filter(({ name }) => name && !PRONOUN.test(name))
    .sort((one, other) => other.name.length - one.name.length);
  const marked = longestFirst.reduce(
    (words, { name, mark }) => words.replace(wholeWord(name), mark),
    text
      .toLowerCase()
      .split(MARK)
      .filter((piece) => !MARK.test(piece))
      .join(''),
  );
  return marked.split(end).map((sentence) => withYou(reword(sentence)));
}

/** For a text that is addressed to one member, where a name adds nothing. */
export function withoutName(text: string, name: string): string {
  return name.trim() ? text.replace(wholeWord(name.trim()), ' ') : text;
}

function wholeWord(name: string): RegExp {
  return new RegExp(`(?<![a-z])${name.replace(/[\\^$.*+?()[\]{}|]/g, '\\$&')}(?![a-z])`, 'gi');
}

function withYou(sentence: string): Naming {
  const you = /\p{Script=Han}/u.test(sentence) ? '你' : ' you ';
  const names: Naming['names'][number][] = [];
  let text = '';
  for (const piece of sentence.split(MARK)) {
    const isName = MARK.test(piece);
    if (isName) names.push({ at: text.length + you.search(/\S/), seat: piece.charCodeAt(0) - FIRST_MARK });
    text += isName ? you : piece;
  }
  return { text, names };
}
