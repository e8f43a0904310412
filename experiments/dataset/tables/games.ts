import { ENDINGS, type LogHeader } from '../../trial/log-format.ts';
import type { ConcurrentParts } from '../../turns/study-turns.ts';
import {
  BOOLEAN,
  type Column,
  column,
  INTEGER,
  MILLISECONDS,
  oneOf,
  SECONDS,
  type Table,
  TEXT,
  TICKS,
} from '../columns.ts';
import { concurrentColumns } from './concurrent-metrics.ts';
import type { OfTeam } from './formations.ts';
import {
  ANALYSED,
  ATTEMPT,
  CONDITION,
  type FactorColumn,
  GAME,
  type OfGame,
  type OfStep,
  PARTICIPANT,
  POSITION,
  ROUND,
  SINCE_CONSENT,
  STEP,
  TEAMMATE,
} from './keys.ts';
import { HEALTH_COLUMNS, METRIC_COLUMNS } from './metrics.ts';
import { moduleColumns, RECEIPT_COLUMNS } from './receipt.ts';
import { TEAM_GAME_COLUMNS } from './team-work.ts';

const LOG_STATES = ['whole', 'partial', 'missing', 'damaged'] as const;

/** What a study has that brings tables and columns of its own. */
export interface StudyParts extends ConcurrentParts {
  readonly hasTeams: boolean;
}

export interface LogFacts {
  readonly state: (typeof LOG_STATES)[number];
  readonly header?: LogHeader;
  readonly ticks?: number;
}

export interface GameRow extends OfGame, OfStep, OfTeam {
  readonly time: number;
  readonly log: LogFacts;
}

const own = column<GameRow>;

const STATUS_COLUMNS: readonly Column<GameRow>[] = [
  own(
    'gameKind',
    oneOf(['tutorial', 'practice', 'solo', 'team']),
    'Only solo and team games are scored.',
    ({ game }) => game.kind,
  ),
  own(
    'ending',
    oneOf([...ENDINGS, 'interrupted', 'running', 'suspended']),
    'abandoned: given up. error: a fault. interrupted: the server stopped, and the game could not be resumed. running: not over at the time of the export, so it has no metrics. suspended: the same, but the server stopped under it and its person had not come back.',
    ({ game }) => game.ending ?? (game.isSuspended ? 'suspended' : 'running'),
  ),
  own(
    'superseded',
    BOOLEAN,
    'Whether the experimenter granted a retry in its place.',
    ({ game }) => game.supersededAt !== null,
  ),
  own('counts', BOOLEAN, 'Whether this is the one attempt that counts at its step.', ({ game }) => game.counts),
  own('usable', BOOLEAN, 'Whether it counts, is scored and was played to its end.', ({ game }) => game.isUsable),
];

const LOG_COLUMNS: readonly Column<GameRow>[] = [
  SINCE_CONSENT,
  own('gameSeconds', SECONDS, 'From opening the game to its end, with waits and pauses.', ({ game }) =>
    game.endedAt === null ? null : (game.endedAt - game.startedAt) / 1000,
  ),
  own(
    'logState',
    oneOf(LOG_STATES),
    'A partial log stops before the end. A missing or damaged one has no file, and no rows in ticks, events, messages or calls.',
    ({ log }) => log.state,
  ),
  own('loggedTicks', TICKS, 'The ticks in its log, and so its rows in the ticks table.', ({ log }) => log.ticks ?? 0),
  own('tickMs', MILLISECONDS, 'The length of a tick.', ({ log }) => log.header?.rules.tickMs),
  own('layout', TEXT, "The kitchen's name. See materials/.", ({ log }) => log.header?.layout.name),
  own('orderSeed', INTEGER, 'Games with one seed get the same sequence of orders.', ({ log }) => log.header?.seed),
  own('agentPlayer', TEXT, "The player in the teammate's seat.", ({ log }) => log.header?.seats[1]?.player),
  own(
    'agentHash',
    TEXT,
    "The hash of the researcher's own player or mind, as it played. Empty for ours, and for a command that names no file.",
    ({ log }) => log.header?.seats[1]?.hash ?? log.header?.seats[1]?.mind?.hash,
  ),
  own(
    'promptHash',
    TEXT,
    "The hash of the language model's instructions and reply formats.",
    ({ log }) => log.header?.seats[1]?.mind?.promptHash,
  ),
];

export function gamesTable(factors: readonly FactorColumn[], parts: StudyParts): Table<GameRow> {
  const columns = [
    ...[PARTICIPANT, GAME, ...factors, ANALYSED, ...STATUS_COLUMNS],
    ...[POSITION, STEP, CONDITION, TEAMMATE, ROUND, ATTEMPT],
    ...[
      ...METRIC_COLUMNS,
      ...concurrentColumns(parts),
      ...(parts.hasTeams ? TEAM_GAME_COLUMNS : []),
      ...HEALTH_COLUMNS,
      ...RECEIPT_COLUMNS,
      ...moduleColumns(parts.modules),
      ...LOG_COLUMNS,
    ],
  ];
  return { name: 'games', row: 'attempt at a game or tutorial', columns };
}
