import { arrangementsOf } from '../cells.ts';
import { type Finding, mistake, type Path, warning } from '../findings.ts';
import { layersOf, placedGamesOf, stepsOf } from '../places.ts';
import { planFor, sampleCells, teamNameAt } from '../plan.ts';
import type { StudyFile } from '../study.ts';
import { FORMED } from '../study-teams.ts';

/** Checks that forming comes before playing, and playing before reflecting, whichever condition a person meets first. */
export function* teamStepFindings(study: StudyFile): Generator<Finding> {
  const places = stepsOf(study);
  const isAboutTeams =
    places.some(({ step }) => step.type === 'form' || step.type === 'reflect') ||
    layersOf(study).some(({ layer }) => layer.game?.team === FORMED);
  if (!isAboutTeams) return;
  const pathOf = (step: object): Path => places.find((place) => place.step === step)?.path ?? ['timeline'];
  const openings = new Map(arrangementsOf(study).map((arrangement) => [arrangement.order[0], arrangement]));
  const cells = sampleCells(study).flatMap((cell) => [...openings.values()].map((one) => ({ ...cell, ...one })));
  for (const cell of cells) {
    const plan = planFor(study, cell);
    const teams = plan.map((planned) => teamNameAt(study, planned));
    const firstForm = plan.findIndex(({ step }) => step.type === 'form');
    const firstGame = teams.findIndex((name) => name !== undefined);
    for (const [position, { step }] of plan.entries()) {
      if (teams[position] === FORMED && (firstForm < 0 || position < firstForm)) {
        const advice = 'Put a step of type form before it, or name a fixed team.';
        yield mistake(
          pathOf(step),
          'this game is for the team that the person formed, but none is formed before it.',
          advice,
        );
      }
      if (step.type === 'reflect' && (firstGame < 0 || position < firstGame)) {
        const advice = 'Move it below a game that has "team" under "game".';
        yield mistake(pathOf(step), 'no team has played before this step, so it has nothing to show.', advice);
      }
    }
  }
  const isPlayed = placedGamesOf(study).some(({ options }) => options.game.team === FORMED);
  for (const { step, path } of isPlayed ? [] : places) {
    if (step.type === 'form')
      yield warning(
        path,
        'no game is played by the team that is formed here.',
        `Write "team: ${FORMED}" under "game".`,
      );
  }
}
