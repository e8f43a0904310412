import { BuiltinMind } from '../../../agent/builtin/builtin-mind.ts';
import { thinkingSchema } from '../../../agent/mind/settings.ts';
import { parsePlayer } from '../../../agent/player-spec.ts';
import { seatPlayer } from '../../../agent/players.ts';
import { BLANK_PROCESS, processAfter } from '../../../agent/process/process-state.ts';
import type { GivenDirective } from '../../../env/directives.ts';
import { cellOf } from '../../../env/layout.ts';
import { circuit } from '../../support/cooking.ts';

export const valid = (result) => ({ status: 'valid', result });
export const CHOP = { do: { macro: 'prepare', item: 'lettuce' } };
export const COOK = { do: { macro: 'prepare', item: 'beef' } };
export const hand = (item, at) => ({ do: { macro: 'passOn', item }, at });

/** An instruction whose words are the plan itself, so that a test can give any plan that a model could. */
export const telling = (plan, ...items) => ({
  kind: 'instruct',
  text: JSON.stringify({ plan, text: `plan ${plan}`, items }),
  pointing: [],
  via: 'typed',
});

/** The built-in mind, but it takes plans as written, gives no advice, and finds every result good. */
export function literalMind(modules = {}) {
  const direction = ({ instructions }) => {
    const plans = instructions.map(({ text }) => JSON.parse(text));
    return valid({ ...plans[0], items: plans.flatMap(({ items }) => items) });
  };
  const check = () => valid({ check: 'done', text: 'report', items: [] });
  const policy = () => valid({ thought: '', tasks: [], dropped: [] });
  const create = (capabilities) => Object.assign(new BuiltinMind(capabilities), { direction, check, policy }, modules);
  return { kind: 'builtin', create };
}

/** A teammate in seat 2 of the study's kitchen. Seat 1 is `partner`, or stands still. */
export function directedGame({ spec = '', modules, latency = 2, language = 'en', partner, ...setUp } = {}) {
  const game = circuit(setUp);
  const thinking = thinkingSchema.parse({ latency, language });
  const seating = { seat: 2, seed: 1, maySpeak: false, mayHear: false, mind: literalMind(modules), thinking };
  const { player } = seatPlayer(parsePlayer(`no-tom:process=shown:directions=on${spec}`), seating);
  const notes = [];
  let directives: GivenDirective[] | undefined;
  const directed = {
    game,
    partner,
    process: BLANK_PROCESS,
    /** The teammate sees it on the next tick that is played. */
    direct(directive) {
      directives = [{ ...directive, t: game.kitchen.t, seat: 1 }];
      return directed.play(1);
    },
    tell: (...plan) => directed.direct(telling(...plan)),
    play(ticks) {
      for (let tick = 0; tick < ticks; tick++) {
        const { kitchen, lastEvents: events } = game;
        const view = { kitchen, events, messages: [], directives, maySpeak: false, mayHear: false };
        const move = player.act({ ...view, seat: 2 });
        directives = undefined;
        for (const note of move.notes) {
          notes.push({ ...note, t: kitchen.t });
          if (note.kind === 'process') directed.process = processAfter(directed.process, note, kitchen.t);
        }
        game.tick([directed.partner?.act({ ...view, seat: 1 }).action ?? 'stay', move.action]);
      }
      return directed;
    },
    until(holds, maxTicks = 300) {
      for (let tick = 0; !holds(); tick++) {
        if (tick === maxTicks) throw new Error(`Still waiting: ${JSON.stringify(directed.process)}`);
        directed.play(1);
      }
      return directed;
    },
    untilReport: () => directed.until(() => directed.replies().some((topic) => /report|failed/.test(topic)), 450),
    notes: (name) => notes.filter(({ kind, event }) => (event ?? kind) === name),
    replies: () => directed.notes('reply').map(({ topic }) => topic),
    outcomes: () => directed.notes('ended').map(({ outcome }) => outcome),
    steps: (task = directed.process.task.id) =>
      directed
        .notes('plan')
        .findLast((note) => note.task === task)
        .steps.map(({ line, status }) => `${line}: ${status}`),
    deeds: (type) => game.events.filter((event) => event.seat === 2 && (!type || event.type === type)),
    cell: (x, y) => cellOf(game.kitchen.layout, { x, y }),
  };
  return directed;
}
