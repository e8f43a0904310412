import type { TalkCounts } from '../../metrics/team-counts.ts';
import { SIDES, type Side } from '../../trial/communication.ts';
import { sum } from '../descriptives.ts';
import { cycleFigure, type Panel } from './cycle-figure.ts';
import { byCycle, type DrawnTeams, meansRow, POINTS_NOTE, tableByCycle } from './cycle-tables.ts';
import { type Content, html } from './markup.ts';
import { shareOf } from './numbers.ts';
import { explanation, figure } from './parts.ts';

const SPEAKERS: Readonly<Record<Side, string>> = { human: 'The person', agent: 'All agents' };

export function teamTalk(drawn: DrawnTeams): Content {
  const { teams, cycles, name, stamp } = drawn;
  if (teams.every(({ talk }) => SIDES.every((side) => sum(Object.values(talk[side])) === 0)))
    return explanation('No talk.', 'Nobody made a request, gave feedback, rated anyone or addressed the whole team.');
  const panel = (title: string, count: (talk: TalkCounts) => number, sides: readonly Side[] = SIDES): Panel => ({
    title,
    covers: [0],
    points: sides.map((side) => ({
      look: SIDES.indexOf(side),
      byCycle: byCycle(drawn, (some) => some.map(({ talk }) => count(talk[side]))),
    })),
  });
  const panels = [
    panel('Requests', ({ requests }) => requests),
    panel('Turns of feedback', ({ feedbackTurns }) => feedbackTurns),
    panel('Ratings', ({ ratings }) => ratings),
    panel('Broadcasts and edits of the model', (talk) => talk.broadcasts + talk.modelEdits, ['human']),
  ];
  const rowsOf = (side: Side): Content[][] => {
    const row = (label: string, key: keyof TalkCounts): Content[] =>
      meansRow(drawn, `${SPEAKERS[side]}: ${label}`, ({ talk }) => talk[side][key]);
    const carriedOut = byCycle(drawn, (some) => {
      const total = (key: keyof TalkCounts): number => sum(some.map(({ talk }) => talk[side][key]));
      return shareOf({
        count: total('requestsDone'),
        of: total('requests'),
        share: total('requestsDone') / total('requests'),
      });
    });
    return [
      row('requests', 'requests'),
      ['\u2003Carried out', ...carriedOut],
      row('turns of feedback', 'feedbackTurns'),
      row('ratings', 'ratings'),
      ...(side === 'human' ? [row('broadcasts', 'broadcasts'), row('edits of the shared model', 'modelEdits')] : []),
    ];
  };
  const keys = SIDES.map((side, look) => [look, SPEAKERS[side]] as const);
  return [
    figure(
      cycleFigure(cycles, panels, keys, stamp),
      `${name}-team-talk`,
      'Requests, feedback, ratings and broadcasts in each cycle. The next table has the figures.',
      html`<b>Talk in a game, by cycle.</b> ${POINTS_NOTE} The agents’ counts grow with their number.`,
    ),
    tableByCycle(drawn, 'Talk in a game, by cycle', SIDES.flatMap(rowsOf)),
  ];
}
