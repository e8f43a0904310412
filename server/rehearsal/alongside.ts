import { Hands } from '../../agent/hands/hands.ts';
import { jobFor } from '../../agent/hands/job.ts';
import type { Machine } from '../../agent/hands/machine.ts';
import type { Language } from '../../agent/mind/mind.ts';
import type { PlayerName } from '../../agent/player-spec.ts';
import type { Player } from '../../env/player.ts';
import { randomStream } from '../../env/random.ts';
import { botFor } from './bot.ts';
import { directionFor, type Wish } from './directions.ts';
import { type Persona, shuffled } from './persona.ts';

/** A stretch of one kind of behaviour. */
interface Spell {
  /** Who is at the keys. The default is the person's usual player. */
  readonly player?: PlayerName | 'demonstrator';
  readonly ticks: number;
  /** The directions of its first and last tick. */
  readonly opening?: Wish;
  readonly closing?: Wish;
}

const SPELLS: readonly Spell[] = [
  { player: 'idle', ticks: 30 },
  // A trade of their own leaves the teammate's burger to the teammate.
  { player: 'lettuce', ticks: 50 },
  { player: 'interferer', ticks: 100 },
  { player: 'demonstrator', ticks: 30 },
  { ticks: 40, opening: 'steer' },
  { ticks: 40, opening: 'redirect' },
  { ticks: 40, opening: 'pointAtOrder' },
  { ticks: 30, opening: 'pointAtPan' },
  { ticks: 20, opening: 'puzzle' },
  { ticks: 20, opening: 'stop', closing: 'carryOn' },
];

/** Leaves bread on the centre counters, one piece after another. */
const DEMONSTRATOR: Machine = {
  transitions: [{ to: 'cooking', when: (situation) => jobFor(situation, { macro: 'passOn', item: 'bread' }) }],
};

export interface Company {
  readonly seat: number;
  readonly seed: number;
  /** Null if the teammate takes no directions. */
  readonly directsIn: Language | null;
}

/** A simulated participant beside a teammate that is open to them: they go through every spell, in a random order. */
export function alongside(persona: Pick<Persona, 'player' | 'pace'>, { seat, seed, directsIn }: Company): Player {
  const random = randomStream(seed, 'spells');
  let ahead: Spell[] = [];
  let now: { readonly spell: Spell; readonly bot: Player; ticksDone: number } | null = null;
  const begin = (): NonNullable<typeof now> => {
    if (ahead.length === 0) ahead = shuffled(SPELLS, random);
    const spell = ahead.pop() as Spell;
    const { player: name = persona.player } = spell;
    const { pace } = persona;
    const bot =
      name === 'demonstrator' ? new Hands(DEMONSTRATOR, seat, random, pace) : botFor({ name, pace }, seat, seed);
    return { spell, bot, ticksDone: 0 };
  };
  return {
    act(view) {
      if (!now || now.ticksDone === now.spell.ticks) now = begin();
      const { opening, closing, ticks } = now.spell;
      const tick = ++now.ticksDone;
      const wish = tick === 1 ? opening : tick === ticks ? closing : undefined;
      const { action } = now.bot.act(view);
      return wish && directsIn ? { action, direct: directionFor(wish, view.kitchen, directsIn, random) } : { action };
    },
  };
}
