import type { Clause } from './clauses.ts';
import type { Verb } from './senses.ts';
import { type Subject, subjectNamed } from './subjects.ts';

/** What a verb with no object is about. */
export const IMPLIED: Partial<Record<Verb, Subject['noun']>> = {
  chop: 'lettuce',
  cook: 'beef',
  serve: 'burger',
  assemble: 'burger',
  putOut: 'fire',
  clear: 'counter',
};

const WORKED_AT: Partial<Record<Subject['noun'], Subject['noun']>> = { beef: 'pan', lettuce: 'board', burger: 'order' };
const VAGUE: readonly Subject['noun'][] = ['order', 'plate', 'pan', 'board', 'counter'];

/** What a clause is about. It takes the clicks that it uses out of `clicks`. `last` is what "it" stands for. */
export function subjectsOf(
  clause: Clause,
  verb: Verb | undefined,
  clicks: Subject[],
  last: readonly Subject[] | undefined,
): readonly Subject[] {
  const named = subjectNamed(clause);
  const isPointed = clause.has('this', 'these', 'here');
  const [click] = clicks;
  if (named) {
    if (!click || !(isPointed || fits(named, click))) return [named];
    return clicks.splice(0, clause.has('these') ? clicks.length : 1).map((each) => narrowed(named, each, clause));
  }
  if (click && (isPointed || !last)) return clicks.splice(0, clause.has('these') || !isPointed ? clicks.length : 1);
  const noun = verb && IMPLIED[verb];
  const isAboutLast = clause.has('it') || !noun || (verb === 'serve' && last?.[0]?.burger);
  if (last && isAboutLast) return last.map((subject) => ({ ...subject, state: undefined, at: undefined }));
  return noun ? [{ noun }] : [];
}

function fits(named: Subject, click: Subject): boolean {
  return [named.noun, WORKED_AT[named.noun]].includes(click.noun) && (!named.burger || named.burger === click.burger);
}

/** In "this pan" the click says more than the word. In "beef here" it says only where. */
function narrowed(named: Subject, click: Subject, clause: Clause): Subject {
  if (named.noun === 'burger') {
    const isSame = click.burger && (named.burger ?? click.burger) === click.burger;
    return isSame ? click : { ...named, at: click.at, parts: click.parts };
  }
  const isSame = !clause.has('here') && (named.noun === click.noun || VAGUE.includes(named.noun));
  return isSame ? click : { ...named, at: click.at };
}

/** "Get me" is "bring", and "put beef in the pan" is "cook". */
export function verbOf(clause: Clause, verb: Verb | undefined): Verb | undefined {
  if (verb === 'put' && /(throw|toss)\b.*\b(away|out)\b/.test(clause.text)) return 'clear';
  if (verb === 'cook' && clause.has('burning')) return 'takeOut';
  if (verb === 'takeOut' && clause.has('put')) return clause.has('fire') ? 'putOut' : verbOf(clause, 'put');
  if (verb === 'put' || (verb === 'leave' && clause.has('counter', 'one'))) {
    if (clause.has('plate') && clause.has('beef', 'lettuce', 'bread')) return 'assemble';
    if (clause.has('board') || clause.has('pan')) return clause.has('pan') ? 'cook' : 'chop';
    return clause.has('beef') && !clause.has('counter', 'raw', 'ready', 'toMe') ? 'cook' : 'put';
  }
  if (verb === 'fetch' && clause.has('beef') && clause.has('pan')) return 'takeOut';
  const isFetching = !verb || verb === 'fetch' || verb === 'want';
  return isFetching && clause.has('toMe', 'raw') ? 'bring' : verb;
}
