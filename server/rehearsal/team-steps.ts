import { isDeepStrictEqual } from 'node:util';
import type { Random } from '../../env/random.ts';
import type { Formation } from '../../env/team/formation.ts';
import { mindLanguageOf } from '../../experiments/design/text.ts';
import type { BuilderView, Reviewing, Sight } from '../study-protocol.ts';
import type { Ledger } from './ledger.ts';
import { type Tab, TurnedDown } from './tab.ts';
import { designTeam, withNobodyServing } from './team-designs.ts';

const SLIP_CHANCE = 0.3;
const ROLES_STAGE = 2;

/** Goes through the builder as far as the last button, and gives the team to hand in. It saves a draft on the way. */
export async function buildTeam(
  tab: Tab,
  { screen, language }: Sight,
  view: BuilderView,
  { teams }: Ledger,
  random: Random,
): Promise<Formation> {
  const last = teams.at(-1)?.team;
  if (last && !isDeepStrictEqual(view.team, last)) throw new Error('the builder did not open with the last team');
  const team = designTeam(view.team, view.isRevision, mindLanguageOf(language), random);
  await tab.post('draft', { screen, team, stage: ROLES_STAGE });
  if (random() >= SLIP_CHANCE) return team;
  try {
    await tab.post('submit', { screen, team: withNobodyServing(team) });
  } catch (error) {
    if (error instanceof TurnedDown && error.code === 'invalid') return team;
    throw error;
  }
  throw new Error('a team in which nobody serves was let through');
}

/** Fetches the review, which must be of the last game that they played with a team. */
export async function lookBack(tab: Tab, { screen }: Sight, { games }: Ledger): Promise<void> {
  const { review } = await tab.post<Reviewing>('review', { screen });
  const game = games.findLast(({ team }) => team);
  if (!game?.isStored) return;
  const isSame = review?.score === game.score && isDeepStrictEqual(review.team, game.team);
  if (!isSame) throw new Error('the review is not of their last game');
}
