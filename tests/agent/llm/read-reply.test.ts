import fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { MAX_REPLY_CHARACTERS } from '../../../agent/llm/find-json.ts';
import { completionOf } from '../../../agent/llm/model/completion.ts';
import { readReply } from '../../../agent/llm/read-reply.ts';
import { LANGUAGES, type Language, MODULES, type Module } from '../../../agent/mind/mind.ts';
import { agentNoteSchema } from '../../../agent/notes.ts';

const ANSWER = '{"belief": "They like {beef}."}';
const INSTRUCTIONS = 'Write a few plain sentences,\nunder 100 words.';
const FIRE_TASK = { when: [{ fact: 'fires', is: '>', value: 0 }], do: { macro: 'putOutFire' } };

function read(module: Module, reply: string | object, language: Language = 'en') {
  const text = typeof reply === 'string' ? reply : JSON.stringify(reply);
  const reading = readReply(module, { text, ending: 'complete' }, { language, instructions: INSTRUCTIONS });
  return reading.status === 'valid' ? reading.result : reading.reason;
}

test.each([
  ['nothing', ` ${ANSWER}\n`],
  ['a fence', `\`\`\`json\n${ANSWER}\n\`\`\``],
  ['prose with braces and quotes', `Sure {as "asked}: ${ANSWER} Hope that's {"fine}.`],
  ['a think block with a draft', `<think>Maybe {"belief": "draft"}</think>${ANSWER}`],
  ['a think block with no opening tag', `{"belief": "draft" hmm</think>\n${ANSWER}`],
  ['a think block after it', `${ANSWER}<think>or {"belief": "draft"}</think>`],
  ['an echo of the format', `You want {"belief": "a few plain sentences"}, so: ${ANSWER}`],
  ['other objects', `${ANSWER} {"confidence": 1}`],
  ['a list', `[${ANSWER}]`],
])('the answer is found amid %s', (_, reply) => {
  expect(read('theoryOfMind', reply)).toEqual({ text: 'They like {beef}.' });
});

test.each([
  [' \n ', /empty/],
  ['I cannot help with that.', /no JSON object/],
  ['<think>{"belief": "draft"}', /empty/],
  ['{"belief": "They li', /no JSON object/],
  ['{"belief": "a few plain sentences, under 100 words"}', /only repeats the instructions/],
  ['{"belief": 7}', /wrong shape: belief/],
  ['{"belief": " ... "}', /belief is empty/],
  [`{"belief": ${'['.repeat(20_000)}`, /nested over 16/],
  [`{"belief": "${'a'.repeat(MAX_REPLY_CHARACTERS)}"}`, /over 65536 characters/],
])('an unusable reply is invalid, with the reason (%#)', (reply, reason) => {
  expect(read('theoryOfMind', reply)).toMatch(reason);
});

test.each<[string, object, string | null]>([
  ['a refusal', { message: { content: null, refusal: 'No.' } }, 'the model refused'],
  ['a filtered reply', { message: { content: ANSWER }, finish_reason: 'content_filter' }, 'content filter'],
  ['null content', { message: { content: null } }, 'empty'],
  ['no message', {}, 'empty'],
  ['an answer only in reasoning', { message: { reasoning_content: ANSWER, reasoning: ANSWER } }, 'empty'],
  ['a cut-off reply', { message: { content: `${ANSWER} No, wait` }, finish_reason: 'length' }, 'cut off'],
  ['a whole reply that ran on in spaces', { message: { content: `${ANSWER}\n\n\n` }, finish_reason: 'length' }, null],
  ['content in parts', { message: { content: [{ type: 'thinking' }, { type: 'text', text: ANSWER }] } }, null],
])('%s', (_, choice, reason) => {
  const completion = completionOf(JSON.stringify({ choices: [choice] }), new Headers());
  const reading =
    'kind' in completion
      ? completion
      : readReply('theoryOfMind', completion, { language: 'en', instructions: INSTRUCTIONS });
  expect(reading).toMatchObject(
    reason ? { status: 'invalid', reason: expect.stringContaining(reason) } : { status: 'valid' },
  );
});

describe('tasks', () => {
  const code = { when: 'lambda state: True', do: 'process.exit()' };

  test('that are bad are dropped with reasons, and the good ones kept', () => {
    expect(read('policy', { thought: 'Fire!', tasks: [code, FIRE_TASK, { prioritise: 'Pizza' }] })).toEqual({
      thought: 'Fire!',
      tasks: [FIRE_TASK],
      dropped: [expect.stringMatching(/^task 1: when/), expect.stringMatching(/^task 3: prioritise/)],
    });
  });

  test('that are all bad make the reply invalid, while none at all is fine', () => {
    expect(read('policy', { thought: '', tasks: [code] })).toMatch(/no task can be used: task 1/);
    expect(read('policy', { tasks: [] })).toEqual({ thought: '', tasks: [], dropped: [] });
  });
});

