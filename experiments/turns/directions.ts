import type { ProcessNote } from '../../agent/process/process-notes.ts';
import type { GivenDirective } from '../../env/directives.ts';
import type { GameLog } from '../trial/log-format.ts';
import { castOf } from './cast.ts';
import { processNotesOf } from './logged-tasks.ts';

export type Reply = Extract<ProcessNote, { event: 'reply' }> & { readonly t: number };

/** `answer` is the teammate's first reply to it. There is none if the game ended first. */
export type Direction = GivenDirective & { readonly answer: Reply | undefined };

export function repliesOf(log: GameLog): Reply[] {
  const cast = castOf(log.header);
  if (!cast) return [];
  return processNotesOf(log, cast.teammate).flatMap(({ t, note }) => (note.event === 'reply' ? [{ ...note, t }] : []));
}

export function directionsOf(log: GameLog): Direction[] {
  const replies = repliesOf(log);
  return log.entries.flatMap((entry) => {
    if (entry.type !== 'directive') return [];
    const { t, seat, directive } = entry;
    return [{ ...directive, t, seat, answer: replies.find(({ directed }) => directed.includes(t)) }];
  });
}
