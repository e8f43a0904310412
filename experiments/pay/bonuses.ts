import { conditionsOf } from '../design/cells.ts';
import type { Study } from '../design/study.ts';
import { centsOf, placesIn } from './money.ts';
import type { Person } from './payees.ts';
import type { RankedScore, Working } from './statement.ts';

type Rule<Name> = Extract<Study['bonus'], { rule: Name }>;

/** The attempt that counts at a scored game. Neither a solo game nor a team's has a teammate. */
export interface ScoredGame {
  readonly isSolo: boolean;
  readonly condition: string | null;
  readonly teammate: string | null;
  readonly score: number;
}

/** Someone on the approve list, with what batches already hold for them. */
export interface Claimant {
  readonly person: Person;
  readonly games: readonly ScoredGame[];
  readonly batchedCents: number;
  readonly batchedAwards: ReadonlySet<string>;
}

export interface Bonus {
  readonly working: Working;
  readonly dueCents: number;
}

/** By participant. Each person is paid by the rule of their own version, and ranked against their whole group. */
export function bonusesOf(claimants: readonly Claimant[], closedGroups: ReadonlySet<string>): Map<string, Bonus> {
  const fields = fieldsOf(claimants);
  const bonusOf = (claimant: Claimant): Bonus => {
    const { study, payee } = claimant.person;
    if (study.bonus.rule === 'perPoint') return perPoint(study.bonus, claimant);
    if (study.bonus.rule === 'none') return { working: { rule: 'none' }, dueCents: 0 };
    const isOpen = payee.groupId !== null && !closedGroups.has(payee.groupId);
    return isOpen ? { working: { rule: 'groupOpen' }, dueCents: 0 } : topShare(study.bonus, claimant, fields);
  };
  return new Map(claimants.map((claimant) => [claimant.person.payee.participantId, bonusOf(claimant)]));
}

function perPoint({ amount, max }: Rule<'perPoint'>, { games, batchedCents }: Claimant): Bonus {
  const scores = games.map(({ score }) => score);
  const uncapped = centsOf(amount, scores);
  const earned = max === undefined ? uncapped : Math.min(uncapped, centsOf(max));
  const working: Working = { rule: 'perPoint', rate: amount, scores, isCapped: earned < uncapped };
  return { working, dueCents: Math.max(0, earned - batchedCents) };
}

/** Each award is paid once and never taken back, so one that is lost is not set against one that is gained. */
function topShare({ amount, share }: Rule<'topShare'>, claimant: Claimant, fields: Fields): Bonus {
  const { person, batchedAwards } = claimant;
  const scores = [...bestScoresOf(claimant)].map(([key, score]): RankedScore => {
    const field = fields.get(fieldOf(person, key)) ?? [];
    const rank = field.indexOf(score) + 1;
    const places = placesIn(share, field.length);
    const [label, isBatched] = [labelOf(person.study, key), batchedAwards.has(key)];
    return { key, label, score, rank, of: field.length, places, isTop: rank <= places, isBatched };
  });
  const eachCents = centsOf(amount);
  const fresh = scores.filter(({ isTop, isBatched }) => isTop && !isBatched);
  return { working: { rule: 'topShare', eachCents, scores }, dueCents: fresh.length * eachCents };
}

/** For each group and kind of score, everyone's scores from the highest down. */
type Fields = ReadonlyMap<string, readonly number[]>;

function fieldsOf(claimants: readonly Claimant[]): Fields {
  const fields = new Map<string, number[]>();
  for (const claimant of claimants) {
    for (const [key, score] of bestScoresOf(claimant)) {
      const name = fieldOf(claimant.person, key);
      const field = fields.get(name) ?? [];
      field.push(score);
      fields.set(name, field);
    }
  }
  for (const field of fields.values()) field.sort((a, b) => b - a);
  return fields;
}

function fieldOf({ payee }: Person, key: string): string {
  return `${payee.groupId} ${key}`;
}

function bestScoresOf({ person, games }: Claimant): Map<string, number> {
  const best = new Map<string, number>();
  for (const game of games) {
    const key = keyOf(person, game);
    best.set(key, Math.max(game.score, best.get(key) ?? -Infinity));
  }
  return new Map([...best].sort(([a], [b]) => a.localeCompare(b)));
}

/** Hats are counterbalanced, so a teammate is known by the condition that it played. That compares like with like. */
function keyOf({ study, cast }: Person, { isSolo, teammate, condition: played }: ScoredGame): string {
  if (isSolo) return 'solo';
  if (teammate === null) return played && conditionsOf(study).length > 1 ? `with:${played}` : 'team';
  const condition = Object.keys(cast).find((id) => cast[id] === teammate);
  return Object.keys(study.teammates).length > 1 && condition ? `with:${condition}` : 'team';
}

function labelOf(study: Study, key: string): string {
  const levels = conditionsOf(study).find(({ id }) => `with:${id}` === key)?.levels;
  return levels ? Object.entries(levels).flat().join(' ') : key;
}
