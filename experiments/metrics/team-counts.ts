import type { GivenAct } from '../../env/team/acts.ts';
import type { Formation } from '../../env/team/formation.ts';
import { shapeOf, type TeamShape } from '../teams/team-shape.ts';
import type { Side } from '../trial/communication.ts';

export const TALK_COUNTS = [
  'requests',
  'requestsDone',
  'feedbackTurns',
  'ratings',
  'broadcasts',
  'modelEdits',
] as const;
/** Delivered acts, by the side that they came from. `requestsDone` are those of its requests that were carried out. */
export type TalkCounts = Record<(typeof TALK_COUNTS)[number], number>;

export interface TeamCounts extends TeamShape {
  readonly talk: Readonly<Record<Side, TalkCounts>>;
}

const COUNTED_AS = {
  request: 'requests',
  feedback: 'feedbackTurns',
  rating: 'ratings',
  broadcast: 'broadcasts',
  sharedModel: 'modelEdits',
} as const;

export class TeamTally {
  readonly #shape: TeamShape;
  readonly #talk: Record<Side, TalkCounts>;

  constructor(team: Formation) {
    const zeros = (): TalkCounts => Object.fromEntries(TALK_COUNTS.map((key) => [key, 0])) as TalkCounts;
    this.#shape = shapeOf(team);
    this.#talk = { human: zeros(), agent: zeros() };
  }

  add(act: GivenAct): void {
    const of = (seat: number): TalkCounts => this.#talk[seat === 1 ? 'human' : 'agent'];
    if (act.kind !== 'answer') of(act.seat)[COUNTED_AS[act.kind]]++;
    else if (act.status === 'done') of(act.to).requestsDone++;
  }

  counts(): TeamCounts {
    return { ...this.#shape, talk: structuredClone(this.#talk) };
  }
}
