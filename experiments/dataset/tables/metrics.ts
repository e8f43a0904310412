import { PHRASES } from '../../../env/messages.ts';
import { median, sum } from '../../analysis/descriptives.ts';
import type { Health } from '../../metrics/health.ts';
import { KEY_EVENTS, type KeyEvent } from '../../metrics/key-events.ts';
import type { Metrics, SeatMetrics } from '../../metrics/metrics.ts';
import { REQUEST_TICKS, SAY_DO_TICKS } from '../../metrics/say-do.ts';
import type { Side } from '../../trial/communication.ts';
import {
  BOOLEAN,
  type Column,
  camelCase,
  column,
  INTEGER,
  type Kind,
  MILLISECONDS,
  POINTS,
  SHARE,
  TICKS,
  type Value,
} from '../columns.ts';
import type { OfGame } from './keys.ts';

export function metric(
  name: string,
  kind: Kind,
  description: string,
  value: (metrics: Metrics) => Value,
): Column<OfGame> {
  return column(name, kind, description, ({ game }) => game.metrics && value(game.metrics));
}

function health(name: string, kind: Kind, description: string, value: (health: Health) => Value): Column<OfGame> {
  return column(name, kind, description, ({ game }) => game.health && value(game.health));
}

/** Of the messages of a pair, which a team does not have. */
function pairMetric(...[name, kind, description, value]: Parameters<typeof metric>): Column<OfGame> {
  return metric(name, kind, description, (metrics) => (metrics.team ? null : value(metrics)));
}

/** The person's count, or that of all agents together. Null if that side had no seat. */
function totalOn(side: Side, { seats }: Metrics, count: (seat: SeatMetrics) => number): number | null {
  const own = side === 'human' ? seats.slice(0, 1) : seats.slice(1);
  return own.length > 0 ? sum(own.map(count)) : null;
}

/** In seat order. */
export const SIDE_WORDS = [
  ['human', 'the person'],
  ['agent', 'the teammate'],
] as const;

export const DEEDS: Readonly<Record<KeyEvent, string>> = {
  cookBeef: 'put the beef in the pan',
  useBeef: 'took the beef onto a plate',
  prepareLettuce: 'made the last chop',
  useLettuce: 'first put the lettuce on a plate',
  useBread: 'first put the bread on a plate',
  usePlate: 'took the plate from its station',
  serve: 'made the delivery',
};

