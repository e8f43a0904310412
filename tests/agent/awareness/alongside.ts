import { builtinMind } from '../../../agent/builtin/builtin-mind.ts';
import { thinkingSchema } from '../../../agent/mind/settings.ts';
import { seatPlayer } from '../../../agent/players.ts';
import { deedOf } from '../../../env/events.ts';
import { cellOf } from '../../../env/layout.ts';
import { circuit, cook, handsFor } from '../../support/cooking.ts';

/** Tiles of the study's kitchen. */
export const AT = {
  bread: [0, 1],
  lettuce: [0, 2],
  beef: [0, 3],
  plates: [3, 0],
  board: [1, 6],
  otherBoard: [3, 6],
  pan: [5, 6],
  window: [7, 3],
  centre: (n) => [1 + n, 3],
};

/** Seat 1 goes to each tile in turn and uses it, chopping to the end. Then it keeps out of the way. */
export function person(...tiles) {
  const left = [...tiles];
  function when({ layout }, { finished }) {
    if (finished) left.shift();
    const [x, y] = left[0] ?? [];
    return left[0]
      ? { macro: { macro: 'clearCounter' }, errand: { cell: cellOf(layout, { x, y }), isLast: true } }
      : null;
  }
  const hands = handsFor(1, { transitions: [{ to: 'directed', when }] });
  return {
    act(view) {
      const { action } = hands.act(view);
      const isDone = left.length === 0;
      return { action: isDone && (action === 'interact' || view.kitchen.chefs[0].held) ? 'stay' : action };
    },
  };
}

/** Plays a scene twice, beside a transparent teammate and beside an aware one. The teammate joins on tick `from`. */
export function alongside({ kitchen = circuit, scene, visits, ticks = 120, from = 0, language = 'en' }) {
  function play(aware) {
    const game = kitchen(scene);
    const { player } = seatPlayer(
      { name: 'no-tom', process: 'shown', directions: true, aware },
      {
        seat: 2,
        seed: 1,
        maySpeak: false,
        mayHear: false,
        mind: builtinMind,
        thinking: thinkingSchema.parse({ language }),
      },
    );
    const [notes, deeds] = [[], []];
    const teammate = {
      act(view) {
        const { t } = view.kitchen;
        for (const seat of [1, 2]) if (deedOf(view.events, seat)) deeds.push({ ...deedOf(view.events, seat), t });
        const move = player.act(view);
        notes.push(...move.notes.map((note) => ({ ...note, t })));
        return t < from ? { action: 'stay' } : move;
      },
    };
    cook(game, [person(...visits), teammate], (t) => t === ticks, ticks);
    const events = (event) => notes.filter((note) => note.event === event);
    const by = (seat) => (type) => deeds.filter((deed) => deed.seat === seat && (!type || deed.type === type));
    return {
      game,
      notes,
      own: by(2),
      theirs: by(1),
      started: events('started'),
      said: events('reply').map(({ text }) => text),
      /** The statuses that the first step of a kind went through. */
      statusesOf(macro) {
        const steps = events('plan').flatMap((plan) => plan.steps);
        const { id } = steps.find((step) => JSON.stringify(step.macro) === JSON.stringify(macro));
        const statuses = steps.filter((step) => step.id === id).map(({ status }) => status);
        return statuses.filter((status, index) => status !== statuses[index - 1]);
      },
    };
  }
  return { transparent: play(false), aware: play(true) };
}
