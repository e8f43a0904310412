import { createHash } from 'node:crypto';
import { COUNTING_COLUMNS, counts } from '../store/counted-attempt.ts';
import type { Db } from '../store/store.ts';
import { bonusesOf, type Claimant, type ScoredGame } from './bonuses.ts';
import { groupStatesOf } from './groups.ts';
import { sumsOf } from './money.ts';
import { type PayScope, peopleOf } from './payees.ts';
import type { Account, Batch, Statement } from './statement.ts';

/** Prolific's limit, which suits the other files too. */
export const MAX_PEOPLE_PER_FILE = 200;

interface Line {
  readonly batchId: string;
  readonly participantId: string;
  readonly cents: number;
  readonly awards: string;
  readonly voidedAt: number | null;
}

/** Who is to be approved, what each has earned, and how much of it no batch holds yet. Use one snapshot or transaction. */
export async function statementOf(db: Db, scope: PayScope): Promise<Statement> {
  const people = await peopleOf(db, scope);
  const groups = await groupStatesOf(db, scope, people);
  const games = await scoredGamesOf(db, scope);
  const lines = await linesOf(db, scope);
  const standing = lines.filter(({ voidedAt }) => voidedAt === null);
  const linesByPerson = groupedBy(standing, ({ participantId }) => participantId);
  const everyone = people.map((person): Claimant => {
    const own = linesByPerson.get(person.payee.participantId) ?? [];
    const batchedAwards = new Set(own.flatMap(({ awards }): string[] => JSON.parse(awards)));
    return { person, games: games.get(person.payee.participantId) ?? [], batchedCents: totalOf(own), batchedAwards };
  });
  const bonuses = bonusesOf(
    everyone.filter(({ person }) => person.payee.standing === 'approved'),
    new Set(groups.filter(({ closed }) => closed).map(({ id }) => id)),
  );
  const accounts = everyone
    .filter(({ person, batchedCents }) => person.payee.standing !== 'none' || batchedCents > 0)
    .map(({ person: { payee, study }, batchedCents }): Account => {
      const { working = null, dueCents = 0 } = bonuses.get(payee.participantId) ?? {};
      const currency = study.bonus.rule === 'none' ? null : study.bonus.currency;
      return { ...payee, currency, working, batchedCents, dueCents };
    });
  const batches = await batchesOf(db, scope, lines, accounts);
  const files = filesDue(accounts);
  const owed = files.flat();
  const sums = sumsOf(owed.map(({ currency, dueCents }) => ({ currency: currency ?? '', cents: dueCents })));
  const quoted = [scope.pool, batches.length, owed.map(({ participantId, dueCents }) => [participantId, dueCents])];
  const quote = createHash('sha256').update(JSON.stringify(quoted)).digest('hex');
  return {
    pool: scope.pool,
    accounts,
    groups,
    batches,
    due: { sums, people: owed.length, files: files.length },
    quote,
  };
}

/** A file has one channel and one currency, and no zeros. */
export function filesDue(accounts: readonly Account[]): Account[][] {
  const owed = accounts.filter(({ dueCents }) => dueCents > 0);
  return [...groupedBy(owed, ({ channel, currency }) => `${channel} ${currency}`).values()].flatMap((alike) =>
    Array.from({ length: Math.ceil(alike.length / MAX_PEOPLE_PER_FILE) }, (_, index) =>
      alike.slice(index * MAX_PEOPLE_PER_FILE, (index + 1) * MAX_PEOPLE_PER_FILE),
    ),
  );
}

async function scoredGamesOf(db: Db, { study, pool }: PayScope): Promise<Map<string, ScoredGame[]>> {
  const rows = await db
    .selectFrom('games')
    .innerJoin('participants', 'participants.id', 'games.participantId')
    .select(['participantId', 'kind', 'condition', 'teammate', 'score', ...COUNTING_COLUMNS])
    .where('study', '=', study.name)
    .where('pool', '=', pool)
    .where('kind', 'in', ['solo', 'team'])
    .orderBy('games.position')
    .execute();
  const counted = rows.filter(counts).map(({ participantId, kind, condition, teammate, score }) => ({
    participantId,
    isSolo: kind === 'solo',
    condition,
    teammate,
    score: score ?? 0,
  }));
  return groupedBy(counted, ({ participantId }) => participantId);
}

function linesOf(db: Db, { study, pool }: PayScope): Promise<Line[]> {
  return db
    .selectFrom('payments')
    .innerJoin('payBatches', 'payBatches.id', 'payments.batchId')
    .select(['batchId', 'participantId', 'cents', 'awards', 'voidedAt'])
    .where('study', '=', study.name)
    .where('pool', '=', pool)
    .execute();
}

async function batchesOf(db: Db, scope: PayScope, lines: Line[], accounts: Account[]): Promise<Batch[]> {
  const rows = await db
    .selectFrom('payBatches')
    .select(['id', 'number', 'channel', 'currency', 'people', 'totalCents', 'createdAt', 'downloads', 'voidedAt'])
    .where('study', '=', scope.study.name)
    .where('pool', '=', scope.pool)
    .orderBy('number', 'desc')
    .execute();
  const linesByBatch = groupedBy(lines, ({ batchId }) => batchId);
  const withheld = new Set(accounts.filter((one) => one.standing === 'withheld').map((one) => one.participantId));
  return rows.map((row) => {
    const own = linesByBatch.get(row.id) ?? [];
    const totalCents = Number(row.totalCents);
    const erased = { people: row.people - own.length, cents: totalCents - totalOf(own) };
    return { ...row, totalCents, erased, withheld: own.filter((line) => withheld.has(line.participantId)).length };
  });
}

function totalOf(lines: readonly Line[]): number {
  return lines.reduce((sum, { cents }) => sum + cents, 0);
}

export function groupedBy<Item>(items: readonly Item[], keyOf: (item: Item) => string): Map<string, Item[]> {
  const groups = new Map<string, Item[]>();
  for (const item of items) {
    const group = groups.get(keyOf(item));
    if (group) group.push(item);
    else groups.set(keyOf(item), [item]);
  }
  return groups;
}
