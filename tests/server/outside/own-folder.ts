import { existsSync, readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { chooseStudyMinds, type MindOptions } from '../../../cli/mind-options.ts';
import { loadStudy } from '../../../experiments/design/load-study.ts';
import { tinyStudyText } from '../../support/studies.ts';
import { temporaryFolder } from '../serving.ts';

/** It notes each start in `starts`, and heeds the files `hold` (its start waits), `slow` and `crash` (at which tick). */
export const PROGRAM = `
import { appendFileSync, existsSync, readFileSync } from 'node:fs';
import { createInterface } from 'node:readline';
import { setTimeout as sleep } from 'node:timers/promises';
appendFileSync('starts', process.pid + '\\n');
while (existsSync('hold')) await sleep(10);
for await (const line of createInterface({ input: process.stdin })) {
  const { type, t } = JSON.parse(line);
  if (type === 'start') console.log('{"protocol":1}');
  if (type !== 'tick') continue;
  if (existsSync('crash') && t >= Number(readFileSync('crash', 'utf8'))) {
    console.error('PRIVATE trouble in ' + process.cwd());
    process.exit(3);
  }
  if (existsSync('slow')) await sleep(100);
  console.log(JSON.stringify({ t, macro: 'prepare', item: 'lettuce', say: t % 4 === 0 ? '<b>Hello</b>' : null }));
}`;

/** With an absolute path, as a researcher's interpreter often has. */
export const COMMAND = `exec:"${process.execPath}" secret-agent.mjs`;

const ONE_GAME = [
  { type: 'consent', id: 'consent', title: 'Consent', body: 'We record your play.' },
  { type: 'game', id: 'game', title: 'Cook' },
];

/** A researcher's folder, with the program in it. */
export function ownFolder(files: Record<string, string> = {}) {
  const folder = temporaryFolder();
  const write = (name: string, text = '') => writeFileSync(join(folder, name), text);
  for (const [name, text] of Object.entries({ 'secret-agent.mjs': PROGRAM, ...files })) write(name, text);
  const path = (name: string) => join(folder, name);
  const textOf = (changes: object) =>
    tinyStudyText({ languages: ['en'], factors: null, teammates: null, timeline: ONE_GAME, ...changes });
  const load = (changes: object) => {
    write('study.yaml', textOf(changes));
    return loadStudy(folder);
  };
  return {
    folder,
    path,
    write,
    textOf,
    load,
    /** As `mtom serve` prepares it. */
    choose: (changes: object, options: MindOptions = {}) => chooseStudyMinds(options, load(changes), 'study'),
    starts: () =>
      existsSync(path('starts')) ? readFileSync(path('starts'), 'utf8').trim().split('\n').map(Number) : [],
  };
}

export function isRunning(pid: number): boolean {
  try {
    return process.kill(pid, 0);
  } catch {
    return false;
  }
}
