// Which of a study's games are played by a team, and where that team comes from.
import type { PersonData, StudyVersion } from '../analysis/study-data-types.ts';
import { gamesOf, isStep, type PlannedStep, planFor, teamNameAt } from '../design/plan.ts';
import { FORMED } from '../design/study-teams.ts';

/** Where a team stands in one person's timeline. */
export interface TeamPlace {
  /** The position of the step that formed it or, for a fixed team, of its game. */
  readonly formation: number;
  /** Which of the person's `form` steps that is, from 1. For a fixed team, the game's round. */
  readonly cycle: number;
  /** The study's name for a fixed team. Null for one that the person formed. */
  readonly fixed: string | null;
  readonly planned: PlannedStep;
}

export function hasTeams(versions: readonly Pick<StudyVersion, 'study'>[]): boolean {
  return versions.some(({ study }) => gamesOf(study).some((planned) => teamNameAt(study, planned)));
}

/** By position: of each `form` step, and of each game that has a team. */
export function teamPlacesOf(versions: readonly StudyVersion[], person: PersonData): Map<number, TeamPlace> {
  const { version, group, arrangement } = person;
  const study = versions.find((one) => one.version === version)?.study;
  const places = new Map<number, TeamPlace>();
  if (!study) return places;
  let formed: TeamPlace | undefined;
  for (const [position, planned] of planFor(study, arrangement && { group: group ?? '', ...arrangement }).entries()) {
    const name = teamNameAt(study, planned);
    if (isStep(planned, 'form'))
      formed = { formation: position, cycle: (formed?.cycle ?? 0) + 1, fixed: null, planned };
    else if (!name) continue;
    const isFixed = name !== undefined && name !== FORMED;
    const place = isFixed ? { formation: position, cycle: planned.round, fixed: name, planned } : formed;
    if (place) places.set(position, place);
  }
  return places;
}
