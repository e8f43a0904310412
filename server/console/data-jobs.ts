import { randomUUID } from 'node:crypto';
import { mkdir, stat } from 'node:fs/promises';
import { join } from 'node:path';
import { clearInterval, setInterval } from 'node:timers';
import { InputError } from '../../env/input-error.ts';
import type { StoreLocation } from '../../experiments/store/location.ts';
import type { Db } from '../../experiments/store/store.ts';
import type { Pool } from '../../experiments/store/tables.ts';
import { explainFileError } from '../../experiments/user-files.ts';
import { Refused } from '../refusal.ts';
import { type DataJob, type FileWish, type JobState, KEPT_MINUTES } from './data-protocol.ts';
import { DownloadFolder, remove } from './download-folder.ts';
import { makeFile } from './make-file.ts';

const SWEEP_MS = 1000;
const ERASED = "Someone's data was erased after this began, so the file was deleted. Make it again.";
const OUR_FAULT = "Something went wrong on the server, whose output has the details. The study's data is unchanged.";

interface Options extends StoreLocation {
  readonly db: Db;
  readonly study: string;
  readonly now: () => number;
  readonly report: (problem: string) => void;
}

interface Job {
  readonly facts: Omit<DataJob, 'state'>;
  readonly folder: string;
  /** How many people had been erased before the job read anything. */
  readonly erasures: number;
  readonly stop: AbortController;
  state: JobState;
  ended: Promise<void>;
  expiresAt: number;
}

/** The files that the Data page makes, one at a time. They hold people's data, so none is kept for long. */
export class DataJobs {
  readonly #options: Options;
  readonly #folder: DownloadFolder;
  readonly #jobs = new Map<string, Job>();
  readonly #timer = setInterval(() => void this.sweep().catch(() => {}), SWEEP_MS).unref();
  #isStarting = false;

  static async open(options: Options): Promise<DataJobs> {
    const jobs = new DataJobs(options);
    await jobs.#folder.clear();
    return jobs;
  }

  private constructor(options: Options) {
    this.#options = options;
    this.#folder = new DownloadFolder(options);
  }

  async list(): Promise<DataJob[]> {
    await this.sweep();
    return [...this.#jobs.values()].map(({ facts, state }) => ({ ...facts, ...state }));
  }

  /** Replaces the pool's last file of this kind. Nothing is read until `record` has stored who asked. */
  async start(pool: Pool, wish: FileWish, record: () => Promise<void>): Promise<void> {
    if (this.#isStarting || [...this.#jobs.values()].some(({ state }) => state.state === 'running')) {
      throw new Refused('conflict', 'Another file is being made. Wait for it, or cancel it.');
    }
    this.#isStarting = true;
    try {
      await record();
      for (const { facts } of this.#jobs.values()) {
        if (facts.pool === pool && facts.wish.kind === wish.kind) await this.discard(facts.id);
      }
      const { study, now } = this.#options;
      const id = randomUUID();
      const job: Job = {
        facts: { id, pool, wish, fileName: fileNameOf(study, pool, wish, now()), startedAt: now() },
        folder: join(this.#folder.path, id),
        erasures: await this.#erasures(),
        stop: new AbortController(),
        state: { state: 'running', percent: 0 },
        ended: Promise.resolve(),
        expiresAt: Number.POSITIVE_INFINITY,
      };
      this.#jobs.set(id, job);
      job.ended = this.#run(job);
    } finally {
      this.#isStarting = false;
    }
  }

  async file(id: string): Promise<{ readonly name: string; readonly path: string }> {
    await this.sweep();
    const job = this.#jobs.get(id);
    if (job?.state.state !== 'ready') throw new Refused('gone', 'This file is not on the server. Make it again.');
    return { name: job.facts.fileName, path: join(job.folder, job.facts.fileName) };
  }

  /** Stops the job if it runs, and deletes its file. */
  async discard(id: string): Promise<void> {
    const job = this.#jobs.get(id);
    if (job) await end(job);
    this.#jobs.delete(id);
  }

  /** Deletes what is old, and what may hold someone who has been erased since, whoever erased them. */
  async sweep(): Promise<void> {
    await this.#folder.tend([...this.#jobs.keys()]);
    const jobs = [...this.#jobs.values()];
    if (jobs.length === 0) return;
    const erasures = await this.#erasures();
    for (const job of jobs) {
      if (job.expiresAt <= this.#options.now()) await this.discard(job.facts.id);
      else if (job.erasures !== erasures && job.state.state !== 'failed') {
        await end(job);
        job.state = { state: 'failed', problem: ERASED };
      }
    }
  }

  async close(): Promise<void> {
    clearInterval(this.#timer);
    for (const id of this.#jobs.keys()) await this.discard(id);
    await this.#folder.clear();
  }

  async #run(job: Job): Promise<void> {
    const { dataFolder, databaseUrl, study, now, report } = this.#options;
    const { pool, wish, fileName } = job.facts;
    const out = join(job.folder, fileName);
    const onPercent = (percent: number): void => {
      job.state = { state: 'running', percent };
    };
    try {
      await mkdir(job.folder, { recursive: true, mode: 0o700 });
      await makeFile({ dataFolder, databaseUrl, study, pool, wish, out }, onPercent, job.stop.signal);
      job.state = { state: 'ready', bytes: (await stat(out)).size };
    } catch (caught) {
      const error = explainFileError(caught, this.#folder.path);
      await remove(job.folder).catch(() => {});
      if (!job.stop.signal.aborted) {
        if (!(error instanceof InputError)) report(`The ${wish.kind} could not be made: ${(error as Error).message}`);
        job.state = { state: 'failed', problem: error instanceof InputError ? error.message : OUR_FAULT };
      }
    }
    job.expiresAt = now() + KEPT_MINUTES * 60_000;
  }

  async #erasures(): Promise<number> {
    const { db, study } = this.#options;
    const pools = await db.selectFrom('erasureCounts').select('count').where('study', '=', study).execute();
    return pools.reduce((sum, { count }) => sum + count, 0);
  }
}

async function end(job: Job): Promise<void> {
  job.stop.abort();
  await job.ended;
  await remove(job.folder);
}

function fileNameOf(study: string, pool: Pool, { kind }: FileWish, at: number): string {
  const day = new Date(at).toISOString().slice(0, 10);
  const stem = `${study.replace(/[^\w-]/g, '_')}${pool === 'test' ? '-TEST' : ''}-${kind}-${day}`;
  return `${stem}.${kind === 'report' ? 'html' : 'zip'}`;
}
