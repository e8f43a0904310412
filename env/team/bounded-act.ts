import { oneLine } from '../messages.ts';
import { teamActSchema } from './act-schema.ts';
import { MAX_ACT_CHARACTERS, type TeamAct } from './acts.ts';
import { type SharedModel, TEAM_LIMITS } from './formation.ts';

const line = (text: unknown): string => (typeof text === 'string' ? oneLine(text) : '');
const lines = (text: unknown): string => (typeof text === 'string' ? text.split('\n').map(line).join('\n').trim() : '');

/** A shared model keeps its lines, as it does in a formation. */
function textsOf(offered: unknown, isCut: boolean): SharedModel | { readonly text: string } {
  const { kind, text, task, team }: Readonly<Record<string, unknown>> = Object(offered);
  const [clean, most] = kind === 'sharedModel' ? [lines, TEAM_LIMITS.sharedModel] : [line, MAX_ACT_CHARACTERS];
  // The second cleaning is for a cut that splits a character or ends on a space.
  const tidy = (words: unknown): string => (isCut ? clean(clean(words).slice(0, most)) : clean(words));
  return kind === 'sharedModel' ? { task: tidy(task), team: tidy(team) } : { text: tidy(text) };
}

/** The words of what is offered as an act, cleaned but whole. */
export function wordsOf(offered: unknown): ReturnType<typeof textsOf> {
  return textsOf(offered, false);
}

/** The act as a log can hold it, with its words cut to length. Null if it is no act. */
export function boundedAct(offered: unknown): TeamAct | null {
  return teamActSchema.safeParse({ ...Object(offered), ...textsOf(offered, true) }).data ?? null;
}