describe('word limits', () => {
  test('a long belief keeps its first whole sentences, under 100 words', () => {
    const sentence = 'My partner cooks the beef and leaves me the lettuce.';
    expect(read('theoryOfMind', { belief: `${sentence} `.repeat(30) })).toEqual({
      text: Array(9).fill(sentence).join(' '),
    });
  });

  test('a thought with no full stop is cut between words', () => {
    const thought = `${Array(19).fill('go').join(' ')}…`;
    expect(read('policy', { thought: 'go '.repeat(50), tasks: [] })).toMatchObject({ thought });
  });

  test.each<[string, Language, string | RegExp]>([
    ["I'll take the beef, you take the lettuce please.", 'en', "I'll take the beef, you take the lettuce please."],
    ['Beef is on! Could you chop some lettuce for the next one?', 'en', 'Beef is on!'],
    ['If you have a moment then please do not take the beef', 'en', /not under 10 words/],
    ['我来煎牛肉。请你去切生菜，然后拿一个盘子和面包放到中间的台子上。', 'zh', '我来煎牛肉。'],
    ['I will cook.', 'zh', /partner's language/],
    ['我来煎牛肉。', 'en', /partner's language/],
  ])('the message %j in %s', (message, language, expected) => {
    const reading = read('message', { message, intent: 'beef' }, language);
    if (expected instanceof RegExp) expect(reading).toMatch(expected);
    else expect(reading).toEqual({ text: expected, intent: 'beef' });
  });
});

test.each([null, '', ' ', 'null', 'None.', '(silence)', '...'])('the message %j is silence', (message) => {
  expect(read('message', { message, intent: 'beef' })).toEqual({ text: null, intent: null });
});

test('a message is one plain line, and its intent is a known one or none', () => {
  expect(read('message', { message: 'Nice\n\u0000\u202ework', intent: 'none' })).toEqual({
    text: 'Nice work',
    intent: null,
  });
  expect(read('message', { message: 'Nice work' })).toEqual({ text: 'Nice work', intent: null });
  expect(read('message', { message: "I'll dance", intent: 'dance' })).toMatch(/wrong shape: intent/);
});

describe('fuzzing', () => {
  const RUNS = { seed: 20_240, numRuns: 2000 };
  const words = fc.oneof(fc.string({ unit: 'binary', size: 'medium' }), fc.lorem({ maxCount: 150 }));
  const value = fc.oneof(words, fc.jsonValue(), fc.array(fc.oneof(fc.constant(FIRE_TASK), fc.jsonValue())));
  const keys = ['belief', 'guideline', 'thought', 'tasks', 'message', 'intent', '__proto__'];
  const object = fc.dictionary(fc.constantFrom(...keys), value).map((fields) => JSON.stringify(fields));
  const debris = fc.constantFrom('{', '}', '{"', '"', '\\', '[', '```', '<think>', '</think>');
  const reply = fc.array(fc.oneof(object, debris, words), { maxLength: 5 }).map((pieces) => pieces.join(''));

  test('any reply gives a reason, or a small result that the log can hold', () => {
    const statuses = new Set<string>();
    const property = fc.property(
      reply,
      fc.constantFrom(...MODULES),
      fc.constantFrom(...LANGUAGES),
      (text, module, language) => {
        const reading = readReply(module, { text, ending: 'complete' }, { language, instructions: INSTRUCTIONS });
        const outcome = reading.status === 'valid' ? { result: reading.result } : { reason: reading.reason };
        const note = { kind: 'call', module, askedTick: 0, endedTick: 1, verdict: 'applied', ...outcome };
        statuses.add(`${module} ${reading.status}`);
        expect(agentNoteSchema.parse(JSON.parse(JSON.stringify(note)))).toEqual(note);
        expect(JSON.stringify(outcome).length).toBeLessThan(3000);
      },
    );
    fc.assert(property, RUNS);
    expect(statuses.size).toBe(2 * MODULES.length);
  });

  test('whatever a model thinks first, its answer is read', () => {
    const thinking = reply.filter((text) => !text.includes('</think>'));
    const property = fc.property(thinking, (text) => {
      expect(read('theoryOfMind', `<think>${text}</think>\n${ANSWER}`)).toEqual({ text: 'They like {beef}.' });
    });
    fc.assert(property, RUNS);
  });

  test('no part of a reply passes for the whole', () => {
    const whole = JSON.stringify({ thought: 'Mind the "fire"}', tasks: [FIRE_TASK, FIRE_TASK] });
    for (let end = 0; end < whole.length; end++) expect(read('policy', whole.slice(0, end))).toBeTypeOf('string');
  });
});