export const METRIC_COLUMNS: readonly Column<OfGame>[] = [
  metric('score', POINTS, 'The sum of rewards.', ({ score }) => score),
  metric(
    'contributionRate',
    SHARE,
    "The teammate's share of the key events in correctly served burgers. Empty if none was served, or it had no seat.",
    ({ contributionRate }) => contributionRate,
  ),
  metric('failureCount', INTEGER, 'missedOrders + wrongServes + fires.', ({ failureCount }) => failureCount),
  metric(
    'messageCount',
    INTEGER,
    'Messages sent by the person. Empty where they could not send.',
    ({ messageCount }) => messageCount,
  ),
  metric('ticks', TICKS, 'Ticks played.', ({ ticks }) => ticks),
  metric('served', INTEGER, 'Burgers that filled an order.', ({ served }) => served),
  metric('missedOrders', INTEGER, 'Orders that ran out of time.', ({ missedOrders }) => missedOrders),
  metric('wrongServes', INTEGER, 'Deliveries that filled no order.', ({ wrongServes }) => wrongServes),
  metric('fires', INTEGER, 'Pans that caught fire.', ({ fires }) => fires),
  metric(
    'humanIdle',
    SHARE,
    'Ticks on which the person was idle. A gap of up to two ticks between keys is not idle.',
    ({ fluency }) => fluency?.humanIdle,
  ),
  metric('agentIdle', SHARE, 'Ticks on which the teammate was idle.', ({ fluency }) => fluency?.agentIdle),
  metric('bothActive', SHARE, 'Ticks on which both were active.', ({ fluency }) => fluency?.bothActive),
  pairMetric(
    'sayDoAnnounced',
    INTEGER,
    "The teammate's messages that named an intent, less those too near the end to judge.",
    ({ sayDo }) => sayDo.announced,
  ),
  pairMetric(
    'sayDoBegun',
    INTEGER,
    `Announced intents that it acted on within ${SAY_DO_TICKS} ticks.`,
    ({ sayDo }) => sayDo.begun,
  ),
  metric('sayDoShare', SHARE, 'sayDoBegun / sayDoAnnounced.', ({ sayDo }) => sayDo.share),
  pairMetric(
    'requests',
    INTEGER,
    "The person's messages, other than praise and criticism.",
    ({ sayDo }) => sayDo.requests,
  ),
  pairMetric(
    'requestsActedOn',
    INTEGER,
    `Requests that the teammate acted on within ${REQUEST_TICKS} ticks.`,
    ({ sayDo }) => sayDo.responseTicks.length,
  ),
  metric(
    'medianResponseTicks',
    { type: 'number', unit: 'ticks' },
    'The median wait from such a request to the first action on it.',
    ({ sayDo }) => median(sayDo.responseTicks),
  ),
  ...PHRASES.map((phrase) =>
    metric(
      camelCase('said', phrase),
      INTEGER,
      `How often the person sent "${phrase}". Empty where they could not send.`,
      ({ messagesByType }) => messagesByType?.[phrase],
    ),
  ),
  pairMetric('agentMessages', INTEGER, 'Messages sent by the teammate.', ({ seats }) => seats[1]?.messages),
  metric(
    'agentStalled',
    BOOLEAN,
    'Whether the teammate had work for 100 ticks in a row and finished none.',
    ({ seats }) => seats.slice(1).some(({ stalled }) => stalled) || seats[1]?.stalled,
  ),
  ...SIDE_WORDS.flatMap(([side, who]) => [
    ...KEY_EVENTS.map((key) =>
      metric(
        camelCase(side, key),
        INTEGER,
        `Correctly served burgers for which ${who} ${DEEDS[key]}. A key event.`,
        (metrics) => totalOn(side, metrics, ({ keyEvents }) => keyEvents[key]),
      ),
    ),
    metric(`${side}WrongServes`, INTEGER, `Wrong serves by ${who}.`, (metrics) =>
      totalOn(side, metrics, ({ wrongServes }) => wrongServes),
    ),
  ]),
];

const PAUSES = {
  paused: 'the person pressed the pause button',
  hidden: 'the tab was hidden',
  disconnected: 'the connection was lost',
  loading: 'the page was loading',
  shutdown: 'the server was stopping',
  crash: 'the server had stopped without warning',
  storage: 'the server could not store data',
};
const TIMINGS = {
  roundTrip: 'round trips between the page and the server',
  lateness: 'how long after its deadline each tick began',
} as const;
const RANKS = { p50: 'median', p95: '95th percentile', p99: '99th percentile', max: 'maximum' } as const;

export const HEALTH_COLUMNS: readonly Column<OfGame>[] = [
  ...Object.entries(PAUSES).map(([reason, words]) =>
    health(camelCase('pauses', reason), INTEGER, `Pauses because ${words}.`, ({ pauses }) => pauses[reason] ?? 0),
  ),
  health(
    'pausedMs',
    MILLISECONDS,
    'The length of all pauses, with the countdowns after them.',
    ({ pausedMs }) => pausedMs,
  ),
  health('hiddenMs', MILLISECONDS, 'Time with the tab hidden, paused or not.', ({ hiddenMs }) => hiddenMs),
  health('disconnects', INTEGER, 'Connections that were lost or replaced.', ({ disconnects }) => disconnects),
  health(
    'restarts',
    INTEGER,
    'Times that the game was rebuilt from its log, as its server had stopped.',
    ({ restarts }) => restarts ?? 0,
  ),
  ...(['roundTrip', 'lateness'] as const).flatMap((timing) =>
    (['p50', 'p95', 'p99', 'max'] as const).map((rank) =>
      health(
        camelCase(timing, rank, 'ms'),
        MILLISECONDS,
        `The ${RANKS[rank]} of ${TIMINGS[timing]}.`,
        (all) => all[`${timing}Ms`]?.[rank],
      ),
    ),
  ),
];
