import type { BySeat } from '../../../env/actions.ts';
import { HealthTally } from '../../../experiments/metrics/health.ts';
import type { GameLog, LogEntry } from '../../../experiments/trial/log-format.ts';
import { type Bulletin, firstBulletin, nextBulletin } from '../../bulletin.ts';
import type { Backstage, CastMember, Frame, Reel } from '../replay-protocol.ts';
import { teamCast } from './cast.ts';
import { frameOf } from './frames.ts';
import { GrowingReplay } from './growing-replay.ts';
import { BreakMarks, KitchenMarks } from './marks.ts';
import { CallList, MindChanges } from './minds.ts';
import { TeamRecord } from './team-record.ts';
import { WorkRecord } from './work.ts';

export interface ReelOptions {
  /** A team's game has its own. */
  readonly cast: BySeat<CastMember>;
  /** The first tick that the viewer lacks. */
  readonly from: number;
  readonly withBackstage: boolean;
}

/** Replays a log, checksums and all, into what a screen shows of it. */
export class Footage {
  readonly #replay: GrowingReplay;
  /** By tick. */
  readonly #frames: Frame[];
  readonly #happenings = new KitchenMarks();
  readonly #breaks = new BreakMarks();
  readonly #minds = new MindChanges();
  readonly #calls = new CallList();
  readonly #health = new HealthTally();
  readonly #work: WorkRecord | null;
  readonly #team: TeamRecord | undefined;
  #bulletin: Bulletin;

  /** `file` is what errors call the log. */
  constructor({ header, entries }: GameLog, file: string) {
    this.#replay = new GrowingReplay(header, file);
    this.#bulletin = firstBulletin(this.#replay.trial.kitchen);
    this.#frames = [frameOf(this.#bulletin.kitchen, null)];
    this.#work = WorkRecord.of(header);
    this.#team = header.team && new TeamRecord(header.team);
    this.add(entries);
  }

  /** If so, no more can be added. */
  get isOver(): boolean {
    return this.#replay.trial.ending !== null;
  }

  add(entries: readonly LogEntry[]): void {
    this.#replay.add(entries, (report) => {
      const before = this.#bulletin.kitchen;
      this.#bulletin = nextBulletin(this.#bulletin, report);
      this.#happenings.add(report);
      this.#work?.addTick(report, this.#bulletin.process);
      this.#team?.add(report);
      this.#frames.push(frameOf(this.#bulletin.kitchen, before));
    });
    for (const tally of [this.#breaks, this.#minds, this.#calls, this.#health, this.#work]) {
      for (const entry of entries) tally?.add(entry);
    }
  }

  /** It is built key by key, so nothing slips out. */
  reel({ cast, from, withBackstage }: ReelOptions): Reel {
    const { trial, ending, checksumsVerified } = this.#replay;
    const { layout, rules, seed, communication, seats } = trial.header;
    // Pauses and a game's last notes are written after the tick whose number they bear.
    const isNews = (until: number | null): boolean => until === null || until >= from - 1;
    const marks = [...this.#happenings.marks, ...this.#breaks.marks].filter(({ until }) => isNews(until));
    const reel = {
      rows: layout.rows,
      rules,
      cast: teamCast(trial.header) ?? cast,
      ending,
      from,
      frames: this.#frames.slice(from),
      marks,
      ...(this.#team && { team: this.#team.shownSince(from) }),
    };
    if (!withBackstage) return reel;
    const metrics = trial.metrics();
    const backstage: Backstage = {
      seats: seats.map(({ player, mind }) => ({ player, mind })),
      layout: layout.name,
      seed,
      communication,
      minds: this.#minds.changes.filter(({ t }) => t >= from && t <= metrics.ticks),
      calls: this.#calls.calls.filter(({ endedTick }) => isNews(endedTick)),
      metrics,
      health: this.#health.health(),
      checksumsVerified,
      ...(this.#work && { work: this.#work.since(from) }),
      ...(this.#team && { team: this.#team.hiddenSince(from) }),
    };
    return { ...reel, backstage };
  }
}

export function reelOf(log: GameLog, options: ReelOptions & { readonly file: string }): Reel {
  return new Footage(log, options.file).reel(options);
}
