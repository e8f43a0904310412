// A program for the tests. Its first word picks how it behaves, and its second is a file for its diary.
import { spawn } from 'node:child_process';
import { appendFileSync, writeSync } from 'node:fs';
import { createInterface } from 'node:readline';

const [mode, diary, ...words] = process.argv.slice(2);
const record = (entry) => appendFileSync(diary, `${JSON.stringify(entry)}\n`);
const answer = (value) => console.log(JSON.stringify(value));
const block = () => Atomics.wait(new Int32Array(new SharedArrayBuffer(4)), 0, 0, 60_000);
const KEYS = ['up', 'down', 'left', 'right'];
const RECIPE = [
  { macro: 'prepare', item: 'beef' },
  { macro: 'assemble', burger: 'BeefBurger' },
  { macro: 'serve', burger: 'BeefBurger' },
];
let seed = 0;
let steps = 0;

function flood(descriptor) {
  for (;;) {
    try {
      writeSync(descriptor, 'x'.repeat(8192));
    } catch (error) {
      if (error.code !== 'EAGAIN') return;
    }
  }
}

/** What each mode does on tick 2, in place of answering. */
const FAULTS = {
  crash: () => {
    console.error(`\x1b[31mkey ${process.env.OPENAI_API_KEY}\x07 refused in ${process.cwd()}/agent.py\x1b[0m`);
    process.exit(3);
  },
  hang: block,
  rubbish: () => console.log('loading \x1b[1mweights'),
  badAction: () => answer({ t: 2, action: 'jump' }),
  misspelt: () => answer({ t: 2, move: 'up' }),
  wrongTick: () => answer({ t: 1, action: 'up' }),
  noNewline: () => process.stdout.write('{"t":2}'),
  floodOutput: () => flood(1),
  floodError: () => flood(2),
  chatty: () => console.log('thinking\n{"t":2,"action":"up"}'),
  slow: () => process.once('SIGUSR2', () => answer({ t: 2, action: 'interact', say: 'stale' })) && record({ waits: 1 }),
};

function onTick({ t, macro }) {
  if (t === 2 && FAULTS[mode]) return FAULTS[mode]();
  if (mode === 'windows') return process.stdout.write(`\r\n\uFEFF{"t":${t},"action":"up","later":1,"say":null}\r\n`);
  if (mode === 'cook') {
    if (macro?.status === 'running') return answer({ t });
    return answer({ t, ...RECIPE[steps++ % 3], say: t === 0 ? { text: '牛肉 first', intent: 'beef' } : null });
  }
  answer({ t, action: KEYS[(seed + t) % 4] });
}

const sleeper = words.includes('child') ? spawn('sleep', ['60'], { stdio: 'inherit' }) : null;
sleeper?.unref();
if (words.includes('stubborn')) process.on('SIGTERM', () => {});
record({ pids: [process.pid, ...(sleeper ? [sleeper.pid] : [])], words, env: words.includes('env') && process.env });
if (mode === 'deaf') block();
if (mode === 'windows' || mode === 'babble') console.log('Hello from a library');
if (mode === 'babble') process.exit(0);

for await (const line of createInterface({ input: process.stdin })) {
  const message = JSON.parse(line);
  record(message);
  if (message.type === 'tick') onTick(message);
  if (message.type === 'end' && words.includes('diesAfterGame')) process.exit(1);
  if (message.type !== 'start') continue;
  seed = message.seed;
  answer({ protocol: mode === 'future' ? 2 : 1, reuse: words.includes('reuse') });
}
