import { onTestFinished } from 'vitest';
import { builtinMind } from '../../../agent/builtin/builtin-mind.ts';
import type { LoadedStudy } from '../../../experiments/design/load-study.ts';
import type { Tables } from '../../../experiments/store/tables.ts';
import { type ServerOptions, startServer } from '../../../server/start-server.ts';
import type { StudyOptions } from '../../../server/study/study-site.ts';
import { tinyStudy } from '../../support/studies.ts';
import { temporaryFolder } from '../serving.ts';

export type StudyServer = Awaited<ReturnType<typeof servingStudy>>;

type Settings = Partial<
  Omit<StudyOptions, 'loaded'> & Pick<ServerOptions, 'dataFolder' | 'databaseUrl' | 'limits' | 'port' | 'proxies'>
>;

/** A real server for one test. To restart it, close it and serve again with its `dataFolder`. */
export async function servingStudy(
  loaded: LoadedStudy = tinyStudy(),
  settings: Settings & { isClockStopped?: boolean } = {},
) {
  const { dataFolder = temporaryFolder(), databaseUrl, limits, port = 0, proxies, isClockStopped, ...study } = settings;
  const problems: string[] = [];
  const startedAt = Date.now();
  let skippedMs = 0;
  const now = () => (isClockStopped ? startedAt : Date.now()) + skippedMs;
  const server = await startServer({
    port,
    host: '127.0.0.1',
    dataFolder,
    databaseUrl,
    proxies,
    report: (problem) => problems.push(problem),
    limits: { countdownBeatMs: 5, ...limits },
    study: { loaded, minds: { builtin: builtinMind }, now, ...study },
  });
  let closed: Promise<void> | undefined;
  const close = () => (closed ??= server.close());
  onTestFinished(close);
  return {
    ...server,
    close,
    dataFolder,
    problems,
    now,
    /** Moves the clock of leases and waits. Games keep real time. */
    skipMinutes(minutes: number) {
      skippedMs += minutes * 60_000;
    },
    rows: <Name extends keyof Tables>(table: Name) => server.store.db.selectFrom(table).selectAll().execute(),
  };
}

/** Changes for `tinyStudy`. These games never run out. */
export const LONG_GAMES = { game: { rules: { gameTicks: 100_000 } } };

/** Consent, assignment and one question, for tests that need many people and no kitchen. */
export const NO_GAMES = {
  timeline: [
    { type: 'consent', id: 'consent', title: 'Consent', body: 'We record your answers.' },
    { type: 'assign' },
    {
      type: 'questionnaire',
      id: 'closing',
      title: 'Last',
      questions: [{ type: 'text', id: 'remarks', text: 'Well?' }],
    },
  ],
};
