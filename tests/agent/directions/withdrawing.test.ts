import { expect, test } from 'vitest';
import { Caller } from '../../../agent/mind/caller.ts';

const PLAN = { plan: 'stop', text: 'OK.', items: [] };

function callerOf(reply = { status: 'valid', result: PLAN }) {
  const notes = [];
  const caller = new Caller('direction', { direction: () => reply }, 2, (note) => notes.push(note));
  return { caller, notes };
}

const brief = (instructions) => ({ instructions });

test('a failed call concludes with no result, and with what it was asked', () => {
  const { caller } = callerOf({ status: 'failed', reason: 'no answer' });
  caller.ask('chop');
  caller.send(0, brief);
  expect([caller.conclude(1), caller.conclude(2)]).toEqual([null, { cues: ['chop'], result: null }]);
});

test('a withdrawn call is logged but never concluded, in play or from the log', () => {
  const [live, resumed] = [callerOf(), callerOf()];
  for (const [{ caller }, send] of [
    [live, 'send'],
    [resumed, 'recallSending'],
  ]) {
    caller.ask('chop');
    caller[send](0, brief);
    caller.ask('cook');
    caller.withdraw(1);
    expect(caller.isAsking).toBe(false);
  }
  expect(live.caller.conclude(2)).toBeNull();
  const calls = live.notes.filter(({ kind }) => kind === 'call');
  expect(calls.map(({ askedTick, verdict }) => [askedTick, verdict])).toEqual([
    [null, 'dropped'],
    [0, 'applied'],
  ]);
  expect(calls.map((call) => resumed.caller.recallConclusion(call.endedTick, [call]))).toEqual([null, null]);
});

test('a call that a restart lost is asked again with the same cues', () => {
  const { caller } = callerOf();
  caller.ask('chop');
  caller.recallSending(0, brief);
  expect(caller.conclude(1)).toBeNull();
  caller.send(1, brief);
  expect(caller.conclude(3)).toEqual({ cues: ['chop'], result: PLAN });
});
