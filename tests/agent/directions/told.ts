import { playWith } from '../llm/logged-game.ts';
import { instruction } from './said.ts';

/** A game in which the person stands still, and by tick gives a direction (a text, or one in full) or a message. */
export async function playTold(mind, told, { gameTicks = 120, teammate = {}, ...options } = {}) {
  const act = ({ kitchen }) => {
    const given = told[kitchen.t];
    const { t: _, seat: __, ...direct } = typeof given === 'string' ? instruction(given) : (given ?? {});
    return { action: 'stay', ...(given?.phrase ? { say: given } : given && { direct }) };
  };
  const players = [
    { name: 'human', player: { act } },
    { name: 'tom', directions: true, ...teammate },
  ];
  const game = await playWith(mind, { gameTicks }, { players, ...options });
  const replies = game.log.entries.flatMap(({ note }) =>
    note?.event === 'reply' ? `${note.topic}: ${note.text}` : [],
  );
  return { ...game, replies };
}
