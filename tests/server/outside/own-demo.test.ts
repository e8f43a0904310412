import { expect, test } from 'vitest';
import { MAX_DEMO_PROGRAMS } from '../../../server/limits.ts';
import { ROUTES } from '../../../server/protocol.ts';
import { runServe } from '../run-serve.ts';
import { until } from '../serving.ts';
import { newTicket, play, post } from '../visitor.ts';
import { COMMAND, isRunning, ownFolder } from './own-folder.ts';

test('the demo seats the program of its flag, up to a cap, and none that a request names', async () => {
  const own = ownFolder();
  const serving = runServe(['--teammate', COMMAND, '--port', '0', '--max-games', '1'], own.folder);
  const url = await serving.link();
  const tried = own.starts();
  expect(tried).toHaveLength(1);
  expect((await (await fetch(url + ROUTES.demo)).json()).teammate).toEqual({
    kind: 'program',
    name: expect.stringMatching(/^exec:"\.\.\.\//),
  });
  for (const key of ['teammate', 'player', 'mind', 'tom', 'layout'])
    expect((await post(url + ROUTES.demoGames, { [key]: COMMAND })).status).toBe(400);
  expect(own.starts()).toEqual(tried);

  own.write('crash', '0');
  const visitor = await play(url, await newTicket(url));
  expect(await (await post(url + ROUTES.demoGames, {})).json()).toMatchObject({ error: 'full' });
  expect(await until(() => visitor.news.mind?.trouble)).toMatch(/^exec:"\.\.\.\/.* 3\.$/);
  await until(() => serving.output.stderr.includes('PRIVATE'));
  expect(own.starts()).toHaveLength(2);
  expect(own.starts().filter(isRunning)).toEqual([]);
});

test('a program has a small cap unless one is given, and the flag is refused for a study', async () => {
  const { folder } = ownFolder();
  const demo = runServe(['--teammate', COMMAND, '--port', '0'], folder, { OPENAI_MODEL: 'unused' });
  const study = runServe(['mtom', '--teammate', 'rules'], folder);
  await demo.link();
  expect(demo.output.stdout).toContain(`in up to ${MAX_DEMO_PROGRAMS} games`);
  expect([await study.exited, study.output.stderr]).toEqual([1, expect.stringContaining('as agent.player')]);
});
