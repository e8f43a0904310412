import fc from 'fast-check';
import { expect, test } from 'vitest';
import { MAX_REPLY_CHARACTERS } from '../../agent/llm/find-json.ts';
import { readReply } from '../../agent/llm/read-reply.ts';
import { LANGUAGES, MODULES } from '../../agent/mind/mind.ts';
import { agentNoteSchema } from '../../agent/notes.ts';
import { mangled, mutated } from './mutations.ts';
import { PATIENCE, runs } from './runs.ts';

const TASK = { when: [{ fact: 'fires', is: '>', value: 0 }], do: { macro: 'putOutFire' } };
const VALID = {
  theoryOfMind: { belief: 'My partner cooks the beef. They leave the lettuce.' },
  reflection: { guideline: 'Chop lettuce early.' },
  policy: { thought: 'The pan is burning.', tasks: [TASK, TASK] },
  message: { message: 'I will chop lettuce.', intent: null },
};
const SIGNS = [...'{}[],:"\\', '{"', '```', '<think>', '</think>', '[THINK]', '\\u0000', '\\ud800'];
const read = (module, text, ending = 'complete', language = 'en') =>
  readReply(module, { text, ending }, { language, instructions: 'Answer in JSON.' });

test.each(MODULES)('a reply to %s is refused with a reason, or gives what a log can hold', PATIENCE, (module) => {
  const statuses = new Set();
  const replies = fc.oneof(
    mutated(VALID[module]).map((reply) => JSON.stringify(reply)),
    mangled(`Here it is:\n${JSON.stringify(VALID[module])}`, SIGNS),
  );
  const endings = fc.constantFrom('complete', 'complete', 'cutOff');
  const property = fc.property(replies, endings, fc.constantFrom(...LANGUAGES), (text, ending, language) => {
    const reply = read(module, text, ending, language);
    statuses.add(reply.status);
    if (reply.status !== 'valid') return void expect(reply.reason).toMatch(/\w+ \w+/);
    const note = { kind: 'call', module, askedTick: 0, endedTick: 1, verdict: 'applied', result: reply.result };
    expect(agentNoteSchema.parse(JSON.parse(JSON.stringify(note)))).toEqual(note);
    expect(reply.result.text ?? reply.result.thought ?? '').not.toMatch(/[\p{Cc}\p{Cs}]/u);
  });
  fc.assert(property, runs(150));
  expect(statuses).toEqual(new Set(['valid', 'invalid']));
});

test('a reply of one sign, repeated up to the limit, is refused', () => {
  for (const sign of [...SIGNS, '{ ', '{"a":', '{"a":1}', ' ']) {
    const text = sign.repeat(MAX_REPLY_CHARACTERS / sign.length);
    expect(read('message', text).status).toBe('invalid');
  }
});
