import { rmSync } from 'node:fs';
import { dirname, join } from 'node:path';
import { expect, onTestFinished, test } from 'vitest';
import { chooseStudyMinds } from '../../../cli/mind-options.ts';
import { writeReport } from '../../../experiments/analysis/report/write-report.ts';
import { backUp, restore } from '../../../experiments/backup/backup.ts';
import { ownCodeIn } from '../../../experiments/design/plan.ts';
import { pauseOf } from '../../../experiments/run/pause.ts';
import { REPLAY_PATHS } from '../../../server/console/replay-protocol.ts';
import { REVIEW_ROUTES } from '../../../server/console/review-protocol.ts';
import { expectCoherent, exported } from '../../experiments/dataset/exported.ts';
import { servingConsole } from '../../support/console.ts';
import { SCRIPTED_MODEL, startModelServer } from '../../support/model-server.ts';
import { CODES } from '../../support/studies.ts';
import { temporaryFolder, until } from '../serving.ts';
import { Participant } from '../study/participant.ts';
import { servingStudy } from '../study/serving-study.ts';
import { enter } from '../visitor.ts';
import { COMMAND, isRunning, ownFolder, PROGRAM } from './own-folder.ts';

const LONG = { rules: { gameTicks: 100_000 } };
const MIND = `export default () => ({ theoryOfMind: () => ({ partnerDoes: ['beef'] }) });`;

test('a broken program, module or mind stops the server from starting, with its own words', async () => {
  const own = ownFolder({
    crash: '4',
    'agent.ts': `export default () => ({ act: () => ({ action: 'jump' }) });`,
    'tom.ts': `export default () => ({ theoryOfMind() { throw new Error('no idea'); } });`,
  });
  await expect(own.choose({ agent: { player: COMMAND } })).rejects.toThrow(/tried in counter-circuit.*PRIVATE/s);
  await expect(own.choose({ agent: { player: './agent.ts' } })).rejects.toThrow(/agent.ts failed.*action/s);
  await expect(own.choose({ agent: { mind: './tom.ts' }, game: LONG })).rejects.toThrow('line 1: no idea');
  expect(own.starts().filter(isRunning)).toEqual([]);
});

test("the built-in mind stands in for a mind module's model, and only another module for the module", async () => {
  const model = await startModelServer();
  onTestFinished(() => model.close());
  const own = ownFolder({ 'tom.ts': `export const base = 'llm';\n${MIND}`, 'other.ts': MIND });
  const study = { agent: { mind: './tom.ts' }, model: { name: SCRIPTED_MODEL, baseUrl: model.url } };
  const served = await own.choose(study);
  const saving = await own.choose(study, { mind: 'builtin' });
  const rehearsed = await chooseStudyMinds({}, own.load(study), 'builtin');
  const replaced = await own.choose(study, { mind: own.path('other.ts') });

  const all = [served, saving, rehearsed, replaced];
  expect(all.map(({ loaded, llm }) => [ownCodeIn(loaded.study).minds, llm !== null])).toEqual([
    [['./tom.ts'], true],
    [['./tom.ts'], false],
    [['./tom.ts'], false],
    [[own.path('other.ts')], false],
  ]);
  expect(new Set(all.map(({ loaded }) => loaded.hash)).size).toBe(3);
  expect(rehearsed.intended.modelMinds).toEqual(['./tom.ts']);

  const server = await servingStudy(saving.loaded, { minds: saving.minds });
  await new Participant(server).reach('exit');
  const [game] = (await exported(server.dataFolder)).rows('games');
  expect(game).toMatchObject({ mind: './tom.ts', mindBase: 'builtin', agentHash: expect.stringMatching(/^\w{16}$/) });
});

test('people complete beside a program that crashes, only the experimenter learns of it, and intake pauses', async () => {
  const own = ownFolder();
  const { loaded, minds } = await own.choose({ agent: { player: COMMAND } });
  const server = await servingConsole(loaded, { minds });
  const people = await Promise.all([1, 2, 3].map(() => new Participant(server).reach('game')));
  own.write('crash', '0');
  const seen = await Promise.all(
    people.map(async (person) => {
      const visitor = await person.startGame();
      await until(() => visitor.state.ending && !own.starts().some(isRunning));
      await until(async () => (await person.pulse()).status === 'over');
      await person.reach('exit');
      return JSON.stringify([person.heard, visitor.state, visitor.news]);
    }),
  );

  for (const person of people) expect(person.view).toMatchObject({ outcome: 'completed', code: CODES.completed });
  expect(seen.join()).not.toMatch(/PRIVATE|secret-agent|exec:/);
  expect(server.problems.filter((line) => /is flagged.*\n {2}\| PRIVATE/s.test(line))).toHaveLength(3);
  expect(await until(() => pauseOf(server.store.db, 'tiny'))).toMatchObject({
    reason: expect.stringMatching(/failed in 3 of its last 3 games[^\n]*$/),
  });
  const { people: queue } = await server.api.get(`${REVIEW_ROUTES.queue}?pool=test`);
  expect(queue.map(({ flags }) => flags.map(({ kind }) => kind).filter((kind) => kind !== 'lag'))).toEqual(
    people.map(() => ['treatment']),
  );

  const dataset = await exported(server.dataFolder);
  expectCoherent(dataset);
  expect(dataset.rows('games')[0]).toMatchObject({
    agentPlayer: expect.stringMatching(/^exec:"\.\.\.\/[\w.]+" secret-agent.mjs$/),
    agentHash: expect.stringMatching(/^\w{16}$/),
    agentFailedAt: expect.stringMatching(/^\d+$/),
    receiptFlagged: 'TRUE',
    logState: 'whole',
  });
  expect(dataset.text('materials/version-1/own-code.json')).toContain(loaded.study.code?.[COMMAND]['secret-agent.mjs']);
  const out = join(temporaryFolder(), 'report.html');
  const findings = await writeReport({ dataFolder: server.dataFolder, includeTest: true, out, refits: 0 });
  expect(findings.treatment).toMatchObject({ delivered: { of: 3, count: 0 }, outside: [{ games: 3, failed: 3 }] });
  for (const secret of ['PRIVATE', own.folder, dirname(process.execPath)])
    expect(dataset.everything() + JSON.stringify(findings)).not.toContain(secret);

  const starts = own.starts();
  const [{ id }] = await server.rows('games');
  const log = new Uint8Array(await (await server.api.fetch(REPLAY_PATHS.log(id))).arrayBuffer());
  const uploaded = await server.api.post(REPLAY_PATHS.file, log);
  expect(JSON.stringify(uploaded)).toContain('PRIVATE');
  expect(own.starts()).toEqual(starts);
});

