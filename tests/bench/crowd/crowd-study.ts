import { readFileSync } from 'node:fs';
import { parse, stringify } from 'yaml';

const GAME_TICKS = 500;
const HEAD_STARTS = 20;

function company(teamFile, rules) {
  if (!teamFile) return { game: { communication: 'bi', rules }, teammates: { kit: { name: 'Kit', hat: 'cap' } } };
  // Typing would slow the clock, which the probe would take for lateness.
  const game = { layout: 'brigade', team: 'crew', whileTyping: 'continue', rules };
  return { game, teams: { crew: parse(readFileSync(teamFile, 'utf8')) } };
}

function studyText(factors, games, { rules, teamFile }) {
  return stringify({
    format: 1,
    name: 'mtom',
    title: 'A crowd',
    ...company(teamFile, rules),
    agent: { player: 'tom', mind: 'builtin' },
    factors,
    intake: { target: 100_000, maxActive: 100_000 },
    timeline: [{ type: 'consent', id: 'consent', title: 'Consent', body: 'Play is recorded.' }, ...games],
  });
}

const repeated = (times) => ({
  type: 'repeat',
  times,
  steps: [{ type: 'game', id: 'game', title: 'Cook' }],
});

/**
 * Games of the usual length, one after another. Only each person's first is shorter, by an amount that is spread
 * evenly, so that games end and start at their natural rate from the first seconds on.
 */
export function steadyStudy(teamFile) {
  const lengths = Array.from({ length: HEAD_STARTS }, (_, index) => ((index + 1) * GAME_TICKS) / HEAD_STARTS);
  const levels = Object.fromEntries(lengths.map((gameTicks) => [`ticks${gameTicks}`, {}]));
  const firsts = lengths.map((gameTicks) => {
    const id = `ticks${gameTicks}`;
    return { type: 'game', id, title: 'Cook', when: { headStart: id }, game: { rules: { gameTicks } } };
  });
  const games = [...firsts, repeated(12)];
  return studyText({ headStart: { kind: 'between', levels } }, games, { teamFile });
}

export function hurriedStudy(gamesEach, rules) {
  return studyText({}, [repeated(gamesEach)], { rules });
}
