import { ACTIONS, type Seat } from '../env/actions.ts';
import { InputError } from '../env/input-error.ts';
import type { Player } from '../env/player.ts';
import { pick, randomStream } from '../env/random.ts';
import type { Formation } from '../env/team/formation.ts';
import { interferer } from './bots/interferer.ts';
import { novice } from './bots/novice.ts';
import { SPECIALISTS, type Speciality, SWITCH_TICK, switching } from './bots/specialists.ts';
import { CrewHands } from './crew/crew-hands.ts';
import { EXPERT } from './expert/expert.ts';
import { Hands } from './hands/hands.ts';
import type { Machine } from './hands/machine.ts';
import type { Shift } from './hands/roles.ts';
import { STANDARD } from './hands/standard.ts';
import type { Capabilities, MindSource } from './mind/mind.ts';
import type { Thinking } from './mind/settings.ts';
import { mindFrom } from './outside/module-mind.ts';
import { ModulePlayer } from './outside/module-player.ts';
import { loadedModule } from './outside/modules.ts';
import { programPlayer } from './outside/program-player.ts';
import { nameOfPlayer, type OurSpec, type PlayerSpec } from './player-spec.ts';
import { type Concurrency, concurrencyOf } from './process/concurrency.ts';
import { TeamMember } from './team/team-member.ts';
import { Teammate } from './teammate.ts';

export interface Seating {
  readonly seat: Seat;
  readonly seed: number;
  readonly maySpeak: boolean;
  readonly mayHear: boolean;
  readonly mind: MindSource;
  /** For a player whose own mind is, or rests on, a model. The default is `mind`, if that is the llm mind. */
  readonly llm?: MindSource | undefined;
  readonly thinking: Thinking;
  /** Whether ticks come by the clock, and wait for no program. */
  readonly isLive?: boolean | undefined;
  /** How long a game that is not live waits for a program's answer. */
  readonly waitMs?: number | undefined;
  /** The team that this seat is a member of, if the game has one. */
  readonly team?: Formation | undefined;
}

/** A player for one game, with what the log's header says about it. */
export interface Seated {
  readonly player: Player;
  readonly hash?: string;
  readonly concurrency?: Concurrency;
  readonly shifts?: readonly Shift[];
  readonly mind?: Omit<MindSource, 'create' | 'module'> & { readonly tom: boolean; readonly thinking: Thinking };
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

const ALL_GAME: readonly Shift[] = [{ from: 0, role: 'everything' }];

/** The modules that `spec` names must have been loaded: see `loadOutside`. */
export function seatPlayer(spec: PlayerSpec, seating: Seating): Seated {
  if (spec.name === 'exec') return { player: programPlayer(spec, seating), ...(spec.hash && { hash: spec.hash }) };
  if (spec.name === 'module') {
    const module = loadedModule(spec);
    return { player: new ModulePlayer(module, seating), hash: module.hash };
  }
  if (!spec.mind) return seatOurs(spec, seating);
  const llm = seating.llm ?? (seating.mind.kind === 'llm' ? seating.mind : undefined);
  return seatOurs(spec, { ...seating, mind: mindFrom(spec.mind, llm) });
}

function seatOurs(spec: OurSpec, seating: Seating): Seated {
  const { name, skill, pace } = spec;
  const { seat, seed, team } = seating;
  const random = randomStream(seed, `seat ${seat}`);
  const hands = (machine: Machine): Hands => new Hands(machine, seat, random, pace);
  if (team && name !== 'idle' && name !== 'random')
    return seatInTeam(new CrewHands(team, seat, random, pace), spec, { ...seating, team });
  switch (name) {
    case 'idle':
      return { player: { act: () => ({ action: 'stay' }) } };
    case 'random':
      return { player: { act: () => ({ action: pick(ACTIONS, random()) }) } };
    case 'rules':
      return { player: hands(STANDARD), shifts: ALL_GAME };
    case 'expert':
      return { player: hands(EXPERT), shifts: ALL_GAME };
    case 'novice':
      return { player: novice(hands(STANDARD), randomStream(seed, `novice ${seat}`)), shifts: ALL_GAME };
    case 'interferer':
      // It has no share of the work, so its watching is no stall.
      return { player: interferer(hands, randomStream(seed, `interferer ${seat}`)) };
    case 'beef':
    case 'lettuce':
    case 'assembler':
      return { player: hands(SPECIALISTS[name]), shifts: [{ from: 0, role: name }] };
    case 'switcher': {
      const [first, second] = switcherRoles(seed, seat);
      const shifts = [
        { from: 0, role: first },
        { from: SWITCH_TICK, role: second },
      ];
      return { player: hands(switching(first, second)), shifts };
    }
    case 'no-tom':
    case 'tom':
      return withMind(spec, seating, (capabilities) => {
        return new Teammate(
          hands(skill === 'expert' ? EXPERT : STANDARD),
          seating.mind,
          capabilities,
          seating.thinking,
        );
      });
  }
}

/** In a team, the formation says who does what, so every cook has the same hands. */
function seatInTeam(hands: CrewHands, spec: OurSpec, seating: Seating & { readonly team: Formation }): Seated {
  const { seat, seed, team, mind, thinking } = seating;
  if (spec.name === 'interferer' || concurrencyOf(spec))
    throw new InputError(
      `${nameOfPlayer(spec)} is for working beside one partner, and cannot join a team. Use tom, no-tom, rules or novice.`,
    );
  if (spec.name === 'tom' || spec.name === 'no-tom')
    return withMind(spec, seating, (can) => new TeamMember(hands, mind, { ...can, team }, thinking.latency));
  const player = spec.name === 'novice' ? novice(hands, randomStream(seed, `novice ${seat}`)) : hands;
  return { player, shifts: ALL_GAME };
}

function withMind(spec: OurSpec, seating: Seating, make: (capabilities: Capabilities) => Player): Seated {
  const { seat, maySpeak, mayHear, mind, thinking, team } = seating;
  const [tom, concurrency] = [spec.name === 'tom', concurrencyOf(spec)];
  const { language, intervals } = thinking;
  const capabilities = {
    seat,
    tom,
    maySpeak,
    mayHear,
    language,
    recentTicks: intervals.policy,
    ...(concurrency && { concurrency }),
    ...(team && { team }),
  };
  const { kind, base, hash, model } = mind;
  const promptHash = mind.promptHashWith?.(capabilities) ?? mind.promptHash;
  return {
    player: make(capabilities),
    shifts: ALL_GAME,
    ...(concurrency && { concurrency }),
    mind: { kind, ...(base && { base, hash }), model, promptHash, tom, thinking },
  };
}
