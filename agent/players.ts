import { ACTIONS, type Seat } from '../env/actions.ts';
import type { Player } from '../env/player.ts';
import { pick, type Random, randomStream } from '../env/random.ts';
import { SPECIALISTS, type Speciality, switching } from './bots/specialists.ts';
import { Hands } from './hands/hands.ts';
import type { Machine } from './hands/machine.ts';
import type { Role } from './hands/roles.ts';
import { STANDARD } from './hands/standard.ts';
import type { MindSource } from './mind/mind.ts';
import type { Thinking } from './mind/settings.ts';
import { Teammate } from './teammate.ts';

export const PLAYER_NAMES = [
  'idle',
  'random',
  'rules',
  'beef',
  'lettuce',
  'assembler',
  'switcher',
  'no-tom',
  'tom',
] as const;
export type PlayerName = (typeof PLAYER_NAMES)[number];

export interface Seating {
  readonly seat: Seat;
  readonly seed: number;
  readonly maySpeak: boolean;
  readonly mayHear: boolean;
  readonly mind: MindSource;
  readonly thinking: Thinking;
}

/** A player for one game, with what the log's header says about it. */
export interface Seated {
  readonly player: Player;
  readonly role?: Role;
  readonly mind?: Omit<MindSource, 'create'> & { readonly tom: boolean; readonly thinking: Thinking };
}

/** The two roles that the `switcher` in this seat plays, in order. */
export function switcherRoles(seed: number, seat: Seat): readonly [Speciality, Speciality] {
  const random = randomStream(seed, `switcher ${seat}`);
  const specialities = Object.keys(SPECIALISTS) as Speciality[];
  const first = pick(specialities, random());
  return [
    first,
    pick(
      specialities.filter((other) => other !== first),
      random(),
    ),
  ];
}

export function seatPlayer(name: PlayerName, seating: Seating): Seated {
  const { seat, seed } = seating;
  const random: Random = randomStream(seed, `seat ${seat}`);
  const hands = (machine: Machine): Hands => new Hands(machine, seat, random);
  switch (name) {
    case 'idle':
      return { player: { act: () => ({ action: 'stay' }) } };
    case 'random':
      return { player: { act: () => ({ action: pick(ACTIONS, random()) }) } };
    case 'rules':
      return { player: hands(STANDARD), role: 'everything' };
    case 'beef':
    case 'lettuce':
    case 'assembler':
      return { player: hands(SPECIALISTS[name]), role: name };
    case 'switcher':
      return { player: hands(switching(...switcherRoles(seed, seat))), role: 'switcher' };
    case 'no-tom':
    case 'tom':
      return seatTeammate(hands(STANDARD), name === 'tom', seating);
  }
}

function seatTeammate(hands: Hands, tom: boolean, { seat, maySpeak, mayHear, mind, thinking }: Seating): Seated {
  const { language, intervals } = thinking;
  const capabilities = { seat, tom, maySpeak, mayHear, language, recentTicks: intervals.policy };
  return {
    player: new Teammate(hands, mind, capabilities, thinking),
    role: 'everything',
    mind: { kind: mind.kind, model: mind.model, promptHash: mind.promptHash, tom, thinking },
  };
}
