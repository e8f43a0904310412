import { expect, test } from 'vitest';
import { inspectStudy } from '../../../experiments/design/inspect-study.ts';
import { publishedName } from '../../../experiments/design/published-name.ts';
import { ownFolder } from '../../server/outside/own-folder.ts';

test.each([
  [{ player: './agnet.ts' }, 'there is no file "./agnet.ts". Did you mean "./agent.ts"?'],
  [{ player: 'exec:node -u secret-agnet.mjs' }, 'Did you mean "secret-agent.mjs"?'],
  [{ player: 'exec:./run' }, 'there is no file ./run'],
  [{ player: 'exec:node "a' }, 'a quote that is not closed'],
  [{ player: 'node secret-agent.mjs' }, 'write "exec:node secret-agent.mjs"'],
  [{ player: 'agent.py' }, 'or a program, as in "exec:python agent.py"'],
  [{ player: 'tom:mind=./agent.ts' }, 'as keys of their own'],
  [{ player: './agent.ts', pace: 0.5 }, 'takes no pace'],
  [{ mind: 'biultin' }, 'Did you mean "builtin"?'],
  [{ mind: './tom.ts' }, 'there is no file "./tom.ts"'],
  [{ mind: 'exec:node secret-agent.mjs' }, 'a program cannot be a mind'],
])('%j is one mistake', (agent, words) => {
  const own = ownFolder({ 'agent.ts': '' });
  const { mistakes } = inspectStudy(own.textOf({ agent }), own.folder);
  expect(mistakes.map(({ problem, suggestion }) => `${problem} ${suggestion}`)).toEqual([
    expect.stringContaining(words),
  ]);
});

test('what may be found only where the program runs is a warning', () => {
  const { warnings } = ownFolder().load({
    title: 'Cooking',
    agent: { player: 'exec:no-such-tool run image agent.py' },
  });
  expect(warnings).toEqual([expect.stringContaining('on this PATH'), expect.stringContaining('no file "agent.py"')]);
});

test('the version follows the files that any layer names, wherever the folder is, and checking runs nothing', () => {
  const files = { 'Agent.ts': 'throw 1', 'tom.ts': 'throw 2', 'best.pt': 'weights' };
  const levels = { a: { agent: { player: 'exec:node secret-agent.mjs --weights=best.pt' } }, b: {} };
  const study = {
    agent: { mind: './tom.ts' },
    factors: { communication: null, tom: null, who: { kind: 'between', levels } },
    timeline: [
      { type: 'consent', id: 'consent', title: 'Consent', body: 'Yes?' },
      { type: 'game', id: 'first', title: 'Cook' },
      { type: 'game', id: 'second', title: 'Cook', agent: { player: './Agent.ts' } },
    ],
  };
  const own = ownFolder(files);
  const hashes = [own.load(study).hash];
  expect(ownFolder({ ...files, 'notes.txt': 'unnamed' }).load(study).hash).toBe(hashes[0]);
  for (const file of ['secret-agent.mjs', ...Object.keys(files)]) {
    expect(own.starts()).toEqual([]);
    own.write(file, 'changed');
    hashes.push(own.load(study).hash);
  }
  expect(new Set(hashes).size).toBe(5);
  expect(JSON.stringify(own.load(study).study)).not.toContain(own.folder);
});

test.each([
  ['exec:python agents/my.py --max-tokens 100', 'exec:python agents/my.py --max-tokens 100'],
  ['../agents/agent.ts', '../agents/agent.ts'],
  ['/home/a b/agent.ts', '.../agent.ts'],
  ['exec:/home/a/venv/bin/python ~/x/my.py --w=/data/w.pt', 'exec:.../python .../my.py --w=.../w.pt'],
  ['exec:"C:\\Users\\A B\\python.exe" my.py', 'exec:".../python.exe" my.py'],
  ['exec:env HF_TOKEN=abc a --api-key "d e"', 'exec:env HF_TOKEN=REPLACE-REMOVED a --api-key REPLACE-REMOVED'],
  ['exec:a https://me:pw@example.org/v1?k=1', 'exec:a https://example.org/v1'],
])('%s is published as %s', (name, published) => {
  expect(publishedName(name)).toBe(published);
});
