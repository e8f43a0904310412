import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { gzipSync } from 'node:zlib';
import { parseHTML } from 'linkedom';
import { expect, test } from 'vitest';
import { readTurnFindings } from '../../../experiments/analysis/read-turns.ts';
import { writeReport } from '../../../experiments/analysis/report/write-report.ts';
import { addGame, noTurns } from '../../../experiments/analysis/turn-findings.ts';
import { typedIn, withoutDirections, withRedactedDirections } from '../../../experiments/dataset/typed-directions.ts';
import { BLANK_ANNOTATION } from '../../../experiments/interview/annotation.ts';
import { parseLog } from '../../../experiments/trial/read-log.ts';
import { replay } from '../../../experiments/trial/replay.ts';
import { temporaryFolder } from '../../server/serving.ts';
import { tinyStudy } from '../../support/studies.ts';
import { storedStudy } from '../analysis/stored-study.ts';
import { expectPsychDs, exported } from '../dataset/exported.ts';
import { at, instruct, played, TEAMMATES } from './played.ts';

const PLATFORM_ID = '5f3a9c0de1b24a77c8d90e12';
const TYPED = `=1+1 I am ${PLATFORM_ID}, from Zwolle`;
const levels = {
  opaque: { agent: { process: 'logged' } },
  transparent: { agent: { process: 'shown', directions: true } },
};

/** Two people with the same two games. The first turn of one directed game has an interview. */
async function studyWithTurns() {
  const study = tinyStudy({
    factors: { communication: null, tom: null, openness: { kind: 'within', levels } },
    timeline: tinyStudy()
      .study.timeline.slice(0, 3)
      .concat({ type: 'debrief', id: 'debrief', title: 'Thanks', body: 'Thanks' }),
  });
  const stored = await storedStudy(study);
  const games = {
    opaque: played([], { teammate: TEAMMATES.opaque }),
    transparent: played([at(12), instruct(TYPED), at(30), { direct: { kind: 'stop' } }]),
  };
  const [first] = await stored.add(2, { game: ({ openness }) => games[openness].metrics });
  const rows = await stored.store.db.selectFrom('games').selectAll().execute();
  const gameId = rows.find((row) => row.participantId === first && row.condition === 'transparent').id;
  await stored.store.transact(async (trx) => {
    const logs = rows.map(({ id, condition }) => ({ gameId: id, gzip: gzipSync(games[condition].text()) }));
    await trx.insertInto('logs').values(logs).execute();
    const identity = { participantId: first, study: 'tiny', pool: 'live', platformId: PLATFORM_ID, kept: '{}' };
    await trx
      .insertInto('identities')
      .values({ ...identity, platform: 'prolific', idHash: 'a', browserHash: 'b' })
      .execute();
    const annotation = {
      ...{ gameId, turn: 1, codes: '["monitoring","stop"]', triggers: '["taskMisread"]', editor: 'a', edit: 1, at: 0 },
      ...{ factors: '{"mentalModel":"-thought it slow"}', comment: `${PLATFORM_ID} laughed` },
    };
    await trx.insertInto('turnAnnotations').values(annotation).execute();
  });
  return { ...stored, games, gameId };
}

test('an export keeps the three kinds of codes apart, and has free text only when asked, redacted', async () => {
  const { dataFolder, games, gameId } = await studyWithTurns();
  const plain = await exported(dataFolder);
  expectPsychDs(plain);
  expect(plain.everything()).not.toMatch(/zwolle|5f3a9|laughed|thought it slow/i);
  expect(plain.summary.rows).toMatchObject({
    turns: 2 * (games.opaque.turns.length + games.transparent.turns.length),
    directions: 4,
    annotations: 1,
  });
  expect(plain.rows('turns').find(({ game }) => game === gameId)).toMatchObject({
    ...{ turn: '1', openness: 'transparent', taskOutcome: 'stopped', automaticCodes: 'steering|stop' },
    ...{ corrected: 'TRUE', correctedCodes: 'monitoring|stop', finalCodes: 'monitoring|stop' },
    ...{ isObservational: 'TRUE', isDirective: 'FALSE', isTerminating: 'TRUE' },
  });
  const counted = plain.rows('games').map(({ openness, directionsGiven, stops }) => [openness, directionsGiven, stops]);
  expect(counted).toContainEqual(['opaque', '', '']);
  expect(counted).toContainEqual(['transparent', '1', '1']);
  expect(replay(parseLog(plain.text(`logs/${gameId}.jsonl`))).metrics).toEqual(games.transparent.metrics);

  const full = await exported(dataFolder, { freeText: true, spreadsheet: true });
  expect(full.everything()).not.toContain(PLATFORM_ID.slice(0, 5));
  expect(full.rows('directions')[0]).toMatchObject({
    ...{ tick: '12', turn: '1', answerTopic: 'notUnderstood' },
    directionText: "'=1+1 I am [redacted], from Zwolle",
  });
  expect(full.rows('annotations')).toMatchObject([
    { triggers: 'taskMisread', mentalModelNote: "'-thought it slow", interviewComment: '[redacted] laughed' },
  ]);
  expect(full.text(`logs/${gameId}.jsonl`)).toContain('I am [redacted], from Zwolle');
});

