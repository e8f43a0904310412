// The games, their logs and the tables that come from those, with one log in memory at a time.
import { isAgentNote } from '../../agent/notes.ts';
import { InputError } from '../../env/input-error.ts';
import { groupBy } from '../analysis/grouping.ts';
import { isDamagedLog } from '../analysis/read-turns.ts';
import { readLogText } from '../store/log-archive.ts';
import { ReviewTally } from '../teams/review.ts';
import type { TeamReview } from '../teams/review-types.ts';
import type { GameLog } from '../trial/log-format.ts';
import { parseLog } from '../trial/read-log.ts';
import { replay } from '../trial/replay.ts';
import { TurnTally } from '../turns/turns.ts';
import type { ExportJob, LogProblem } from './export-job.ts';
import { publishedLog } from './secrets.ts';
import type { OfTeam } from './tables/formations.ts';
import type { LogFacts } from './tables/games.ts';
import type { OfGame } from './tables/keys.ts';
import { type EventRow, TICKS_TABLE, type TickRow } from './tables/play.ts';
import { type CallRow, MESSAGES_TABLE, type MessageRow } from './tables/talk.ts';
import { typedIn, withoutDirections, withRedactedDirections } from './typed-directions.ts';
import { TeamLog } from './typed-team.ts';
import { openTeamTables } from './write-teams.ts';
import { type CodedGame, openTurnTables } from './write-turns.ts';

interface Played {
  readonly text: string;
  readonly facts: LogFacts;
  readonly ticks: TickRow[];
  readonly events: EventRow[];
  readonly messages: MessageRow[];
  readonly calls: CallRow[];
  readonly coded: CodedGame;
  readonly review: TeamReview | undefined;
}

export interface WrittenGames {
  readonly logs: number;
  readonly damagedLogs: readonly LogProblem[];
}

export async function writeGames(job: ExportJob, onGame: () => void): Promise<WrittenGames> {
  const { data, people, catalogue, staging, tables } = job;
  const games = await tables.open(catalogue.games);
  const messages = await tables.open(MESSAGES_TABLE);
  const events = await tables.open(catalogue.events);
  const ticks = await tables.open(TICKS_TABLE);
  const calls = await tables.open(catalogue.calls);
  const writeTurns = await openTurnTables(job);
  const beginTeams = await openTeamTables(job);
  const byPerson = groupBy(data.games, ({ participantId }) => participantId);
  const damagedLogs: LogProblem[] = [];
  let logs = 0;
  for (const person of people) {
    const teams = await beginTeams?.(person);
    for (const game of byPerson.get(person.id) ?? []) {
      const place = teams?.places.get(game.position);
      const played = await playAgain(job, { person, game, place });
      let log: LogFacts = { state: played === null ? 'missing' : 'damaged' };
      if (typeof played === 'string') damagedLogs.push({ game: game.id, participant: person.id, problem: played });
      else if (played) {
        log = played.facts;
        logs++;
        await staging.write(`logs/${game.id}.jsonl`, played.text);
        await messages.add(played.messages);
        await events.add(played.events);
        await ticks.add(played.ticks);
        await calls.add(played.calls);
        if (played.review) await teams?.addGame({ person, game }, played.review);
      }
      await writeTurns?.({ person, game }, typeof played === 'string' ? null : (played?.coded ?? null));
      await games.add([{ person, game, at: game, time: game.startedAt, log, place }]);
      onGame();
    }
  }
  return { logs, damagedLogs };
}

/** Null if the game has no log yet, and the problem in words if it has none that replays. */
async function playAgain(job: ExportJob, of: OfGame & OfTeam): Promise<Played | string | null> {
  const { id, metrics } = of.game;
  try {
    const stored = await readLogText(job.db, id);
    if (stored === null) return metrics?.ticks ? 'the database holds no log of this game.' : null;
    const text = withCleanTeam(withCleanDirections(publishedLog(stored), job, of), job, of);
    return { text, ...rowsOf(parseLog(text), of) };
  } catch (error) {
    // The parser's own words may quote the log, which nobody has scanned.
    if (error instanceof InputError)
      return `it does not replay${error.place.line ? `, from line ${error.place.line} on` : ''}.`;
    if (isDamagedLog(error)) return `it cannot be read (${(error as Error).message}).`;
    throw error;
  }
}

function withCleanDirections(log: string, { redactor, freeText }: ExportJob, { person, game }: OfGame): string {
  const typed = typedIn(log);
  if (typed.length === 0) return log;
  const place = { participant: person.id, table: 'directions', place: `game ${game.id}` };
  const redact = redactor.repeating(typed, place);
  // Withholding goes first, as it looks for the text as it was typed.
  const kept = freeText ? log : withoutDirections(log);
  return redact ? withRedactedDirections(kept, redact) : kept;
}

function withCleanTeam(text: string, { redactor, freeText }: ExportJob, of: OfGame & OfTeam): string {
  const log = TeamLog.of(text, !!of.place?.fixed);
  if (!log) return text;
  if (!freeText) return log.withheld();
  const redact = redactor.repeating(log.typed(), {
    participant: of.person.id,
    table: 'logs',
    place: `game ${of.game.id}`,
  });
  return redact ? log.redacted(redact) : text;
}

function rowsOf(log: GameLog, { person, game }: OfGame): Omit<Played, 'text'> {
  const { header, entries } = log;
  const ticks: TickRow[] = [];
  const events: EventRow[] = [];
  const turns = new TurnTally(log);
  const team = header.team && new ReviewTally(header);
  const { ending } = replay(log, undefined, (report) => {
    turns.add(report);
    team?.add(report);
    const { t: tick, layout } = report.kitchen;
    ticks.push({ person, game, tick, report });
    for (const event of report.events) {
      const seat = 'seat' in event ? event.seat : undefined;
      events.push({ person, game, tick, seat, actor: seat ? header.seats[seat - 1]?.side : undefined, layout, event });
    }
  });
  const messages: MessageRow[] = [];
  const calls: CallRow[] = [];
  for (const entry of entries) {
    if (entry.type === 'note' && isAgentNote(entry.note) && entry.note.kind === 'call')
      calls.push({ person, game, seat: entry.seat, call: entry.note });
    // Only its tick's record commits a message, and a log that was cut short may lack that.
    if ((entry.type !== 'message' && entry.type !== 'refused') || entry.t > ticks.length) continue;
    const { t: tick, seat, say, type } = entry;
    messages.push({ person, game, tick, actor: header.seats[seat - 1]?.side, say, isDelivered: type === 'message' });
  }
  return {
    facts: { state: ending ? 'whole' : 'partial', header, ticks: ticks.length },
    ticks,
    events,
    messages,
    calls,
    coded: { log, turns: turns.turns(), ticks: ticks.length },
    review: team?.review(),
  };
}
