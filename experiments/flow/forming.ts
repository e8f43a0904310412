import { describeFlaw, flawsOf } from '../../env/team/flaws.ts';
import { type Formation, PERSONA_FIELDS, TEAM_ROLES } from '../../env/team/formation.ts';
import { isStep, teamNameAt } from '../design/plan.ts';
import { FORMED, fixedTeam } from '../design/study-teams.ts';
import type { Db } from '../store/store.ts';
import { Rejected } from './rejection.ts';
import { standInTeam, starterTeam } from './starter-team.ts';
import { languageOf, type Moment, type Visit } from './visit.ts';

/** The team in the builder in front of a person. */
export interface Draft {
  readonly team: Formation;
  readonly stage: number;
  readonly isRevision: boolean;
}

export async function draftOf(db: Db, visit: Visit): Promise<Draft | null> {
  const { person, planned, study } = visit;
  if (!planned || !isStep(planned, 'form')) return null;
  const saved = await db
    .selectFrom('formations')
    .select(['team', 'stage'])
    .where('participantId', '=', person.id)
    .where('position', '=', person.position)
    .executeTakeFirst();
  const earlier = await lastFormed(db, visit);
  const isRevision = earlier !== null;
  if (saved) return { team: JSON.parse(saved.team) as Formation, stage: saved.stage, isRevision };
  const team = earlier ?? fixedTeam(study, planned.step.start) ?? starterTeam(languageOf(visit));
  return { team, stage: 0, isRevision };
}

/** The team of the game in front of a person. It follows from their position, so every attempt has the same. */
export async function playingTeamOf(db: Db, visit: Visit): Promise<Formation | null> {
  const name = visit.planned ? teamNameAt(visit.study, visit.planned) : undefined;
  if (name !== FORMED) return fixedTeam(visit.study, name);
  return (await lastFormed(db, visit)) ?? standInTeam(languageOf(visit));
}

export async function saveDraft(
  moment: Moment,
  visit: Visit,
  { team, stage }: Omit<Draft, 'isRevision'>,
): Promise<void> {
  await store(moment, visit, { team, stage }, null);
}

/** Refuses a team that may not play, with every reason. */
export async function handInTeam(moment: Moment, visit: Visit, draft: Draft): Promise<void> {
  const team = tidied(draft.team);
  const reasons = flawsOf(team).map((flaw) => describeFlaw(flaw, team).join(' '));
  if (reasons.length > 0) throw new Rejected('invalid', `This team cannot play yet: ${reasons.join(' Also, ')}`);
  await store(moment, visit, { ...draft, team }, moment.now);
}

async function lastFormed(db: Db, { person }: Visit): Promise<Formation | null> {
  const row = await db
    .selectFrom('formations')
    .select('team')
    .where('participantId', '=', person.id)
    .where('position', '<', person.position)
    .where('formedAt', 'is not', null)
    .orderBy('position', 'desc')
    .limit(1)
    .executeTakeFirst();
  return row ? (JSON.parse(row.team) as Formation) : null;
}

/** So that prompts and the data hold no stray space, empty field or role twice. The person has no persona. */
function tidied({ name, members, links, sharedModel }: Formation): Formation {
  const line = (text: string): string => text.replace(/[\s\p{Cc}]+/gu, ' ').trim();
  return {
    name: line(name),
    members: members.map((member, index) => {
      const fields = index === 0 ? [] : PERSONA_FIELDS.map((field) => [field, member.persona[field]?.trim()]);
      return {
        name: line(member.name),
        roles: TEAM_ROLES.filter((role) => member.roles.includes(role)),
        persona: Object.fromEntries(fields.filter(([, text]) => text)),
      };
    }),
    links,
    sharedModel: { task: sharedModel.task.trim(), team: sharedModel.team.trim() },
  };
}

async function store(
  { trx, now }: Moment,
  { person, planned }: Visit,
  { team, stage }: Omit<Draft, 'isRevision'>,
  formedAt: number | null,
): Promise<void> {
  if (!planned) return;
  const { step, condition, round } = planned;
  const latest = { team: JSON.stringify(team), stage, savedAt: now, formedAt };
  await trx
    .insertInto('formations')
    .values({ participantId: person.id, position: person.position, stepId: step.id, condition, round, ...latest })
    .onConflict((on) => on.columns(['participantId', 'position']).doUpdateSet(latest))
    .execute();
}
