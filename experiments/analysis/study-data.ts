import { InputError } from '../../env/input-error.ts';
import { groupsOf } from '../design/cells.ts';
import type { Study } from '../design/study.ts';
import { finalDecisionsOf, raterDecisionsOf } from '../review/decisions.ts';
import type { Db } from '../store/store.ts';
import { poolOf } from '../store/studies.ts';
import { POOLS, type Pool } from '../store/tables.ts';
import { journeyOf } from '../watch/journeys.ts';
import { gamesInPool } from '../watch/played-games.ts';
import { durationOf, type Member, rosterOf } from '../watch/roster.ts';
import { readAnswers } from './coded-answers.ts';
import { sum } from './descriptives.ts';
import { groupBy } from './grouping.ts';
import { readProvenance } from './provenance.ts';
import { designVersionOf, fitsDesign, isUsable, standingOf } from './sample.ts';
import type { GameData, PersonData, StudyData, StudyVersion } from './study-data-types.ts';

export type * from './study-data-types.ts';

export interface DataRequest {
  readonly study: string;
  /** Adds the test pool to the live one. */
  readonly includeTest: boolean;
  /** With `includeTest`, gives the test pool alone, as the console shows it. */
  readonly leaveOutLive?: boolean | undefined;
  /** In ms since 1970. It tells who is still under way. */
  readonly now?: number;
}

/** The name of the study to work on: the one asked for, or else the folder's only one. */
export async function chooseStudy(db: Db, name?: string): Promise<string> {
  const names = (await db.selectFrom('studies').select('name').orderBy('name').execute()).map((row) => row.name);
  const [first] = names;
  if (first === undefined) throw new InputError('this data folder holds no study. Name another with --data.');
  if (name === undefined && names.length === 1) return first;
  const alike = names.filter((held) => held.toLowerCase() === name?.toLowerCase());
  const found = names.find((held) => held === name) ?? (alike.length === 1 ? alike[0] : undefined);
  if (found !== undefined) return found;
  const problem = name === undefined ? 'holds several studies' : `holds no study named "${name}"`;
  throw new InputError(`this data folder ${problem}. Choose with --study: ${names.join(', ')}.`);
}

/** For figures that agree with each other while games run, pass a `db` that reads one snapshot. */
export async function readStudyData(db: Db, request: DataRequest): Promise<StudyData> {
  const { study: name, includeTest, leaveOutLive, now = Date.now() } = request;
  await poolOf(db, name);
  const pools: readonly Pool[] = includeTest ? (leaveOutLive ? ['test'] : POOLS) : ['live'];
  const everyone = (await inEach(POOLS, (pool) => rosterOf(db, { study: name, now }, pool))).filter(
    ({ person }) => person.origin !== 'preview',
  );
  const arrived = everyone.filter(({ status }) => status !== 'invited');
  const isWanted = ({ person }: Member): boolean => pools.includes(person.pool);
  const members = arrived.filter(isWanted).sort((a, b) => a.person.arrivedAt - b.person.arrivedAt);

  const versions = await readVersions(db, name);
  const design = designVersionOf(
    versions,
    members.map(({ person }) => person),
  );
  if (!design) throw new InputError(`the data holds no version of the study "${name}".`);
  const people = await readPeople(db, design.study, pools, members);
  const games = await readGames(db, name, pools, members);
  const erasures = await db
    .selectFrom('erasureCounts')
    .select('count')
    .where('study', '=', name)
    .where('pool', 'in', pools)
    .execute();
  return {
    name,
    includeTest,
    versions,
    design,
    people,
    games,
    answers: await readAnswers(db, members),
    erased: sum(erasures.map(({ count }) => Number(count))),
    unopenedInvitations: everyone.filter(isWanted).length - members.length,
    testPeopleLeftOut: includeTest ? 0 : arrived.length - members.length,
    provenance: await readProvenance(db, people, games),
  };
}

async function readVersions(db: Db, name: string): Promise<StudyVersion[]> {
  const rows = await db.selectFrom('studyVersions').selectAll().where('study', '=', name).orderBy('version').execute();
  return rows.map(({ version, hash, createdAt, content }) => ({
    version,
    hash,
    createdAt: Number(createdAt),
    study: JSON.parse(content) as Study,
  }));
}

async function readPeople(
  db: Db,
  design: Study,
  pools: readonly Pool[],
  members: readonly Member[],
): Promise<PersonData[]> {
  const finals = new Map(await inEach(pools, (pool) => finalDecisionsOf(db, design.name, pool)));
  const ratings = new Map(await inEach(pools, (pool) => raterDecisionsOf(db, design.name, pool)));
  return members.map((member): PersonData => {
    const { person, study, cell } = member;
    const { id, version, pool, language, outcome, issuedOutcome, arrivedAt, consentedAt, endedAt } = person;
    const levels = groupsOf(study).find((group) => group.id === cell?.group)?.levels ?? {};
    const standing = standingOf(person, fitsDesign(design, study, levels));
    const isExcluded = person.excludedAt !== null;
    const { A, B } = ratings.get(id) ?? {};
    return {
      id,
      version,
      pool,
      origin: person.origin as PersonData['origin'],
      language,
      group: cell?.group ?? null,
      arrangement: cell && { order: cell.order, cast: cell.cast },
      levels,
      outcome,
      issuedOutcome,
      arrivedAt,
      consentedAt,
      endedAt,
      durationMs: durationOf(member),
      isExcluded,
      exclusionReasons: (isExcluded && finals.get(id)?.reasons) || [],
      raterVerdicts: { A: A?.verdict ?? null, B: B?.verdict ?? null },
      standing,
      isAnalysed: standing === 'analysed',
      journey: journeyOf(member),
    };
  });
}

async function readGames(
  db: Db,
  study: string,
  pools: readonly Pool[],
  members: readonly Member[],
): Promise<GameData[]> {
  const all = await inEach(pools, (pool) => gamesInPool(db, { study, pool, now: 0 }));
  const byPerson = groupBy(all, ({ participantId }) => participantId);
  return members.flatMap(({ person, plan, isPresent }) =>
    (byPerson.get(person.id) ?? [])
      .sort((a, b) => a.position - b.position || a.attempt - b.attempt)
      .map((game) => ({
        ...game,
        levels: plan[game.position]?.levels ?? {},
        isUsable: isUsable(game),
        isSuspended: game.ending === null && !isPresent,
      })),
  );
}

async function inEach<Item>(pools: readonly Pool[], read: (pool: Pool) => Promise<Iterable<Item>>): Promise<Item[]> {
  const parts: Item[][] = [];
  for (const pool of pools) parts.push([...(await read(pool))]);
  return parts.flat();
}
