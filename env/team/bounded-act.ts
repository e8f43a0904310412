import { oneLine } from '../messages.ts';
import { teamActSchema } from './act-schema.ts';
import { MAX_ACT_CHARACTERS, type TeamAct } from './acts.ts';
import { TEAM_LIMITS } from './formation.ts';

/** The second cleaning is for a cut that splits a character or ends on a space. */
const cut = (text: unknown, length: number): string => oneLine(oneLine(String(text ?? '')).slice(0, length));

/** The act as a log can hold it, with its text cut to length. Null if it is no act. */
export function boundedAct(act: TeamAct): TeamAct | null {
  const texts =
    act.kind === 'sharedModel'
      ? { task: cut(act.task, TEAM_LIMITS.sharedModel), team: cut(act.team, TEAM_LIMITS.sharedModel) }
      : { text: cut(act.text, MAX_ACT_CHARACTERS) };
  return teamActSchema.safeParse({ ...act, ...texts }).data ?? null;
}
