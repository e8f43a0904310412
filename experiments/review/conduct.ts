import { sql } from 'kysely';
import { sum } from '../analysis/descriptives.ts';
import { isStep, type PlannedStep, planFor } from '../design/plan.ts';
import type { AnswerValue } from '../design/questions.ts';
import type { StepOf } from '../design/steps.ts';
import type { Study } from '../design/study.ts';
import { inLanguage } from '../design/text.ts';
import type { Health } from '../metrics/health.ts';
import { isFlagged, type Metrics, type SeatMetrics } from '../metrics/metrics.ts';
import type { TalkCounts } from '../metrics/team-counts.ts';
import { COUNTING_COLUMNS, counts } from '../store/counted-attempt.ts';
import { cellOf } from '../store/slots.ts';
import type { Db } from '../store/store.ts';
import { studyAt } from '../store/studies.ts';
import type { Pool } from '../store/tables.ts';
import { TYPING_SPELL_MS } from '../trial/directing.ts';
import type { Conduct, FormConduct, GameConduct } from './conduct-types.ts';

type Answers = ReadonlyMap<string, AnswerValue>;

interface Played {
  readonly id: string;
  readonly isFinished: boolean;
  readonly metrics: Metrics;
  readonly health: Health | null;
}

/** One person's counted games, and their answers to each question, by position. */
interface Records {
  readonly games: Map<number, Played>;
  readonly answers: Map<number, Answers>;
}

/** A longer list of ids is filtered here, since databases limit a query's parameters. */
const MAX_IDS_IN_QUERY = 200;

/** For everyone in the pool, or those of them who are named. It reads no log. */
export async function conductOf(
  db: Db,
  name: string,
  pool: Pool,
  ids?: readonly string[],
): Promise<Map<string, Conduct>> {
  if (ids?.length === 0) return new Map();
  const everyone = db.selectFrom('participants').where('study', '=', name).where('pool', '=', pool);
  const chosen = ids && ids.length <= MAX_IDS_IN_QUERY ? everyone.where('participants.id', 'in', ids) : everyone;
  const wanted = ids && new Set(ids);
  const people = await chosen.select(['id', 'version', 'stage', 'position', 'groupId', 'arrangement']).execute();
  const records = new Map(people.map(({ id }): [string, Records] => [id, { games: new Map(), answers: new Map() }]));

  const games = chosen
    .innerJoin('games', 'games.participantId', 'participants.id')
    .where('kind', '<>', 'tutorial')
    .select(['games.id', 'participantId', 'games.position', 'health', ...COUNTING_COLUMNS]);
  for (const game of await games.execute()) {
    const metrics = JSON.parse(game.metrics ?? 'null') as Metrics | null;
    if (!metrics || !counts({ ...game, metrics })) continue;
    const health = JSON.parse(game.health ?? 'null') as Health | null;
    const played = { id: game.id, isFinished: game.ending === 'finished', metrics, health };
    records.get(game.participantId)?.games.set(game.position, played);
  }
  // A row for each form, and not each answer, since rows are what is slow. Question ids need no escaping in JSON.
  const members = sql<string>`string_agg('"' || question_id || '":' || value, ',')`;
  const forms = chosen
    .innerJoin('answers', 'answers.participantId', 'participants.id')
    .select(['participantId', 'answers.position', members.as('members')])
    .groupBy(['participantId', 'answers.position']);
  for (const form of await forms.execute())
    records
      .get(form.participantId)
      ?.answers.set(form.position, new Map(Object.entries(JSON.parse(`{${form.members}}`))));

  const studies = new Map<number, Study>();
  const plans = new Map<string, PlannedStep[]>();
  const conduct = new Map<string, Conduct>();
  for (const person of people) {
    const own = records.get(person.id);
    if (!own || (wanted && !wanted.has(person.id))) continue;
    const study = studies.get(person.version) ?? (await studyAt(db, name, person.version));
    const key = `${person.version} ${person.groupId} ${person.arrangement}`;
    const plan = plans.get(key) ?? planFor(study, cellOf(person));
    studies.set(person.version, study);
    plans.set(key, plan);
    // Nothing is missing yet of what lies ahead, nor from someone who was screened out.
    const isAllDue = person.stage === 'ended' && person.groupId !== null;
    conduct.set(person.id, conductIn(study, isAllDue ? plan : plan.slice(0, person.position), own));
  }
  return conduct;
}

