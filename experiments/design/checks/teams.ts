import { MAX_SEATS } from '../../../env/actions.ts';
import type { Layout } from '../../../env/layout.ts';
import { reachFrom } from '../../../env/reach.ts';
import { TEAM_LIMITS } from '../../../env/team/formation.ts';
import { TEAM_LAYOUTS } from '../../layouts.ts';
import { teamFindings } from '../../teams/team-file-formation.ts';
import { type Finding, mistake, type Path, warning } from '../findings.ts';
import { isOurPlayer } from '../options.ts';
import { layersOf, type PlacedGame, placedGamesOf, stepsOf } from '../places.ts';
import { thinks } from '../plan.ts';
import type { StudyFile } from '../study.ts';
import { FORMED } from '../study-teams.ts';
import { listed, quoted, suggestionFor } from '../suggestions.ts';

/** Checks the games that teams play. */
export function* teamGameFindings(study: StudyFile, layouts: ReadonlyMap<string, Layout>): Generator<Finding> {
  yield* nameFindings(study);
  for (const game of placedGamesOf(study)) {
    if (game.options.game.team === undefined) continue;
    yield* kitchenFindings(study, game, layouts.get(game.options.game.layout));
    yield* optionFindings(game);
  }
}

/** A team of which a part had to be made up would seem to have flaws that it has not. */
export function* fixedTeamFindings(study: StudyFile, isMended: (path: Path) => boolean): Generator<Finding> {
  const used = new Set([
    ...layersOf(study).map(({ layer }) => layer.game?.team),
    ...stepsOf(study).map(({ step }) => step.type === 'form' && step.start),
  ]);
  for (const [name, team] of Object.entries(study.teams ?? {})) {
    const at = ['teams', name];
    if (name === FORMED)
      yield mistake(at, `"${FORMED}" stands for the team that a person forms.`, 'Give this team another key.', 'key');
    if (!isMended(at)) yield* teamFindings(team, at);
    if (!used.has(name))
      yield warning(at, `no game uses the team "${name}".`, `Write "team: ${name}" under "game", or remove it.`, 'key');
  }
}

function* nameFindings(study: StudyFile): Generator<Finding> {
  const { teams = {} } = study;
  const fixed = Object.keys(teams);
  const unknown = (path: Path, name: string, known: readonly string[]): Finding =>
    mistake(path, `there is no team ${quoted(name)}.`, suggestionFor(name, known, 'Add it under "teams".'));
  for (const { layer, path } of layersOf(study)) {
    const name = layer.game?.team;
    if (typeof name === 'string' && name !== FORMED && !fixed.includes(name))
      yield unknown([...path, 'game', 'team'], name, [...fixed, FORMED]);
  }
  for (const { step, path } of stepsOf(study)) {
    if (step.type === 'game' && step.solo && step.game?.team !== undefined)
      yield mistake(
        [...path, 'solo'],
        'a game cannot be both solo and played by a team.',
        'Remove one of them.',
        'key',
      );
    if (step.type !== 'form' || step.start === undefined) continue;
    if (!fixed.includes(step.start)) yield unknown([...path, 'start'], step.start, fixed);
  }
}

function* kitchenFindings(study: StudyFile, game: PlacedGame, layout: Layout | undefined): Generator<Finding> {
  const { team = '', layout: name } = game.options.game;
  const size = team === FORMED ? MAX_SEATS : (study.teams?.[team]?.members.length ?? TEAM_LIMITS.leastFixed);
  if (!layout) return;
  const isChosen = game.layers.some((layer) => layer.game?.layout !== undefined);
  const path = game.pathOf('game', isChosen ? 'layout' : 'team');
  const bundled = `set "layout" to one of: ${listed(TEAM_LAYOUTS)}`;
  const [first = 0, ...others] = layout.starts.slice(0, size);
  if (layout.starts.length < size) {
    const who = team === FORMED ? `a person may form a team of ${size}` : `the team "${team}" has ${size} members`;
    const problem = `the layout "${name}" has starts for ${layout.starts.length}, but ${who}.`;
    yield mistake(path, problem, `Write the digits up to ${size} on its floor, or ${bundled}.`);
  } else if (others.some((start) => !reachFrom(layout, first).has(start))) {
    const problem = `the chefs of "${name}" start in separate rooms, so a member could be cut off from their role's stations.`;
    yield mistake(path, problem, `Join the rooms with floor, or ${bundled}.`);
  }
}

function* optionFindings({ step, options: { game, agent }, pathOf }: PlacedGame): Generator<Finding> {
  const inTeam = `in the game "${step.id}", which a team plays`;
  if (game.communication !== 'none') {
    const problem = `communication is "${game.communication}" ${inTeam}, but its members talk along their links only.`;
    yield mistake(pathOf('game', 'communication'), problem, 'Write "communication: none" for this game.', 'key');
  }
  for (const key of ['process', 'directions', 'aware'] as const) {
    if (!agent[key] || agent[key] === 'off') continue;
    const problem = `${key} is for a single teammate, but is set ${inTeam}.`;
    yield mistake(pathOf('agent', key), problem, `Write "${key}: off" for this game.`, 'key');
  }
  if (agent.skill === 'expert') {
    const problem = `skill does nothing ${inTeam}, since all its members have the same hands.`;
    yield warning(pathOf('agent', 'skill'), problem, 'Remove it, or slow them with "pace".', 'key');
  }
  if (agent.player === 'interferer') {
    const problem = 'the player "interferer" works beside one partner, and cannot join a team.';
    yield mistake(pathOf('agent', 'player'), problem, 'Use tom, no-tom, rules or novice.');
  } else if (isOurPlayer(agent.player) && !thinks(agent)) {
    const problem = `in a team, the player "${agent.player}" neither talks nor takes requests.`;
    yield warning(pathOf('agent', 'player'), problem, 'Only tom and no-tom do.');
  }
}
