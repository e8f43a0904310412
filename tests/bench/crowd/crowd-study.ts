import { stringify } from 'yaml';

const GAME_TICKS = 500;
const HEAD_STARTS = 20;

function studyText(factors, games, rules) {
  return stringify({
    format: 1,
    name: 'mtom',
    title: 'A crowd',
    game: { communication: 'bi', rules },
    agent: { player: 'tom', mind: 'builtin' },
    factors,
    teammates: { kit: { name: 'Kit', hat: 'cap' } },
    intake: { target: 100_000, maxActive: 100_000 },
    timeline: [{ type: 'consent', id: 'consent', title: 'Consent', body: 'Play is recorded.' }, ...games],
  });
}

const repeated = (times) => ({
  type: 'repeat',
  times,
  steps: [{ type: 'game', id: 'game', title: 'Cook with {teammate}' }],
});

/**
 * Games of the usual length, one after another. Only each person's first is shorter, by an amount that is spread
 * evenly, so that games end and start at their natural rate from the first seconds on.
 */
export function steadyStudy() {
  const lengths = Array.from({ length: HEAD_STARTS }, (_, index) => ((index + 1) * GAME_TICKS) / HEAD_STARTS);
  const levels = Object.fromEntries(lengths.map((gameTicks) => [`ticks${gameTicks}`, {}]));
  const firsts = lengths.map((gameTicks) => {
    const id = `ticks${gameTicks}`;
    return { type: 'game', id, title: 'Cook with {teammate}', when: { headStart: id }, game: { rules: { gameTicks } } };
  });
  const games = [...firsts, repeated(12)];
  return studyText({ headStart: { kind: 'between', levels } }, games);
}

export function hurriedStudy(gamesEach, rules) {
  return studyText({}, [repeated(gamesEach)], rules);
}
