import { OUTCOMES, type Outcome } from '../design/recruiting.ts';
import { inLanguage } from '../design/text.ts';
import { identityOf } from '../flow/identity.ts';
import { type Exit, exitFor } from '../flow/platforms.ts';
import { stepStates } from '../flow/retries.ts';
import { flagsOf } from '../review/flags.ts';
import type { Flag } from '../review/vocabulary.ts';
import { exitOutcomeOf } from '../store/exit-outcome.ts';
import type { Db } from '../store/store.ts';
import { hasOnlyToLeave, whyNoCode } from './intervention-rules.ts';
import { stepLabels } from './journeys.ts';
import { linesOf, type PersonLine } from './person-line.ts';
import { memberOf, type Scope } from './roster.ts';
import { type TimelineEntry, timelineOf } from './timeline.ts';

export interface Person extends PersonLine {
  readonly now: number;
  readonly language: string | null;
  /** The link's other parameters. */
  readonly kept: Readonly<Record<string, string>>;
  /** Their conditions in order, each with its teammate's name, which is empty if teams play in its place. */
  readonly conditions: readonly { readonly id: string; readonly teammate: string }[];
  readonly flags: readonly Flag[];
  /** What their last page shows. Null until they have ended. */
  readonly exit: Exit | null;
  /** The games that they may retry and have yet to. */
  readonly retriesDue: readonly string[];
  /** The code of each outcome, on their platform and version. */
  readonly codes: Readonly<Partial<Record<Outcome, string | null>>>;
  readonly whyNoCode: string | null;
  /** Whether issuing the completion code would make them a completion. */
  readonly hasGivenAll: boolean;
  readonly timeline: readonly TimelineEntry[];
}

export async function personOf(db: Db, query: Omit<Scope, 'pool'> & { readonly id: string }): Promise<Person> {
  const member = await memberOf(db, query, query.id);
  const { person, study, cell, plan } = member;
  const [line] = (await linesOf(db, [member])) as [PersonLine];
  const { source } = await identityOf(db, person);
  const outcome = exitOutcomeOf(person);
  const states = await stepStates(db, person.id);
  const retriesDue = outcome ? [] : stepLabels(plan).filter((_, position) => states.get(position) === 'reopened');
  const nameOf = (teammate = ''): string => inLanguage(study.teammates[teammate]?.name ?? teammate, 'en');
  const isMet = (id: string): boolean => !study.teamRules || plan.some((one) => one.teammate === cell?.cast[id]);
  return {
    ...line,
    now: query.now,
    language: person.language,
    kept: source.kept,
    conditions: cell?.order.map((id) => ({ id, teammate: isMet(id) ? nameOf(cell.cast[id]) : '' })) ?? [],
    flags: (await flagsOf(db, person.study, person.pool, [person.id])).get(person.id) ?? [],
    exit: outcome && exitFor(study, source, outcome),
    retriesDue,
    codes: Object.fromEntries(OUTCOMES.map((each) => [each, exitFor(study, source, each).code])),
    whyNoCode: whyNoCode(member),
    hasGivenAll: retriesDue.length === 0 && hasOnlyToLeave(member),
    timeline: await timelineOf(db, member),
  };
}
