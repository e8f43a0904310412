import { readFileSync } from 'node:fs';
import { beforeEach, describe, expect, onTestFinished, test, vi } from 'vitest';
import { parsePlayer } from '../../agent/player-spec.ts';
import { packageFile } from '../../experiments/package-files.ts';
import { replay } from '../../experiments/trial/replay.ts';
import { triedTeammate } from '../../server/outside/try-teammate.ts';
import { serve, until } from '../server/serving.ts';
import { play } from '../server/visitor.ts';
import { needsPython, PYTHON_PATH } from '../support/python.ts';
import { mtomInExamples } from './in-examples.ts';

describe.each([
  { file: 'agent.py', player: 'exec:python agent.py' },
  { file: 'agent.ts', player: './agent.ts' },
])('$file', ({ file, player }) => {
  if (file.endsWith('.py')) needsPython();
  beforeEach(() => {
    vi.stubEnv('PATH', PYTHON_PATH);
    onTestFinished(() => void vi.unstubAllEnvs());
  });

  test('is under 40 lines', () => {
    const lines = readFileSync(packageFile(`examples/${file}`), 'utf8').trimEnd();
    expect(lines.split('\n').length).toBeLessThan(40);
  });

  test('cooks well by itself in headless games', async () => {
    const match = await mtomInExamples('match', '--players', `idle,${player}`, '--games', '2', '--json');
    expect(JSON.parse(match)).toMatchObject({ wrongServes: 0, outside: [{ onTime: 1000, late: 0, invalid: 0 }] });
    expect(JSON.parse(match).mean).toBeGreaterThan(80);
  });

  test('serves a burger and says so to a person in a live room', async () => {
    const teammate = await triedTeammate(parsePlayer(player, packageFile('examples')));
    const server = await serve({ teammate, rules: { tickMs: 10 } });
    const visitor = await play(server.url);
    // On a loaded machine some answers are late, so the burger may be served on any tick.
    let scoreBefore = 0;
    let hasServed = false;
    visitor.room.onStateChange(({ score }) => {
      hasServed ||= score > scoreBefore;
      scoreBefore = score;
    });
    await until(() => hasServed && visitor.state.chat.some(({ text }) => /Serving|Order up/.test(text)));
    const game = server.game(visitor.ticket.token);
    game.end('abandoned');
    await game.closed;
    const { outside } = replay(server.logs()[0]).metrics.seats[1];
    expect(outside).toMatchObject({ invalid: 0, failure: null });
    expect(outside.onTime).toBeGreaterThan(20);
    expect(server.problems).toEqual([]);
  });
});
