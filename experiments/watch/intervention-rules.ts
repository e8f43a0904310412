import type { PlayedGame } from './played-games.ts';
import type { Member } from './roster.ts';

/** Why a person cannot be let play this attempt's game again, or null if they can. `games` are all of theirs. */
export function whyNoRetry(member: Member, game: PlayedGame, games: readonly PlayedGame[]): string | null {
  const { person, plan, furthest } = member;
  if (game.ending === null) {
    return member.isPresent ? 'This game is still being played.' : 'This game goes on if they come back.';
  }
  if (game.supersededAt !== null) return 'A retry has been granted for this attempt already.';
  if (games.some(({ position, attempt }) => position === game.position && attempt > game.attempt)) {
    return 'They have played this game again since.';
  }
  if (plan.slice(0, furthest + 1).some(({ step }) => step.type === 'debrief')) {
    return 'They have reached the debrief, so they are no longer blind to the conditions.';
  }
  if (person.outcome === 'completed') return 'They have completed the study.';
  if (person.issuedOutcome !== null) return 'They were issued a code, which ended their visit.';
  if (person.outcome === 'withdrew') return 'They withdrew from the study.';
  if (person.outcome !== null && person.outcome !== 'technicalProblem') return 'They were screened out of the study.';
  if (person.excludedAt !== null) return 'They are excluded. Reinstate them first.';
  const isOfferedAgain = !game.counts && person.outcome === null;
  return isOfferedAgain ? 'This attempt did not use up the game, so their page offers it again already.' : null;
}

/** Why a person cannot be issued a code, or null if they can. */
export function whyNoCode({ person }: Member): string | null {
  if (person.consentedAt === null) return 'They have not consented, so no id is stored by which to pay them.';
  return person.outcome === 'completed' ? 'They have completed the study, and have its code already.' : null;
}

/** Whether a person under way has given all their data and seen any debrief, and has only to press on. */
export function hasOnlyToLeave({ person, cell, plan }: Member): boolean {
  const [present, ...ahead] = plan.slice(person.position).map(({ step }) => step.type);
  const isReading = present === 'page' || present === 'debrief' || present === 'reflect';
  return person.stage === 'timeline' && cell !== null && isReading && ahead.every((type) => type === 'page');
}