test('late answers are told, and counted in the export beside those of a module', async () => {
  const own = ownFolder({ 'agent.ts': `export default () => ({ act: () => ({ action: 'left' }) });` });
  const timeline = [
    { type: 'consent', id: 'consent', title: 'Consent', body: 'Yes?' },
    { type: 'game', id: 'program', title: 'Cook', agent: { player: COMMAND } },
    { type: 'game', id: 'module', title: 'Cook', agent: { player: './agent.ts' } },
  ];
  const { loaded, minds } = await own.choose({ timeline });
  own.write('slow');
  const server = await servingStudy(loaded, { minds });
  await new Participant(server).reach('exit');

  const [program, module] = (await exported(server.dataFolder)).rows('games');
  expect(program).toMatchObject({ receiptFlagged: 'TRUE', agentFailedAt: '', answersInvalid: '0' });
  expect(Number(program.answersLate) + Number(program.answersOnTime)).toBe(20);
  expect(module).toMatchObject({ receiptFlagged: 'FALSE', answersOnTime: '20', agentPlayer: './agent.ts' });
  expect(server.problems).toEqual([expect.stringContaining(`of 20 answers, ${program.answersLate} were late`)]);
});

test('the countdown waits for a slow start, after a restart too, and changed code is told', async () => {
  const own = ownFolder();
  const study = { agent: { player: COMMAND }, game: LONG };
  const { loaded, minds } = await own.choose(study);
  const first = await servingStudy(loaded, { minds });
  const person = await new Participant(first).reach('game');
  const playSlowly = async () => {
    own.write('hold');
    const visitor = await enter(person.server.url, await until(() => person.ticket()));
    const { t } = visitor.state;
    visitor.room.send('presence', 'here');
    await until(() => visitor.state.phase === 'starting');
    expect(visitor.state.t).toBe(t);
    rmSync(own.path('hold'));
    await until(() => visitor.state.t > t);
    return t;
  };
  await playSlowly();
  await first.close();
  await until(() => !own.starts().some(isRunning));

  own.write('secret-agent.mjs', `${PROGRAM}\n// Better.`);
  const again = await own.choose(study);
  const second = await servingStudy(again.loaded, { minds: again.minds, dataFolder: first.dataFolder, pool: 'live' });
  person.server = second;
  own.write('secret-agent.mjs', `${PROGRAM}\n// Better still.`);
  expect(await playSlowly()).toBeGreaterThan(0);
  expect(await second.rows('games')).toMatchObject([{ attempt: 1, ending: null }]);
  expect(second.problems.slice(0, 2)).toEqual([
    expect.stringMatching(/middle of version 1.*as they are now/),
    expect.stringContaining('secret-agent.mjs changed under the server'),
  ]);
  expect((await until(() => pauseOf(second.store.db, 'tiny'))).reason).toContain('changed under the server');
});

test('an earlier version in a restored database starts no program and loads no module', async () => {
  const noting = `import { appendFileSync } from 'node:fs';\nappendFileSync(new URL('starts', import.meta.url), '1\\n');`;
  const own = ownFolder({ 'tom.mjs': `${noting}\n${MIND}` });
  const [program, mind] = [
    COMMAND.replace('secret-agent.mjs', `"${own.path('secret-agent.mjs')}"`),
    own.path('tom.mjs'),
  ];
  const levels = { program: { agent: { player: program } }, mind: { agent: { mind } } };
  const factors = { communication: null, tom: null, who: { kind: 'between', levels } };
  // Served with no code at all, so that the module is not in this process already.
  const first = await servingStudy(own.load({ factors }));
  const people = [await new Participant(first).reach('game'), await new Participant(first).reach('game')];
  await first.close();
  const [backup, dataFolder] = [join(temporaryFolder(), 'backup'), join(temporaryFolder(), 'data')];
  await backUp({ dataFolder: first.dataFolder }, backup);
  await restore(backup, { dataFolder });

  const { loaded, minds } = await own.choose({});
  const second = await servingStudy(loaded, { minds, dataFolder });
  for (const person of people) {
    person.server = second;
    expect(await person.ticket()).toBeNull();
    await until(async () => (await person.pulse()).type === 'exit');
    expect(person.view.code).toBe(CODES.technicalProblem);
  }
  expect(own.starts()).toEqual([]);
  expect(second.problems.filter((line) => line.includes('runs only what its own study file names'))).toHaveLength(2);
  expect(second.problems.filter((line) => line.includes('was started without it'))).toHaveLength(2);
});
