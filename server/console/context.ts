import type { Redis } from 'ioredis';
import type { LoadedStudy } from '../../experiments/design/load-study.ts';
import type { Flow } from '../../experiments/flow/flow.ts';
import type { Turns } from '../../experiments/flow/turns.ts';
import type { Visits } from '../../experiments/flow/visits.ts';
import type { Store } from '../../experiments/store/store.ts';
import type { GameHost } from '../study/game-host.ts';
import type { Minds } from '../study/turn.ts';
import type { DataJobs } from './data-jobs.ts';
import type { Read } from './reader.ts';
import type { DiskDownload, StreamedFile } from './route.ts';

/** The Data page's files: this process's alone, or those of all the study's processes. */
export interface DataFiles extends Pick<DataJobs, 'list' | 'start' | 'discard' | 'sweep'> {
  file(id: string): Promise<DiskDownload['file'] | StreamedFile>;
}

/** The parts of a served study that the console's routes work with. */
export interface ConsoleContext {
  readonly store: Store;
  /** What this process was started with. Newcomers get `visits.served`, which another process may have renewed. */
  readonly loaded: LoadedStudy;
  readonly version: number;
  readonly flow: Flow;
  readonly visits: Visits;
  readonly games: GameHost;
  readonly turns: Turns;
  readonly minds: Minds;
  readonly publicUrl: string | null;
  /** Runs a function of `READS` in another thread, on one snapshot of the data. */
  readonly read: Read;
  readonly dataJobs: DataFiles;
  /** Where several processes serve the study. */
  readonly redis?: Redis | undefined;
  /** In ms since 1970. */
  readonly now: () => number;
  readonly report: (problem: string) => void;
}
