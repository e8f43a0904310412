import { builtinMind } from '../../../agent/builtin/builtin-mind.ts';
import { KITCHEN_ROLES, SOCIAL_ROLES } from '../../../env/team/formation.ts';
import { teamOf } from '../../support/teams.ts';
import { kitchenWith, viewOf } from '../directions/said.ts';

export const NAMES = ['Sam', 'Pico', 'Juno'];
export const NO_MEMORY = { knowledge: [], strategies: [], beliefs: [], prefers: null };
const EVERY_ROLE = [...KITCHEN_ROLES, ...SOCIAL_ROLES].join(' ');

export function recordOf(seat, { done = {}, requests = {}, ...rest } = {}) {
  const none = { beef: 0, lettuce: 0, bread: 0, plate: 0, assemble: 0, serve: 0, clear: 0, fire: 0 };
  const blank = { seat, relation: 'peer', wrongServes: 0, firesCaused: 0, idleTicks: 0 };
  return { ...blank, ...rest, done: { ...none, ...done }, requests: { made: 0, done: 0, unmet: 0, ...requests } };
}

export const said = (text, seat = 1, t = 190) => ({ kind: 'feedback', t, seat, to: 2, text, closes: false });

/** Pico, in seat 2 of three at tick 200. The orders lack two beef and two lettuce, unless `open` lists others. */
export function askedMember({ persona = {}, roles = EVERY_ROLE, language = 'en', shared = '', open, ...known } = {}) {
  const plain = teamOf([EVERY_ROLE, roles, EVERY_ROLE], '1-2 2-3');
  const members = plain.members.map((one, index) => ({ ...one, name: NAMES[index], ...(index === 1 && { persona }) }));
  const capabilities = { seat: 2, tom: true, language, team: { ...plain, members } };
  const mind = builtinMind.create(capabilities);
  const now = viewOf(kitchenWith([], open));
  const view = { ...now, kitchen: { ...now.kitchen, t: 200 } };
  const member = {
    sharedModel: { task: '', team: shared },
    broadcasts: [],
    shortTerm: { actions: [], requests: [], conversations: [] },
    longTerm: NO_MEMORY,
    focus: null,
    own: recordOf(2, { done: { beef: 3 } }),
    colleagues: [recordOf(1), recordOf(3)],
    ...known,
  };
  const ask = (module, question) => mind[module]({ view, member, ...question }).result;
  const mayAsk = [1, 3].map((to) => ({ to, work: KITCHEN_ROLES }));
  return {
    capabilities,
    briefing: { view, member, mayAsk },
    plan: (...causes) => ask('teamPlan', { causes, lacking: [], mayAsk }),
    open: (to = 3) => ask('teamReply', { to, topic: { kind: 'feedback', turns: [] } }),
    reply: (turn) => ask('teamReply', { to: turn.seat, topic: { kind: 'feedback', turns: [turn] } }),
    read: (text) => ask('teamReply', { to: 1, topic: { kind: 'request', request: { ...said(text), work: null } } }),
    rate: (to = 3) => ask('teamRating', { to }),
    reflect: (...received) => ask('teamReflection', { received }),
  };
}
