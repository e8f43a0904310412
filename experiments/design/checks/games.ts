import { parsePlayer } from '../../../agent/player-spec.ts';
import { InputError } from '../../../env/input-error.ts';
import type { Layout } from '../../../env/layout.ts';
import { maySpeak } from '../../trial/communication.ts';
import { type Finding, mistake, warning } from '../findings.ts';
import { isOurPlayer } from '../options.ts';
import { placedGamesOf, stepsOf } from '../places.ts';
import { thinks } from '../plan.ts';
import type { StudyFile } from '../study.ts';

/** Checks the options as each game ends up with them, and points at the layer that set the one at fault. */
export function* gameFindings(study: StudyFile, layouts: ReadonlyMap<string, Layout>): Generator<Finding> {
  const games = placedGamesOf(study);
  for (const game of games) {
    const { step, pathOf } = game;
    const { agent, game: options } = game.options;
    const isPair = options.team === undefined;
    if (isPair && layouts.get(options.layout)?.starts.length === 1) {
      const problem = `the layout "${options.layout}" has one start, but the game "${step.id}" has two chefs.`;
      yield mistake(pathOf('game', 'layout'), problem, 'Write 2 on a floor tile, or make the game solo.');
    }
    const isOurs = isOurPlayer(agent.player);
    for (const key of ['skill', 'pace'] as const) {
      if (agent[key] === undefined || (isOurs && takes(`${agent.player}:${key}=${agent[key]}`))) continue;
      const paced = isOurs ? 'players that cook' : 'the built-in players';
      const advice = `Set it only for ${key === 'skill' ? 'tom and no-tom' : paced}.`;
      yield mistake(pathOf('agent', key), `the player "${agent.player}" takes no ${key}.`, advice, 'key');
    }
    if (isPair && maySpeak(options.communication, 'agent') && isOurs && !thinks(agent)) {
      const problem = `the player "${agent.player}" never sends messages, though the game lets it.`;
      yield warning(pathOf('agent', 'player'), problem, 'Only tom and no-tom do.');
    }
  }
  const [first, ...others] = Object.keys(study.teammates);
  for (const { step, path, repeat } of others.length > 0 ? stepsOf(study) : []) {
    if (repeat?.conditions || !games.some((game) => game.step === step && game.options.game.team === undefined))
      continue;
    const problem = `this game has no condition, so "${first}" plays it with everyone, which may colour their view of it.`;
    yield warning(path, problem, 'Make it solo, or move it into a repeat with "conditions".');
  }
}

function takes(player: string): boolean {
  try {
    return Boolean(parsePlayer(player));
  } catch (error) {
    if (error instanceof InputError) return false;
    throw error;
  }
}
