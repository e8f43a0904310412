// The columns of the games table that only a study with turns, or with directions, has.
import type { ConcurrentParts } from '../../turns/study-turns.ts';
import { type Column, column, INTEGER, MILLISECONDS, TICKS } from '../columns.ts';
import type { OfGame } from './keys.ts';
import { metric } from './metrics.ts';

const WORK_COLUMNS = [
  metric(
    'duplicatedWork',
    INTEGER,
    "Pieces of work (beef put in a pan, a lettuce chopped, a burger completed) made when the open orders had enough without them and the other chef's like piece was still unserved, and trips for an item that was set aside once the other chef had done the job. Empty if no process was logged.",
    ({ duplicatedWork }) => duplicatedWork,
  ),
  metric('agentDuplicatedWork', INTEGER, "The teammate's part of duplicatedWork.", (all) => all.agentDuplicatedWork),
  metric('wastedWork', INTEGER, 'Pieces of work that were burnt, binned or wrongly served.', (all) => all.wastedWork),
  metric(
    'undoneWork',
    INTEGER,
    'Those that one chef made and the other binned or wrongly served.',
    (all) => all.undoneWork,
  ),
];

const TYPING = [
  ['typingSpells', 'spells', INTEGER, 'Times that the person began to compose a direction.'],
  ['typingMs', 'ms', MILLISECONDS, 'Time spent composing directions. It is no part of pausedMs.'],
  ['typingHeldMs', 'heldMs', MILLISECONDS, 'The part of typingMs for which the game was slowed or stopped.'],
  ['typingTicks', 'ticks', TICKS, 'Ticks played while the person composed directions.'],
] as const;

const DIRECTION_COLUMNS = [
  metric(
    'directionsGiven',
    INTEGER,
    'Instructions that the person typed or spoke. Empty where the teammate took none.',
    ({ directions }) => directions?.given,
  ),
  metric(
    'directionsNotUnderstood',
    INTEGER,
    'Those to which the teammate replied that it did not understand.',
    ({ directions }) => directions?.notUnderstood,
  ),
  metric('stops', INTEGER, 'Presses of the stop button.', ({ directions }) => directions?.stops),
  ...TYPING.map(([name, key, kind, description]) =>
    column<OfGame>(name, kind, description, ({ game: { metrics, health } }) =>
      metrics?.directions && health ? (health.typing?.[key] ?? 0) : null,
    ),
  ),
];

export function concurrentColumns({ hasTurns, hasDirections }: ConcurrentParts): Column<OfGame>[] {
  return [...(hasTurns ? WORK_COLUMNS : []), ...(hasDirections ? DIRECTION_COLUMNS : [])];
}
