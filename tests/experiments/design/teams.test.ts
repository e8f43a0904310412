import { expect, test } from 'vitest';
import { stringify } from 'yaml';
import { DEFAULT_RULES } from '../../../env/rules.ts';
import { TEAM_RULES } from '../../../env/team/team-rules.ts';
import { inspectStudy } from '../../../experiments/design/inspect-study.ts';
import { loadStudy, parseStudy } from '../../../experiments/design/load-study.ts';
import { gamesOf, isStep, optionsFor, planFor, sampleCells, seedFor } from '../../../experiments/design/plan.ts';

const FORM = '{ type: form, id: form, title: Form }';
const REFLECT = '{ type: reflect, id: reflect, title: Look back }';
const game = (more = '') => `{ type: game, id: game, title: Cook, ${more} }`;
const PAIR = '{ members: [{ name: Ada, roles: [beef, lettuce] }, { name: Bo, roles: [assemble, serve] }] }';
const fixed = (team = PAIR, layout = 'brigade') => ({
  options: `layout: ${layout}, team: pair`,
  top: `teams: { pair: ${team} }`,
  steps: [game()],
});

/** `options` are on line 4, `top` on line 5, and the steps from line 8 on. */
const textWith = ({
  options = 'layout: brigade, team: formed',
  top = '',
  steps = [FORM, game(), REFLECT],
}) => `format: 1
name: small
title: Small
game: { ${options} }
${top}
timeline:
  - { type: consent, id: consent, title: Consent, body: We record your play. }
${steps.map((step) => `  - ${step}`).join('\n')}
`;

const EITHER = `factors: { kind: { kind: within, levels: { a: {}, b: {} } } }`;
const LATE_FORM = `{ type: repeat, times: 1, conditions: blocked, steps: [${FORM.replace('}', ', when: { kind: a } }')}, ${game()}] }`;

test.each([
  ['mistakes', { steps: [game(), FORM] }, 8, 'Put a step of type form before it'],
  ['mistakes', { top: EITHER, steps: [LATE_FORM] }, 8, 'none is formed before it'],
  ['mistakes', { steps: [FORM, REFLECT, game()] }, 9, 'no team has played before this step'],
  ['mistakes', { options: 'team: formed' }, 4, 'but a person may form a team of 6'],
  ['mistakes', fixed(PAIR, 'forced-coordination'), 4, 'start in separate rooms'],
  ['mistakes', { options: 'layout: brigade, team: formd', steps: [game()] }, 4, 'Did you mean "formed"?'],
  ['mistakes', { steps: [FORM.replace('}', ', start: pair }'), game()] }, 8, 'there is no team "pair"'],
  ['mistakes', { ...fixed(), steps: [game('solo: yes, game: { team: pair }')] }, 8, 'both solo and played by a team'],
  ['mistakes', { steps: [FORM, game('game: { communication: bi }')] }, 9, 'Write "communication: none"'],
  ['mistakes', { top: 'agent: { directions: on }' }, 5, 'Write "directions: off"'],
  ['mistakes', { top: 'agent: { player: interferer }' }, 5, 'cannot join a team'],
  ['mistakes', fixed(PAIR.replace(', serve', '')), 5, 'nobody serves'],
  ['mistakes', fixed(PAIR.replace('[assemble, serve]', 'assemble')), 5, 'Give a list'],
  ['warnings', { top: 'agent: { player: rules }' }, 5, 'neither talks nor takes requests'],
  ['warnings', { options: 'layout: brigade, team: formed, speech: on' }, 4, 'speech does nothing'],
  ['warnings', { top: 'agent: { skill: expert }' }, 5, 'same hands'],
  ['warnings', { top: fixed().top }, 5, 'no game uses the team "pair"'],
  ['warnings', { ...fixed(), steps: [FORM, game()] }, 8, 'Write "team: formed"'],
])('%s for %j', (list, parts, line, words) => {
  const remarks = inspectStudy(textWith(parts))[list];
  expect(remarks.map((one) => [one.line, `${one.problem} ${one.suggestion}`])).toEqual([
    [line, expect.stringContaining(words)],
  ]);
});

test("a team's games have its order flow unless the study sets another, also once the study is written out", () => {
  const steps = [FORM, game(), '{ type: game, id: alone, title: Alone, solo: yes }'];
  const ordersIn = ({ study }) => gamesOf(study).map((planned) => optionsFor(study, planned).game.rules.maxOrders);
  const plain = parseStudy(textWith({ steps }));
  expect(ordersIn(plain)).toEqual([TEAM_RULES.maxOrders, DEFAULT_RULES.maxOrders]);
  const options = 'layout: brigade, team: formed, rules: { maxOrders: 3 }';
  expect(ordersIn(parseStudy(textWith({ options, steps })))).toEqual([3, 3]);
  expect(ordersIn(parseStudy(textWith({ options, steps, top: 'teamRules: { maxOrders: 6 }' })))).toEqual([6, 3]);
  const { layouts, ...written } = plain.study;
  expect(parseStudy(stringify(written)).hash).toBe(plain.hash);
});

test("the bundled study has three cycles in one kitchen on the same orders, and stores its agents' prompts", () => {
  const { study, warnings } = loadStudy('teams');
  const plan = planFor(study, sampleCells(study)[0]).filter(({ rounds }) => rounds === 3);
  expect(plan.map(({ step }) => step.type).join(' ')).toBe('form game reflect questionnaire '.repeat(3).trim());
  const games = plan.filter((planned) => isStep(planned, 'game'));
  expect(new Set(games.map((one) => JSON.stringify([seedFor(study, one), optionsFor(study, one)]))).size).toBe(1);
  expect(Object.keys(study.model.prompts)).toEqual(expect.arrayContaining(['teamPlan', 'teamReflection']));
  expect(warnings).toEqual([]);
});
