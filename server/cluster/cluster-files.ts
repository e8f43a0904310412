import type { Turns } from '../../experiments/flow/turns.ts';
import type { Pool } from '../../experiments/store/tables.ts';
import type { DataFiles } from '../console/context.ts';
import type { DataJobs } from '../console/data-jobs.ts';
import type { DataJob, FileWish } from '../console/data-protocol.ts';
import { DiskDownload, type StreamedFile } from '../console/route.ts';
import { Refused } from '../refusal.ts';
import type { Answerers } from './calls.ts';
import { ifUnanswered } from './peer.ts';
import type { Roster } from './roster.ts';

/** No participant's id has a space. */
const STARTING = 'starting a file';

/** The Data page's files on every process. Each stays with the process that made it, and is sent from there. */
export class ClusterFiles implements DataFiles {
  readonly #roster: Roster;
  readonly #own: DataJobs;
  readonly #turns: Turns;

  constructor(roster: Roster, own: DataJobs, turns: Turns) {
    this.#roster = roster;
    this.#own = own;
    this.#turns = turns;
  }

  get answerers(): Answerers<'listFiles' | 'discardFile' | 'sweepFiles' | 'sendFile'> {
    return {
      listFiles: () => this.#own.list(),
      discardFile: ({ id }) => this.#own.discard(id).then(() => null),
      sweepFiles: () => this.#own.sweep().then(() => null),
      sendFile: async ({ id }) => new DiskDownload(await this.#own.file(id)),
    };
  }

  async list(): Promise<DataJob[]> {
    const theirs = (await this.#roster.askAll('listFiles', {})).flatMap(([, jobs]) => jobs);
    return [...theirs, ...(await this.#own.list())].sort((a, b) => a.startedAt - b.startedAt);
  }

  start(pool: Pool, wish: FileWish, record: () => Promise<void>): Promise<void> {
    return this.#turns.take(STARTING, async () => {
      const jobs = await this.list();
      if (jobs.some(({ state }) => state === 'running')) {
        throw new Refused('conflict', 'Another file is being made. Wait for it, or cancel it.');
      }
      await this.#own.start(pool, wish, record);
      for (const job of jobs) if (job.pool === pool && job.wish.kind === wish.kind) await this.discard(job.id);
    });
  }

  async file(id: string): Promise<DiskDownload['file'] | StreamedFile> {
    for (const [peer, jobs] of await this.#roster.askAll('listFiles', {})) {
      const job = jobs.find((one) => one.id === id);
      if (job?.state !== 'ready') continue;
      const stream = await peer.open('sendFile', { id }).catch(ifUnanswered(null));
      if (stream) return { name: job.fileName, bytes: job.bytes, stream };
    }
    return this.#own.file(id);
  }

  async discard(id: string): Promise<void> {
    await Promise.all([this.#own.discard(id), this.#roster.askAll('discardFile', { id })]);
  }

  async sweep(): Promise<void> {
    await Promise.all([this.#own.sweep(), this.#roster.askAll('sweepFiles', {})]);
  }
}