function conductIn(study: Study, due: readonly PlannedStep[], records: Records): Conduct {
  const games: GameConduct[] = [];
  const forms: FormConduct[] = [];
  for (const [position, planned] of due.entries()) {
    if (isStep(planned, 'game')) games.push(gameConduct(planned, games.length + 1, records.games.get(position)));
    if (!isStep(planned, 'questionnaire')) continue;
    forms.push({ afterGame: games.length, ...formConduct(study, planned, records.answers.get(position)) });
  }
  return { games, forms };
}

function gameConduct({ step, condition }: PlannedStep<StepOf<'game'>>, number: number, played?: Played): GameConduct {
  const { metrics, health } = played ?? {};
  const keyEventsOf = (seats: readonly SeatMetrics[]): number =>
    sum(seats.flatMap(({ keyEvents }) => Object.values(keyEvents)));
  const scoredKind = step.solo ? 'solo' : 'team';
  return {
    id: played?.id ?? null,
    number,
    kind: step.scored ? scoredKind : 'practice',
    condition,
    ending: played ? (played.isFinished ? 'finished' : 'abandoned') : null,
    score: metrics?.score ?? null,
    idleShare: metrics?.fluency ? Math.max(0, metrics.fluency.humanIdle - typingTicksOf(health) / metrics.ticks) : null,
    keyEvents: metrics ? keyEventsOf(metrics.seats.slice(0, 1)) : null,
    allKeyEvents: metrics ? keyEventsOf(metrics.seats) : null,
    ...(metrics?.team && { teamActs: actsIn(metrics.team.talk.human) }),
    hiddenMs: health?.hiddenMs ?? null,
    disconnects: health?.disconnects ?? null,
    roundTripMs: health?.roundTripMs?.p95 ?? null,
    latenessMs: health?.latenessMs?.p95 ?? null,
    isReceiptFlagged: isReceiptFlagged(metrics),
    ...(metrics?.seats.some(({ outside }) => outside?.flagged) && { isTeammateOut: true }),
  };
}

function actsIn({ requests, feedbackTurns, ratings, broadcasts, modelEdits }: TalkCounts): number {
  return requests + feedbackTurns + ratings + broadcasts + modelEdits;
}

/** Composing a direction is work. A text box that is left open is not, so a spell counts only up to its cap. */
function typingTicksOf(health: Health | null | undefined): number {
  const { spells = 0, ms = 0, ticks = 0 } = health?.typing ?? {};
  return ms > 0 ? ticks * Math.min(1, (spells * TYPING_SPELL_MS) / ms) : 0;
}

/** Whether a game's treatment was not delivered. */
export function isReceiptFlagged(metrics: Metrics | null | undefined): boolean {
  return metrics?.seats.some(isFlagged) ?? false;
}

function formConduct(
  { scales }: Study,
  { step, condition }: PlannedStep<StepOf<'questionnaire'>>,
  answers: Answers = new Map(),
): Omit<FormConduct, 'afterGame'> {
  const statements = step.questions
    .filter((question) => question.type === 'likert')
    .map(({ id, text, scale, when }) => ({
      id,
      text: inLanguage(text, 'en'),
      point: (answers.get(id) ?? null) as number | null,
      points: scales[scale]?.length ?? 0,
      isConditional: Boolean(when ?? step.when),
    }));
  const unanswered = step.questions.filter(({ id, optional }) => !optional && !answers.has(id)).length;
  return { condition, statements, unanswered };
}
