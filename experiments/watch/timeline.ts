import type { Selectable } from 'kysely';
import type { OutsideReceipt } from '../../agent/outside/outside-receipt.ts';
import type { Formation } from '../../env/team/formation.ts';
import type { Cell } from '../design/cells.ts';
import { teamNameAt } from '../design/plan.ts';
import type { Outcome } from '../design/recruiting.ts';
import { fixedTeam } from '../design/study-teams.ts';
import type { Health } from '../metrics/health.ts';
import { formedTeams } from '../store/formations.ts';
import type { Db } from '../store/store.ts';
import type { EventsTable } from '../store/tables.ts';
import { consoleWords, triesAt, type WordedAnswer } from './answer-wording.ts';
import { whyNoRetry } from './intervention-rules.ts';
import { stepLabels } from './journeys.ts';
import { type ModelUse, modelUseOf, receiptOf, type SignedReceipt, type Spend, spendOf } from './model-use.ts';
import { gamesOfPerson, type PlayedGame } from './played-games.ts';
import type { Member } from './roster.ts';
import { OUTCOME_LABELS } from './vocabulary.ts';

type Event = Selectable<EventsTable>;

export interface AttemptLine
  extends Pick<PlayedGame, 'id' | 'attempt' | 'kind' | 'ending' | 'score' | 'supersededAt' | 'counts'> {
  /** Its row is open, and its person is gone. */
  readonly isSuspended: boolean;
  readonly served: number | null;
  readonly failures: number | null;
  readonly health: Health | null;
  readonly receipt: (Pick<SignedReceipt, 'mind' | 'base' | 'models'> & ModelUse & { readonly spend: Spend }) | null;
  /** Only if a program or a module was the teammate. In a team, it is one that was flagged, if any was. */
  readonly outside?: OutsideReceipt & { readonly player: string };
  readonly whyNoRetry: string | null;
}

/** One stay at a step. A retry makes another, and so does the return from it. */
interface Stay {
  readonly position: number;
  readonly at: number;
  /** Null while they are still there. */
  readonly durationMs: number | null;
  readonly isDone: boolean;
}

export interface StepEntry extends Stay {
  readonly type: 'step';
  readonly label: string;
  readonly kind: string;
  readonly title: string;
  readonly condition: string | null;
  readonly tries: readonly (readonly WordedAnswer[])[];
  readonly attempts: readonly AttemptLine[];
  /** The team that was formed at this step, or that the study fixes for its game. */
  readonly team?: Formation;
}

export interface TextEntry {
  readonly type: 'event' | 'audit' | 'note';
  readonly at: number;
  readonly text: string;
  readonly actor: string | null;
}

export type TimelineEntry = StepEntry | TextEntry;

/** Everything stored about a person's visit, oldest first. */
export async function timelineOf(db: Db, member: Member): Promise<TimelineEntry[]> {
  const { id, arrivedAt } = member.person;
  const events = await db.selectFrom('events').selectAll().where('participantId', '=', id).orderBy('id').execute();
  const audits = await db
    .selectFrom('auditEntries')
    .selectAll()
    .where('participantId', '=', id)
    .orderBy('id')
    .execute();
  const notes = await db.selectFrom('notes').selectAll().where('participantId', '=', id).orderBy('id').execute();
  const entries: TimelineEntry[] = [
    { type: 'event', at: arrivedAt, text: 'Arrived.', actor: null },
    ...audits
      .filter(({ action }) => action !== 'noteAdded')
      .map(({ at, summary, actor }): TextEntry => ({ type: 'audit', at, text: summary, actor })),
    ...events.flatMap((event): TextEntry[] => {
      const text = eventWords(event);
      return text ? [{ type: 'event', at: event.at, text, actor: null }] : [];
    }),
    ...(await stepEntries(db, member, staysOf(member, events))),
    ...notes.map(({ at, text, author }): TextEntry => ({ type: 'note', at, text, actor: author })),
  ];
  // What happens at one instant stays in the order above: a cause, then its event, then the step that it opens.
  return entries.toSorted((a, b) => a.at - b.at);
}

