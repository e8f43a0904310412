import { gzipSync } from 'node:zlib';
import { logLine } from '../../../experiments/trial/log-format.ts';
import { tinyStudy } from '../../support/studies.ts';
import { storedStudy } from '../analysis/stored-study.ts';

export const textOf = ({ records }) => records.map(logLine).join('');

const CYCLE = [
  { type: 'form', id: 'form', title: 'Form' },
  { type: 'game', id: 'game', title: 'Cook' },
  {
    type: 'questionnaire',
    id: 'after',
    title: 'After',
    questions: [{ type: 'likert', id: 'asIntended', scale: 'agreement', text: 'It went as I intended.' }],
  },
];

/** No factors and no teammates. */
export function teamStudy(changes = {}, steps: object[] = CYCLE, times = 2) {
  return tinyStudy({
    ...{ factors: null, teammates: null, game: { layout: 'brigade', team: 'formed' }, agent: { mind: 'builtin' } },
    timeline: [
      { type: 'consent', id: 'consent', title: 'Consent', body: 'We record your play.' },
      { type: 'repeat', times, steps },
    ],
    ...changes,
  });
}

/** `people` has each person's played games, by round. Their teams are stored as formed, if the study has that step. */
export async function storedTeams(people, loaded = teamStudy()) {
  const stored = await storedStudy(loaded);
  const ids = await stored.add(people.length, { game: ({ index, round }) => people[index][round - 1].trial.metrics() });
  const rows = await stored.store.db.selectFrom('games').selectAll().execute();
  const isFormed = loaded.study.game.team === 'formed';
  await stored.store.transact(async (trx) => {
    for (const { id, participantId, position, round } of rows) {
      const game = people[ids.indexOf(participantId)][round - 1];
      await trx
        .insertInto('logs')
        .values({ gameId: id, gzip: gzipSync(textOf(game)) })
        .execute();
      const place = { participantId, position: position - 1, stepId: 'form', round };
      const formed = { ...place, team: JSON.stringify(game.trial.header.team), stage: 4, savedAt: 0, formedAt: 0 };
      if (isFormed) await trx.insertInto('formations').values(formed).execute();
    }
  });
  return { ...stored, ids };
}
