import { readFileSync } from 'node:fs';
import { expect, test } from 'vitest';
import { stringify } from 'yaml';
import { ON_DEMAND_PROMPTS } from '../../../agent/llm/prompts.ts';
import { chooseCell } from '../../../experiments/design/assignment.ts';
import { inspectStudy } from '../../../experiments/design/inspect-study.ts';
import { loadStudy, parseStudy } from '../../../experiments/design/load-study.ts';
import { directingOf } from '../../../experiments/design/options.ts';
import { gamesOf, isStep, optionsFor, planFor, seedFor } from '../../../experiments/design/plan.ts';

const { study: concurrent, hash, warnings } = loadStudy('concurrent');

const textWith = ({ top = '', first = '{}', second = '{}', step = '' }) => `format: 1
name: small
title: Small
${top}
factors:
  kind:
    kind: within
    levels:
      first: ${first}
      second: ${second}
timeline:
  - { type: consent, id: consent, title: Consent, body: We record your play. }
  - { type: repeat, times: 1, conditions: blocked, steps: [{ type: game, id: game, title: Cook, ${step} }] }
`;

test('a study without the options has the hash that it had before there were any', () => {
  expect(loadStudy('mtom').hash).toBe('9bc0282b27bda84830fde0f48f8f5fed6459622d8e5ea8fce0a1da849d93d236');
  expect(parseStudy(readFileSync('tests/fixtures/study-format-1.yaml', 'utf8')).hash).toBe(
    '9bc0282b27bda84830fde0f48f8f5fed6459622d8e5ea8fce0a1da849d93d236',
  );
});

test('the options stack by layer, and their defaults are stored with a study that takes directions', () => {
  const text = textWith({ first: '{ agent: { directions: yes } }', step: 'game: { speech: on }' });
  const { study } = parseStudy(text);
  expect(study.game).toMatchObject({ whileTyping: 'slow', speech: false });
  expect(gamesOf(study).map((game) => directingOf(optionsFor(study, game)))).toEqual([
    { whileTyping: 'slow', speech: true },
    undefined,
  ]);
});

test('a study stores the prompts of the modules that it asks, and may replace them', () => {
  const text = textWith({ top: 'model: { prompts: { check: Be strict. } }', first: '{ agent: { directions: on } }' });
  const { prompts } = parseStudy(text).study.model;
  expect(prompts).toMatchObject({ check: 'Be strict.', direction: ON_DEMAND_PROMPTS.direction });
  expect(prompts).not.toHaveProperty('awareness');
  const { direction, check, awareness } = ON_DEMAND_PROMPTS;
  expect(concurrent.model.prompts).toMatchObject({ direction, check, awareness });
});

test.each([
  ['mistakes', { top: 'agent: { aware: on }', first: '{ agent: { player: rules } }' }, 4, '"aware: off" beside'],
  ['mistakes', { second: '{ agent: { player: idle, process: shown } }' }, 10, '"idle" has no process'],
  ['mistakes', { step: 'agent: { player: expert, directions: on }' }, 13, 'cannot take directions'],
  ['mistakes', { first: '{ directions: on }' }, 9, 'It belongs under "agent"'],
  ['mistakes', { first: '{ agent: { process: true } }' }, 9, 'off, logged, shown'],
  ['warnings', { top: 'game: { whileTyping: pause }' }, 4, 'Write "directions: on"'],
  ['warnings', { first: '{ agent: { directions: on } }', second: '{ game: { speech: on } }' }, 10, 'does nothing'],
  ['warnings', { top: 'game: { speech: on }', first: '{ agent: { directions: on } }' }, 4, 'in the consent text'],
])('%s for %j', (list, parts, line, words) => {
  const remarks = inspectStudy(textWith(parts))[list];
  expect(remarks.map((one) => [one.line, `${one.problem} ${one.suggestion}`])).toEqual([
    [line, expect.stringContaining(words)],
  ]);
});

test('a level can switch the options off for a bot', () => {
  const first = '{ agent: { player: rules, process: off, directions: off } }';
  expect(parseStudy(textWith({ top: 'agent: { process: shown, directions: on }', first })).warnings).toEqual([]);
});

test('the bundled levels differ in the three switches alone, and two of them in nothing that people read', () => {
  const cast = { opaque: 'blue', transparent: 'red', aware: 'purple' };
  const plan = planFor(concurrent, { group: 'all', order: Object.keys(cast), cast });
  const [opaque, transparent, aware] = Object.keys(cast).map((id) => plan.filter(({ condition }) => condition === id));
  const gamesIn = (steps) =>
    steps
      .filter((planned) => isStep(planned, 'game'))
      .map((game) => {
        const { game: options, agent } = optionsFor(concurrent, game);
        const { process, directions, aware, ...rest } = agent;
        return [seedFor(concurrent, game), options, rest];
      });
  expect(gamesIn(opaque)).toHaveLength(3);
  expect([gamesIn(transparent), gamesIn(aware)]).toEqual([gamesIn(opaque), gamesIn(opaque)]);
  expect(aware.map(({ step }) => step)).toEqual(transparent.map(({ step }) => step));
  expect(warnings).toEqual([]);
});

test('18 people fill every arrangement once', () => {
  const holdings = [];
  for (let person = 0; person < 18; person++)
    holdings.push({ cell: chooseCell(concurrent, { pool: 'live', holdings, capOf: () => 36 }), count: 1 });
  expect(new Set(holdings.map(({ cell }) => JSON.stringify(cell))).size).toBe(18);
});

test('the study as it is stored reads back with the same hash', () => {
  const { layouts, ...file } = concurrent;
  expect(parseStudy(stringify(file)).hash).toBe(hash);
});