function staysOf({ person }: Member, events: readonly Event[]): Stay[] {
  const stays: Stay[] = [];
  let since: number | null = person.arrivedAt;
  for (const { kind, position, at, detail } of events) {
    const {
      outcome,
      isNow,
      from = position,
    } = JSON.parse(detail) as { outcome?: Outcome; isNow?: boolean; from?: number };
    const isCutShort = (kind === 'ended' && outcome !== 'completed') || (kind === 'retryGranted' && isNow);
    if (kind !== 'stepDone' && !isCutShort) continue;
    if (since !== null) stays.push({ position: from, at: since, durationMs: at - since, isDone: kind === 'stepDone' });
    since = kind === 'ended' ? null : at;
  }
  const present = { position: person.position, at: since ?? person.arrivedAt, durationMs: null, isDone: false };
  return person.stage === 'timeline' ? [...stays, present] : stays;
}

async function stepEntries(db: Db, member: Member, stays: readonly Stay[]): Promise<StepEntry[]> {
  const answers = await db.selectFrom('answers').selectAll().where('participantId', '=', member.person.id).execute();
  const games = await gamesOfPerson(db, member.person.id);
  const formed = await formedTeams(db, member.person.id);
  const labels = stepLabels(member.plan);
  return stays.flatMap((stay) => {
    const { position } = stay;
    const planned = member.plan[position];
    if (!planned) return [];
    const here = stays.filter((other) => other.position === position);
    const isPlayedNow = (game: PlayedGame): boolean =>
      game.position === position && stay === (here.findLast(({ at }) => at <= game.startedAt) ?? here[0]);
    const given = answers.filter((answer) => answer.position === position);
    const hasAnswers = stay === here.at(-1) && (stay.isDone || given.length > 0);
    const fixed = fixedTeam(member.study, teamNameAt(member.study, planned));
    const team = fixed ?? (stay.isDone && formed.find((one) => one.position === position)?.team);
    return {
      type: 'step',
      ...stay,
      label: labels[position] ?? '',
      kind: planned.step.type,
      title: consoleWords(member, planned)(planned.step.title),
      condition: planned.condition,
      tries: hasAnswers ? triesAt(member, planned, given) : [],
      ...(team && { team }),
      attempts: games.filter(isPlayedNow).map((game) => attemptLine(member, game, whyNoRetry(member, game, games))),
    };
  });
}

function attemptLine({ isPresent }: Member, game: PlayedGame, whyNoRetry: string | null): AttemptLine {
  const { id, attempt, kind, ending, score, supersededAt, counts, health, metrics } = game;
  const signed = receiptOf(metrics) ?? null;
  const receipt = signed && {
    mind: signed.mind,
    ...(signed.base && { base: signed.base }),
    models: signed.models,
    ...modelUseOf([signed]),
    spend: spendOf([signed]),
  };
  const outsiders = metrics?.seats.flatMap(({ player, outside }) => (outside ? { player, ...outside } : [])) ?? [];
  const outside = outsiders.find(({ flagged }) => flagged) ?? outsiders[0];
  const figures = {
    score,
    served: metrics?.served ?? null,
    failures: metrics?.failureCount ?? null,
    ...(outside && { outside }),
  };
  const isSuspended = ending === null && !isPresent;
  return { id, attempt, kind, ending, isSuspended, supersededAt, counts, ...figures, health, receipt, whyNoRetry };
}

/** Null for an event that a step or an audit entry already shows. */
function eventWords({ kind, detail }: Event): string | null {
  const facts = JSON.parse(detail) as Partial<Cell> & {
    outcome?: Outcome;
    isSameBrowser?: boolean;
    device?: { width: number; height: number; roundTripMs: number };
  };
  const { device } = facts;
  switch (kind) {
    case 'consented':
      return `Consented.${device ? ` Window ${device.width} × ${device.height}, round trip ${Math.round(device.roundTripMs)} ms.` : ''}`;
    case 'assigned':
      return `Assigned to group ${facts.group}.`;
    case 'returned':
      return `Opened their link again, in ${facts.isSameBrowser ? 'the same' : 'another'} browser.`;
    case 'ended':
      return `Ended: ${OUTCOME_LABELS[facts.outcome ?? 'completed'].toLowerCase()}.`;
    default:
      return null;
  }
}
