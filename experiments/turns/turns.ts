import { type Demonstration, DemonstrationWatch } from '../../agent/awareness/demonstrations.ts';
import type { GameLog } from '../trial/log-format.ts';
import { replay } from '../trial/replay.ts';
import type { TickReport } from '../trial/tick-report.ts';
import { type Cast, castOf } from './cast.ts';
import { ConcurrentCoder } from './concurrent-codes.ts';
import { coded, type LoggedTask, loggedTasks, type TaskEpisode, taskAt } from './logged-tasks.ts';
import { type Presence, quietEpisodes, type Span } from './quiet-codes.ts';
import { spokenEpisodes } from './spoken-codes.ts';
import { CODES, type Episode, type Turn } from './vocabulary.ts';

/** Codes a game's turns while someone else replays its log. It has none unless a teammate logged its process. */
export class TurnTally {
  readonly #log: GameLog;
  readonly #cast: Cast | null;
  readonly #tasks: readonly LoggedTask[];
  readonly #concurrent: ConcurrentCoder | null;
  readonly #demonstrations: DemonstrationWatch | null;
  readonly #demonstrated: TaskEpisode[] = [];
  readonly #isPressing: boolean[] = [];

  constructor(log: GameLog) {
    this.#log = log;
    this.#cast = castOf(log.header);
    this.#tasks = loggedTasks(log);
    this.#concurrent = this.#cast && new ConcurrentCoder(this.#cast, this.#tasks);
    this.#demonstrations = this.#cast && new DemonstrationWatch(this.#cast.person);
  }

  add(report: TickReport): void {
    if (!this.#cast) return;
    const { t } = report.kitchen;
    this.#isPressing[t] = report.actions[this.#cast.person - 1] !== 'stay';
    this.#concurrent?.add(report);
    const shown = this.#demonstrations?.observe(report.kitchen, report.events);
    if (shown) this.#addDemonstration(shown);
  }

  /** Once every tick has been added. */
  turns(): Turn[] {
    if (!this.#cast) return [];
    const acts = [
      ...(this.#concurrent?.episodes() ?? []),
      ...this.#demonstrated,
      ...spokenEpisodes(this.#log, this.#cast, this.#tasks),
    ];
    const presence: Presence = {
      isPressing: this.#isPressing,
      typing: this.#spans('typing'),
      away: this.#spans('absence'),
    };
    return this.#tasks.map((task) => {
      const { task: number, from, to, origin, summary, burger, outcome } = task;
      const own = joined(acts.filter((act) => act.task === task).map(({ episode }) => episode));
      const episodes = [...own, ...quietEpisodes(task, own, presence)].sort((one, other) => one.from - other.from);
      const codes = CODES.filter((code) => episodes.some((episode) => episode.code === code));
      return { number, from, to, origin, summary, burger, outcome, episodes, codes };
    });
  }

  /** It belongs to the turn of its second example, which makes it a pattern. */
  #addDemonstration({ way, item, from, to }: Demonstration): void {
    const deed = way === 'passOn' ? `left ${item} on a centre counter` : `prepared ${item} ahead of the orders`;
    this.#demonstrated.push(...coded(taskAt(this.#tasks, to), 'demonstration', to, `${deed}, as on tick ${from}`));
  }

  #spans(type: 'typing' | 'absence'): Span[] {
    return this.#log.entries.flatMap((entry) => (entry.type === type ? [{ from: entry.from, to: entry.t }] : []));
  }
}

/** The chops of one lettuce, say, share their start and make one episode. */
function joined(episodes: readonly Episode[]): Episode[] {
  const byStart = new Map(episodes.map((episode) => [`${episode.code} ${episode.from} ${episode.evidence}`, episode]));
  return [...byStart.values()];
}

/** Replays the log, so a damaged one is refused. */
export function turnsOf(log: GameLog, file?: string): Turn[] {
  if (!castOf(log.header)) return [];
  const tally = new TurnTally(log);
  replay(log, file, (report) => tally.add(report));
  return tally.turns();
}
