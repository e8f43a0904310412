import { builtinMind } from '../../agent/builtin/builtin-mind.ts';
import type { MindSource } from '../../agent/mind/mind.ts';
import { type Thinking, thinkingSchema } from '../../agent/mind/settings.ts';
import { nameOfPlayer, type PlayerName, type PlayerSpec } from '../../agent/player-spec.ts';
import { type Seating, seatPlayer } from '../../agent/players.ts';
import type { BySeat } from '../../env/actions.ts';
import { InputError } from '../../env/input-error.ts';
import type { Player } from '../../env/player.ts';
import { DEFAULT_RULES, RULES_VERSION, type Rules } from '../../env/rules.ts';
import type { Formation } from '../../env/team/formation.ts';
import { TEAM_RULES } from '../../env/team/team-rules.ts';
import type { NamedLayout } from '../layouts.ts';
import { PACKAGE_VERSION } from '../package-files.ts';
import { type Communication, channelsOf, type Side } from './communication.ts';
import { type Directing, takesDirections } from './directing.ts';
import { LOG_FORMAT, LOG_VERSION, type LogHeader, type LogSink, type SeatRecord } from './log-format.ts';
import { Trial } from './trial.ts';

/** One of our players by name, or any `Player` with the name that the log should give it. */
export type Entrant = PlayerName | PlayerSpec | { readonly name: string; readonly player: Player };

export interface GameSettings extends Pick<Seating, 'llm' | 'isLive' | 'waitMs' | 'team'> {
  readonly layout: NamedLayout;
  readonly seed: number;
  /** Seat 1 plays the person's side, and the others the agent's. */
  readonly players: BySeat<Entrant>;
  readonly rules?: Rules | undefined;
  readonly communication?: Communication | undefined;
  readonly directing?: Directing | undefined;
  readonly mind?: MindSource | undefined;
  readonly thinking?: Thinking | undefined;
}

export const DEFAULT_THINKING = thinkingSchema.parse({});

function sideOf(index: number): Side {
  return index === 0 ? 'human' : 'agent';
}

export function headerFor(settings: Omit<GameSettings, 'players'>, seats: BySeat<Omit<SeatRecord, 'side'>>): LogHeader {
  const { layout, seed, team, rules = team ? TEAM_RULES : DEFAULT_RULES, communication = 'none', directing } = settings;
  return {
    type: 'header',
    format: LOG_FORMAT,
    version: LOG_VERSION,
    rulesVersion: RULES_VERSION,
    packageVersion: PACKAGE_VERSION,
    seed,
    layout: { name: layout.name, rows: layout.layout.rows },
    rules,
    communication,
    ...(directing && (team || takesDirections(seats)) && { directing }),
    ...(team && { team }),
    seats: seats.map((seat, index) => ({ ...seat, side: sideOf(index) })),
  };
}

function checkTeamGame({ players, communication = 'none' }: GameSettings, { members }: Formation): void {
  if (players.length !== members.length)
    throw new InputError(
      `the team has ${members.length} members, but there are ${players.length} players. Give one for each.`,
    );
  if (communication !== 'none')
    throw new InputError("a team's members talk along their links only. Leave communication at none.");
}

/** Seats the players and writes the log's header. */
export function startTrial(settings: GameSettings, sink?: LogSink): Trial {
  const {
    seed,
    communication = 'none',
    mind = builtinMind,
    thinking = DEFAULT_THINKING,
    llm,
    isLive,
    waitMs,
    team,
  } = settings;
  if (team) checkTeamGame(settings, team);
  const channels = channelsOf(
    communication,
    settings.players.map((_, index) => sideOf(index)),
  );
  const seated = settings.players.map((entrant, index) => {
    const spec = typeof entrant === 'string' ? { name: entrant } : entrant;
    if ('player' in spec) return { player: spec.player, record: { player: spec.name } };
    const { maySpeak = false, mayHear = false } = channels[index] ?? {};
    const { player, ...description } = seatPlayer(spec, {
      seat: index + 1,
      seed,
      maySpeak,
      mayHear,
      mind,
      llm,
      thinking,
      isLive,
      waitMs,
      team,
    });
    return { player, record: { player: nameOfPlayer(spec), ...description } };
  });
  const header = headerFor(
    settings,
    seated.map(({ record }) => record),
  );
  return new Trial({ header, layout: settings.layout.layout, players: seated.map(({ player }) => player), sink });
}