test('the report counts final codes, draws three figures and models duplicated work', async () => {
  const { dataFolder, store, data, gameId } = await studyWithTurns();
  const out = join(temporaryFolder(), 'report.html');
  const { turns, outcomes } = await writeReport({ dataFolder, includeTest: false, refits: 0, out });
  expect(outcomes.map(({ id }) => id)).toContain('duplicatedWork');
  expect(turns.all).toMatchObject({
    games: 4,
    annotated: 1,
    corrected: 1,
    codes: { steering: 1, monitoring: 1, stop: 2 },
  });
  const section = parseHTML(readFileSync(out, 'utf8')).document.querySelector('#turns');
  expect(section.querySelectorAll('figure svg')).toHaveLength(3);
  expect(section.textContent).toContain('Under “Openness opaque” there is no stop button');
  expect(section.textContent).not.toMatch(/NaN|undefined|(Monitoring|Observational)(?!\s*\(inferred|, and so)/);

  await store.transact((trx) =>
    trx
      .updateTable('logs')
      .set({ gzip: Buffer.from('?') })
      .where('gameId', '=', gameId)
      .execute(),
  );
  expect(await readTurnFindings(store.db, await data())).toMatchObject({ unreadable: 1, all: { games: 3 } });
});

test('a transition is from each category of a turn to each of the next, within a game', () => {
  const counts = noTurns();
  const game = (...codes) => codes.map((own, index) => ({ number: index + 1, codes: own }));
  addGame(counts, game(['monitoring', 'sameSubtask', 'pendingSubtask'], ['steering', 'stop']), undefined);
  addGame(counts, game(['monitoring'], ['monitoring']), new Map([[2, { ...BLANK_ANNOTATION, codes: ['stop'] }]]));
  expect(counts.followed).toEqual({ handsOff: 0, observational: 2, concurrent: 1, directive: 0, terminating: 0 });
  expect(counts.transitions.observational).toMatchObject({ observational: 0, directive: 1, terminating: 2 });
  expect(counts.combinations).toEqual({
    'observational+concurrent': 1,
    'directive+terminating': 1,
    observational: 1,
    terminating: 1,
  });
});

test("a direction is cleaned from prompts too, with what a model made of it, and a log's own words stay", () => {
  const typed = `I am "Maria". ${'x'.repeat(186)}`;
  const directive = { kind: 'instruct', text: typed, pointing: [], via: 'typed' };
  const call = (module, content, text) => ({
    type: 'note',
    seat: 2,
    note: {
      ...{ kind: 'call', module, result: { text } },
      exchange: {
        prompt: [
          { role: 'system', content: 'Cook.' },
          { role: 'user', content },
        ],
        reply: text,
      },
    },
  });
  const records = [
    { seats: [{}, { mind: { kind: 'llm' } }] },
    { type: 'waiting', directives: [directive] },
    { type: 'directive', directive },
    call('direction', 'Maria spoke', 'Hello Maria'),
    call('policy', `They typed ${JSON.stringify(typed)}`, 'Beef next'),
    { type: 'note', seat: 2, note: { kind: 'process', event: 'reply', text: 'Hello Maria' } },
  ];
  const log = records.map((record) => `${JSON.stringify(record)}\n`).join('');
  expect(typedIn(log)).toEqual([typed, typed]);
  const redacted = withRedactedDirections(log, (text) => text.replace(/Maria|policy/g, '[redacted]'));
  expect(typedIn(redacted)[0]).toHaveLength(200);
  for (const clean of [withoutDirections(log), redacted]) {
    expect(clean).not.toContain('Maria');
    for (const kept of ['Cook.', 'Beef next', '"module":"policy"']) expect(clean).toContain(kept);
  }
});
