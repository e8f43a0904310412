import { parsePlayer } from '../../../agent/player-spec.ts';
import { seededOrders } from '../../../env/orders.ts';
import { DEFAULT_RULES } from '../../../env/rules.ts';
import { parseLog } from '../../../experiments/trial/read-log.ts';
import { turnsOf } from '../../../experiments/turns/turns.ts';
import { doing } from '../../support/cooking.ts';
import { playOut, seeds } from '../../support/games.ts';

export const TEAMMATES = {
  opaque: 'tom:process=logged',
  transparent: 'tom:process=shown:directions=on',
  aware: 'tom:process=shown:directions=on:aware=on',
};

export const at = (tick) => (view) => view.kitchen.t + 1 >= tick;
export const teammateHolds = (kind) => (view) => view.kitchen.chefs[1].held?.kind === kind;
export const happened = (type) => (view) => view.events.some((event) => event.type === type);
export const instruct = (text) => ({ direct: { kind: 'instruct', text, pointing: [], via: 'typed' } });

/**
 * A person who follows a script. A function waits for its cue, a macro is carried out, and anything else is part of
 * one move. With nothing to do they tap a key that does nothing, so that they do not seem to watch.
 */
function person(script, idle) {
  const rest = [...script];
  let hands = null;
  function act(view) {
    while (typeof rest[0] === 'function' && rest[0](view)) rest.shift();
    if (rest[0]?.macro) {
      hands ??= doing(rest[0]);
      const { action } = hands.act(view);
      if (!hands.isDone) return { action };
      hands = null;
      rest.shift();
      return act(view);
    }
    const move = typeof rest[0] === 'object' ? rest.shift() : {};
    return { action: idle(view.kitchen.t), ...move };
  }
  return { name: 'scripted', player: { act }, rest };
}

/** The script beside the real teammate, with one order at a time. */
export function played(script, { burger = 'BeefLettuceBurger', teammate = TEAMMATES.transparent, ...options } = {}) {
  const { idle = () => 'down', gameTicks = 130, ...settings } = options;
  const scripted = person(script, idle);
  const game = playOut([scripted, parsePlayer(teammate)], {
    seed: seeds(50).find((seed) => seededOrders(seed)(0) === burger),
    rules: { ...DEFAULT_RULES, gameTicks, orderRampTicks: 10_000 },
    communication: 'human',
    ...settings,
  });
  // Else a near miss could pass because nothing happened.
  if (scripted.rest.length > 0) throw new Error(`The script never got past ${JSON.stringify(scripted.rest[0])}`);
  const log = parseLog(game.text());
  const turns = turnsOf(log);
  const acts = (turn) => turn.codes.filter((code) => code !== 'fullDelegation' && code !== 'monitoring');
  return { ...game, log, turns, acts: acts(turns[0]), allActs: turns.flatMap(acts) };
}
