import { statSync } from 'node:fs';
import { resolve } from 'node:path';
import type { OwnSpec } from '../design/own-code.ts';
import type { Study } from '../design/study.ts';
import type { Store } from '../store/store.ts';
import { poolOf } from '../store/studies.ts';
import { pauseIntake, pauseNotice } from './pause.ts';

/** Intake pauses when one teammate has failed in so many of its latest games in this process. */
export const FAILED_GAMES = { atLeast: 3, ofLatest: 10 } as const;

export interface TeammateWatchOptions {
  readonly store: Store;
  readonly study: string;
  readonly code: NonNullable<Study['code']>;
  readonly own: ReadonlyMap<string, OwnSpec>;
  readonly now: () => number;
  readonly report: (problem: string) => void;
}

/** Pauses intake while a teammate of the researcher's keeps failing, or is no longer the one that the version names. */
export class TeammateWatch {
  readonly #options: TeammateWatchOptions;
  /** By teammate: whether each of its latest games failed. */
  readonly #latest = new Map<string, boolean[]>();
  /** By the full path of each program's file. A module is read only once, so it cannot change under a server. */
  readonly #stamps = new Map<string, string>();
  /** A change of files that has yet to pause intake, which it does once the study is live. */
  #change: string | null = null;
  #pausing: Promise<void> = Promise.resolve();

  constructor(options: TeammateWatchOptions) {
    this.#options = options;
    for (const name of options.own.keys()) this.#changedFiles(name);
  }

  /** A program is read afresh for each game. While the study is only being tested, editing it stops nobody. */
  beforeGame(name: string): void {
    const { store, study, report } = this.#options;
    const changed = this.#changedFiles(name);
    if (changed.length > 0) {
      this.#change = `${changed.join(' and ')} changed under the server, so ${name} may not be this version's teammate`;
      report(`${this.#change}. Restart the server, which makes a new version if it is not.`);
    }
    if (this.#change === null) return;
    this.#pause(`${this.#change}, until the server is restarted`, async () => {
      const isDue = (await poolOf(store.db, study)) === 'live';
      if (isDue) this.#change = null;
      return isDue;
    });
  }

  afterGame(name: string, trouble: string | null): void {
    const games = [...(this.#latest.get(name) ?? []), trouble !== null].slice(-FAILED_GAMES.ofLatest);
    const failures = games.filter(Boolean).length;
    const isFailing = trouble !== null && failures >= FAILED_GAMES.atLeast;
    // The failures that brought this pause must not bring another, straight after someone resumes.
    this.#latest.set(name, isFailing ? [] : games);
    if (!isFailing) return;
    const cause = trouble.replace(/\.?(\n.*)?$/s, '');
    this.#pause(`the teammate ${name} failed in ${failures} of its last ${games.length} games. The latest: ${cause}`);
  }

  close(): Promise<void> {
    return this.#pausing;
  }

  #changedFiles(name: string): string[] {
    const spec = this.#options.own.get(name);
    if (spec?.name !== 'exec') return [];
    return Object.keys(this.#options.code[name] ?? {}).filter((file) => {
      const path = resolve(spec.folder, file);
      const [before, now] = [this.#stamps.get(path), stampOf(path)];
      this.#stamps.set(path, now);
      return before !== undefined && before !== now;
    });
  }

  /** `modelLasting` is the stored name of any pause that the server makes and only the experimenter lifts. */
  #pause(reason: string, isDue = async () => true): void {
    const { store, study, now, report } = this.#options;
    const cause = 'modelLasting';
    const pause = async (): Promise<void> => {
      if (!(await isDue())) return;
      if (await store.transact((trx) => pauseIntake({ trx, study, actor: 'server', now: now() }, cause, reason)))
        report(pauseNotice({ cause, reason }));
    };
    this.#pausing = this.#pausing.then(pause).catch((error: unknown) => report(`Intake could not be paused. ${error}`));
  }
}

function stampOf(path: string): string {
  try {
    const { size, mtimeMs } = statSync(path);
    return `${size} ${mtimeMs}`;
  } catch {
    return 'unreadable';
  }
}
