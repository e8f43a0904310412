import { expect, test } from 'vitest';
import { Pacer } from '../../client/play/pacer.ts';
import type { Input } from '../../server/protocol.ts';

type Key = Input['action'];

/** Plays key changes, written as `'0+up 80-up'` in ms, and lists what is sent and when. */
function sentFor(
  changes: string,
  untilMs: number,
  isWorthRepeating = (key: Key): boolean => key !== 'interact',
): string[] {
  const pacer = new Pacer(250);
  const script = [...changes.matchAll(/(\d+)([+-])(\w+)/g)];
  const sent: string[] = [];
  for (let now = 0; now <= untilMs; now += 10) {
    for (const [, , sign, word] of script.filter(([, at]) => Number(at) === now)) {
      const key = word as Key;
      if (word === 'all') pacer.releaseAll();
      else if (sign === '-') pacer.release(key);
      else {
        pacer.hold(key);
        if (pacer.admit(key, now)) sent.push(`${now} ${key}`);
      }
    }
    const due = pacer.next(now, isWorthRepeating);
    if (due) sent.push(`${now} ${due}`);
  }
  return sent;
}

const taps = (key: Key, count: number, gapMs: number): string =>
  Array.from({ length: count }, (_, index) => `${index * gapMs}+${key} ${index * gapMs + 20}-${key}`).join(' ');

test('a tap shorter than a tick is one step', () => {
  expect(sentFor('0+left 240-left', 1000)).toEqual(['0 left']);
});

test('a held key steps once a tick until it is released', () => {
  expect(sentFor('0+left 800-left', 2000)).toEqual(['0 left', '250 left', '500 left', '750 left']);
});

test('two presses 60 ms apart are both sent at once, in order', () => {
  expect(sentFor('0+up 40-up 60+interact 100-interact', 1000)).toEqual(['0 up', '60 interact']);
});

test('the newest held key leads, and the older one takes over when it is released', () => {
  expect(sentFor('0+left 200+up 600-up 900-left', 2000)).toEqual(['0 left', '200 up', '500 up', '750 left']);
});

test('losing the focus releases every key', () => {
  expect(sentFor('0+left 300-all', 2000)).toEqual(['0 left', '250 left']);
});

test('Space repeats only while that is of use', () => {
  expect(sentFor('0+interact', 600)).toEqual(['0 interact']);
  expect(sentFor('0+interact', 600, () => true)).toEqual(['0 interact', '250 interact', '500 interact']);
});

test('mashing Space fills every tick and no more, and a step after it is sent at once', () => {
  const sent = sentFor(`${taps('interact', 100, 50)} 5000+left 5020-left`, 6000);
  expect(sent.at(-1)).toBe('5000 left');
  expect(sent.length - 1).toBe(5000 / 250 + 1);
});

test('a change of key that finds the backlog full is sent late rather than lost', () => {
  const sent = sentFor(`${taps('left', 5, 40)} 200+up 220-up`, 2000);
  expect(sent).toEqual(['0 left', '40 left', '80 left', '250 up']);
});

test('a walk holds back while the server has a heap of inputs', () => {
  const pacer = new Pacer(250);
  pacer.hold('left');
  pacer.heedQueue(3, 1000);
  expect([1400, 1500].map((now) => pacer.next(now, () => true))).toEqual([null, 'left']);
});
