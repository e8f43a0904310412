// The tables of concurrent work, a game at a time. A study without turns has none of them.
import { readAnnotations } from '../interview/read-annotations.ts';
import type { GameLog } from '../trial/log-format.ts';
import { directionsOf, repliesOf } from '../turns/directions.ts';
import type { Annotation, Turn } from '../turns/vocabulary.ts';
import type { ExportJob } from './export-job.ts';
import type { OfGame } from './tables/keys.ts';

export interface CodedGame {
  /** As it is published. */
  readonly log: GameLog;
  readonly turns: readonly Turn[];
  readonly ticks: number;
}

/** `coded` is null for a game whose log does not replay. Its annotations are kept all the same. */
export type WriteTurns = (of: OfGame, coded: CodedGame | null) => Promise<void>;

export async function openTurnTables(job: ExportJob): Promise<WriteTurns | null> {
  const { db, data, tables } = job;
  const { concurrent } = job.catalogue;
  if (!concurrent) return null;
  const recorded = await readAnnotations(db, data.name);
  const turnsFile = await tables.open(concurrent.turns);
  const episodes = await tables.open(concurrent.episodes);
  const directions = concurrent.directions && (await tables.open(concurrent.directions));
  const replies = await tables.open(concurrent.replies);
  const annotations = await tables.open(concurrent.annotations);
  return async (of, coded) => {
    const notes = recorded.get(of.game.id);
    await annotations.add(
      [...(notes ?? [])].map(([number, note]) => ({ ...of, turn: { number }, annotation: redacted(job, of, note) })),
    );
    if (!coded) return;
    const { log, turns, ticks } = coded;
    const at = (tick: number) => ({ ...of, tick, turn: turns.findLast(({ from, to }) => from <= tick && tick <= to) });
    await turnsFile.add(turns.map((turn) => ({ ...of, at: of.game, turn, annotation: notes?.get(turn.number) })));
    await episodes.add(turns.flatMap((turn) => turn.episodes.map((episode) => ({ ...of, turn, episode }))));
    // Only its tick's record commits a direction or a note, and a log that was cut short may lack that.
    await directions?.add(directionsOf(log).flatMap((one) => (one.t > ticks ? [] : { ...at(one.t), direction: one })));
    await replies.add(repliesOf(log).flatMap((reply) => (reply.t > ticks ? [] : { ...at(reply.t), reply })));
  };
}

function redacted({ redactor, freeText }: ExportJob, { person }: OfGame, annotation: Annotation): Annotation {
  if (!freeText) return annotation;
  const clean = (text: string, place: string): string =>
    redactor.text(text, { participant: person.id, table: 'annotations', place });
  const factors = Object.entries(annotation.factors).map(([factor, text]) => [factor, clean(text, `${factor}Note`)]);
  return {
    ...annotation,
    factors: Object.fromEntries(factors),
    comment: clean(annotation.comment, 'interviewComment'),
  };
}
