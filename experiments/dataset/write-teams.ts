// The tables of teams, a person at a time. A study without teams has none of them.
import type { GivenAct } from '../../env/team/acts.ts';
import type { Formation } from '../../env/team/formation.ts';
import { Talk } from '../../env/team/talk.ts';
import type { PersonData } from '../analysis/study-data.ts';
import { formedTeams } from '../store/formations.ts';
import type { TeamReview } from '../teams/review-types.ts';
import { type TeamPlace, teamPlacesOf } from '../teams/team-places.ts';
import type { ExportJob } from './export-job.ts';
import type { OfGame } from './tables/keys.ts';
import { withCleanWords, withoutWords } from './typed-formation.ts';

export interface TeamWriter {
  /** By position. */
  readonly places: ReadonlyMap<number, TeamPlace>;
  /** The review is of the log as it is published. */
  addGame(of: OfGame, review: TeamReview): Promise<void>;
}

/** The function that it gives writes the teams which a person formed, played or not. */
export async function openTeamTables(job: ExportJob): Promise<((person: PersonData) => Promise<TeamWriter>) | null> {
  const { db, data, tables, redactor, freeText } = job;
  const { teams } = job.catalogue;
  if (!teams) return null;
  const formations = await tables.open(teams.formations);
  const members = await tables.open(teams.members);
  const links = await tables.open(teams.links);
  const requests = await tables.open(teams.requests);
  const feedback = await tables.open(teams.feedback);
  const ratings = await tables.open(teams.ratings);
  const broadcasts = await tables.open(teams.broadcasts);
  const memberWork = await tables.open(teams.memberWork);

  const addFormation = async (person: PersonData, place: TeamPlace, team: Formation): Promise<void> => {
    const at = { ...place.planned, position: place.formation, stepId: place.planned.step.id, attempt: 1 };
    const row = { person, at, place, team };
    await formations.add([row]);
    await members.add(team.members.map((member, index) => ({ ...row, seat: index + 1, member })));
    await links.add(team.links.map((link) => ({ ...row, link })));
  };

  const addTalk = async (of: OfGame, { team, acts }: TeamReview): Promise<void> => {
    const talk = new Talk(team, acts);
    const rowOf = <Act extends GivenAct>(act: Act) => ({ ...of, tick: act.t, team, act });
    await requests.add(talk.requests.map((record) => ({ ...rowOf(record.request), ...record })));
    await feedback.add(
      talk.conversations.flatMap(({ turns }, index) =>
        turns.map((act, turn) => ({ ...rowOf(act), conversation: index + 1, turn: turn + 1 })),
      ),
    );
    await ratings.add(talk.ratings.map(rowOf));
    await broadcasts.add(acts.filter((act) => act.kind === 'broadcast' || act.kind === 'sharedModel').map(rowOf));
  };

  return async (person) => {
    const places = teamPlacesOf(data.versions, person);
    for (const { position, stepId, team } of await formedTeams(db, person.id)) {
      const place = places.get(position);
      const redact = (text: string): string =>
        redactor.text(text, { participant: person.id, table: 'formations', place: stepId });
      if (place) await addFormation(person, place, freeText ? withCleanWords(team, redact) : withoutWords(team));
    }
    // A game that was tried again has the same team.
    const listed = new Set<TeamPlace>();
    const addGame = async (of: OfGame, review: TeamReview): Promise<void> => {
      const place = places.get(of.game.position);
      if (place?.fixed && !listed.has(place)) await addFormation(person, place, review.team);
      if (place) listed.add(place);
      await addTalk(of, review);
      await memberWork.add(review.members.map((work, index) => ({ ...of, place, seat: index + 1, work })));
    };
    return { places, addGame };
  };
}
