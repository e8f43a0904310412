import { BuiltinMind } from '../../agent/builtin/builtin-mind.ts';
import { PartnerModel } from '../../agent/builtin/partner-model.ts';
import { subtaskOf } from '../../agent/builtin/subtasks.ts';
import { playOut } from './games.ts';

/** What seat 2 was shown before each tick of a game. */
function viewsOf({ start, reports }) {
  const moments = [{ kitchen: start, events: [], messages: [] }, ...reports];
  return moments.map(({ kitchen, events, messages }) => ({
    seat: 2,
    kitchen,
    events,
    messages,
    maySpeak: false,
    mayHear: false,
  }));
}

/** The built-in mind, with its theory of mind fed another game, beside `donor`, in place of the one being played. */
export function mindWithHistoryOf(donor, seed) {
  const views = viewsOf(playOut([donor, 'no-tom'], { seed }));
  class Misled extends PartnerModel {
    observe({ kitchen }) {
      super.observe(views[kitchen.t]);
    }
  }
  return { kind: 'builtin', create: (capabilities) => new BuiltinMind(capabilities, new Misled(capabilities.seat)) };
}

/** For each tick: the subtask that seat 1 was really on, from its own notes, and the one inferred from its move. */
export function subtaskGuesses(partner, seed) {
  const game = playOut([partner, 'tom'], { seed });
  const model = new PartnerModel(2);
  const [first, ...views] = viewsOf(game);
  model.observe(first);
  let truth = 'idle';
  return views.map((view, index) => {
    // The guess is read before the move is seen, so it is judged as a prediction.
    const guess = model.subtask.likeliest;
    const note = game.reports[index].notes.find(({ seat, note }) => seat === 1 && note.kind === 'macro')?.note;
    if (note) truth = subtaskOf(note.macro);
    model.observe(view);
    return { truth, guess };
  });
}
