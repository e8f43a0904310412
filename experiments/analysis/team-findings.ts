// What the report says of a study's teams. It needs only the stored metrics, and no log.
import { STRUCTURES, type Structure } from '../../env/team/structure.ts';
import { TALK_COUNTS, type TalkCounts, type TeamCounts } from '../metrics/team-counts.ts';
import { hasTeams, teamPlacesOf } from '../teams/team-places.ts';
import type { TeamShape } from '../teams/team-shape.ts';
import type { Side } from '../trial/communication.ts';
import { mean } from './descriptives.ts';
import { groupBy } from './grouping.ts';
import { outcomesOf } from './outcomes.ts';
import { answersTo } from './question-answers.ts';
import { type Sample, sampleOf } from './sample.ts';
import type { StudyData } from './study-data-types.ts';
import { summaryOf } from './summaries.ts';
import type { Summary } from './summary-types.ts';

/** One person's team. If it played several games, the score and the talk are means over them. */
export interface PlayedTeam extends TeamShape {
  readonly cycle: number;
  /** The study's name for a fixed team. */
  readonly fixed: string | null;
  readonly score: number;
  readonly talk: Readonly<Record<Side, TalkCounts>>;
}

/** How many people went from the first structure in cycle `from` to the second in the next. */
export interface StructureChanges {
  readonly from: number;
  readonly counts: Readonly<Record<Structure, Readonly<Record<Structure, number>>>>;
}

export interface TeamFindings {
  /** Those with a team, in ascending order. */
  readonly cycles: readonly number[];
  /** Of the analysed people, and with a usable game. */
  readonly teams: readonly PlayedTeam[];
  /** Of formed teams only. */
  readonly changes: readonly StructureChanges[];
  /** `byCycle` is in the order of `cycles`. */
  readonly statements: readonly { readonly label: string; readonly byCycle: readonly Summary[] }[];
}

/** The cycle that a person is in at a position of their timeline: that of the last team before it. */
type CycleAt = (participantId: string, position: number) => number | undefined;

/** Undefined for a study without teams. */
export function teamFindingsOf(data: StudyData): TeamFindings | undefined {
  if (!hasTeams([data.design])) return undefined;
  const sample = sampleOf(data, 'analysed');
  const places = new Map(sample.people.map((person) => [person.id, teamPlacesOf(data.versions, person)]));
  const byPerson = [...groupBy(sample.games, ({ participantId }) => participantId)].map(([id, games]) => {
    const played = games.flatMap(({ position, metrics }) => {
      const place = places.get(id)?.get(position);
      return place && metrics?.team ? { place, score: metrics.score, team: metrics.team } : [];
    });
    return [...groupBy(played, ({ place }) => place).values()].flatMap(([first, ...rest]) =>
      first ? { cycle: first.place.cycle, fixed: first.place.fixed, ...averaged(first, ...rest) } : [],
    );
  });
  const teams = byPerson.flat();
  const cycles = [...new Set(teams.map(({ cycle }) => cycle))].sort((one, other) => one - other);
  const cycleAt: CycleAt = (id, position) => [...(places.get(id) ?? [])].findLast(([at]) => at < position)?.[1].cycle;
  return {
    cycles,
    teams,
    changes: cycles.flatMap((from) => changesAfter(from, byPerson) ?? []),
    statements: statementsOf(data, sample, cycles, cycleAt),
  };
}

type Played = { readonly score: number; readonly team: TeamCounts };

function averaged(...games: [Played, ...Played[]]): Omit<PlayedTeam, 'cycle' | 'fixed'> {
  const talkOf = (side: Side): TalkCounts =>
    Object.fromEntries(
      TALK_COUNTS.map((key) => [key, mean(games.map(({ team }) => team.talk[side][key]))]),
    ) as TalkCounts;
  return {
    ...games[0].team,
    score: mean(games.map(({ score }) => score)),
    talk: { human: talkOf('human'), agent: talkOf('agent') },
  };
}

function changesAfter(from: number, byPerson: readonly (readonly PlayedTeam[])[]): StructureChanges | null {
  const pairs = byPerson.flatMap((own) => {
    const [before, after] = [from, from + 1].map((cycle) => own.find((team) => !team.fixed && team.cycle === cycle));
    return before && after ? `${before.structure} ${after.structure}` : [];
  });
  const each = <Value>(value: (structure: Structure) => Value): Record<Structure, Value> =>
    Object.fromEntries(STRUCTURES.map((structure) => [structure, value(structure)])) as Record<Structure, Value>;
  const counts = each((before) => each((after) => pairs.filter((pair) => pair === `${before} ${after}`).length));
  return pairs.length > 0 ? { from, counts } : null;
}

function statementsOf(
  data: StudyData,
  sample: Sample,
  cycles: readonly number[],
  cycleAt: CycleAt,
): TeamFindings['statements'] {
  return outcomesOf(data).flatMap(({ label, derivation }) => {
    if (derivation.from !== 'ratings') return [];
    const answers = groupBy(answersTo(sample, derivation), (answer) => cycleAt(answer.participantId, answer.position));
    const byCycle = cycles.map((cycle) => summaryOf((answers.get(cycle) ?? []).map(({ value }) => Number(value))));
    return byCycle.filter(({ n }) => n > 0).length > 1 ? { label, byCycle } : [];
  });
}
