import { type Finding, mistake, warning } from '../findings.ts';
import { directingOf } from '../options.ts';
import { layersOf, placedGamesOf } from '../places.ts';
import { thinks } from '../plan.ts';
import type { StudyFile } from '../study.ts';

const INABILITIES = {
  process: 'has no process to log or show',
  directions: 'cannot take directions',
  aware: 'cannot be made aware of its partner',
} as const;

/** Checks the options of concurrent work. */
export function* concurrencyFindings(study: StudyFile): Generator<Finding> {
  const games = placedGamesOf(study);
  for (const { options, pathOf } of games) {
    const { agent } = options;
    for (const key of ['process', 'directions', 'aware'] as const) {
      if (thinks(agent) || !agent[key] || agent[key] === 'off') continue;
      const advice = `Set it only for tom and no-tom, or write "${key}: off" beside this player.`;
      yield mistake(pathOf('agent', key), `the player "${agent.player}" ${INABILITIES[key]}.`, advice, 'key');
    }
    if (directingOf(options)?.speech) {
      const problem = "a browser's speech recognition may send the participant's voice to the browser's maker.";
      yield warning(pathOf('game', 'speech'), problem, 'Say so in the consent text, or remove this.', 'key');
    }
  }
  // A study may set these once for all its levels, though only some take directions.
  for (const { layer, path } of layersOf(study)) {
    const applied = games.filter(({ layers }) => layers.includes(layer)).map(({ options }) => options);
    const isHeeded = { whileTyping: applied.some(directingOf), speech: applied.some(({ agent }) => agent.directions) };
    for (const key of ['whileTyping', 'speech'] as const) {
      if (!layer.game?.[key] || isHeeded[key]) continue;
      const problem = `${key} does nothing here, since no teammate that it applies to takes directions.`;
      yield warning([...path, 'game', key], problem, 'Write "directions: on" under "agent", or remove it.', 'key');
    }
  }
}
