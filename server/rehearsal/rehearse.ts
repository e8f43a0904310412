import type { Prices } from '../../agent/llm/model/model-settings.ts';
import type { LoadedStudy } from '../../experiments/design/load-study.ts';
import type { Study } from '../../experiments/design/study.ts';
import { findByPlatformId } from '../../experiments/store/erasure.ts';
import { openStore, type Store } from '../../experiments/store/store.ts';
import { DEFAULT_LIMITS } from '../limits.ts';
import { type ServerOptions, startServer } from '../start-server.ts';
import type { Minds } from '../study/turn.ts';
import { audit, type Finding, strayRecords } from './audit.ts';
import { type Progress, runCrowd } from './crowd.ts';
import { type Forecast, forecastOf } from './forecast.ts';
import { type Invitation, inviteAll } from './invitations.ts';
import type { Ledger } from './ledger.ts';
import { personaOf } from './persona.ts';
import { quizKeyOf } from './quiz-key.ts';
import { type Tally, tallyOf } from './tally.ts';

/** A fault that strikes everyone would otherwise fill the screen. */
const MAX_PROBLEMS = 50;
/** Without it, a teammate that fails alike in every game is told once. */
const FLAGGED_LOG = /(?<=is flagged) \(log \w+\)/;

export interface RehearsalOptions {
  readonly loaded: LoadedStudy;
  readonly participants: number;
  readonly dataFolder: string;
  readonly minds: Minds;
  readonly seed?: number | undefined;
  readonly isFast?: boolean | undefined;
  /** People at the link at one time. Any over the study's `intake.maxActive`, the default, meet the wait page. */
  readonly atOnce?: number | undefined;
  /** The study to forecast, where the rehearsal plays it with another mind. */
  readonly written?: Study | undefined;
  /** For the estimate of cost. */
  readonly prices?: Prices | null | undefined;
  readonly onProgress?: ((progress: Progress) => void) | undefined;
  /** Stops the rehearsal. The report then covers those who had already left. */
  readonly signal?: AbortSignal | undefined;
}

export interface RehearsalReport extends Tally {
  readonly study: string;
  readonly simulated: true;
  readonly seed: number;
  readonly fast: boolean;
  readonly interrupted: boolean;
  /** Records that the server acknowledged and the store does not hold as given, or holds after an erasure. */
  readonly lostRecords: number;
  /** Why `tickLatenessP99Ms` is null, if it is. */
  readonly tickLatenessNote: string | null;
  /** The first of the losses, of the reasons why people were stuck, and of the server's own complaints. */
  readonly problems: readonly string[];
  readonly seconds: number;
  readonly forecast: Forecast;
}

/** Sends simulated participants through a server of its own, then checks the store against what they were told. */
export async function rehearse(options: RehearsalOptions): Promise<RehearsalReport> {
  const { loaded, dataFolder, seed = 1, isFast = false, prices = null } = options;
  const { study } = loaded;
  const started = performance.now();
  const complaints: string[] = [];
  const visits = await perform(options, seed, (problem) =>
    complaints.push(`Server: ${problem.replace(FLAGGED_LOG, '')}`),
  );

  // Opened afresh, so that only what reached the disk counts.
  const store = await openStore(dataFolder, { role: 'reader' });
  const findings: Finding[] = [];
  const problems: string[] = [];
  let lostRecords = 0;
  try {
    for (const { id, number, ledger } of visits) {
      const finding = await audit(store, study, id, ledger);
      const troubles = [...(ledger.problem ? [`stuck ${ledger.problem}`] : []), ...finding.losses];
      findings.push(finding);
      problems.push(...troubles.map((trouble) => `Simulated participant ${number}: ${trouble}`));
      lostRecords += finding.losses.length;
    }
    const strays = await strayRecords(store.db);
    problems.push(...strays);
    lostRecords += strays.length;
  } finally {
    await store.close();
  }

  const tally = tallyOf(study, findings);
  const completers = findings.filter(({ ledger }) => ledger.ending === 'completed');
  const noLateness = isFast ? 'a fast rehearsal has no clock' : 'no tick was played';
  return {
    study: study.name,
    simulated: true,
    seed,
    fast: isFast,
    interrupted: visits.length < options.participants,
    ...tally,
    lostRecords,
    tickLatenessNote: tally.tickLatenessP99Ms === null ? noLateness : null,
    problems: [...new Set([...complaints, ...problems])].slice(0, MAX_PROBLEMS),
    forecast: await forecastOf(options.written ?? study, completers, prices, options.minds.own),
    seconds: Math.round((performance.now() - started) / 100) / 10,
  };
}

interface Visit extends Invitation {
  /** From 1. */
  readonly number: number;
  readonly ledger: Ledger;
}

async function perform(options: RehearsalOptions, seed: number, report: ServerOptions['report']): Promise<Visit[]> {
  const { loaded, minds, participants, dataFolder, isFast = false, onProgress, signal } = options;
  const { study } = loaded;
  const server = await startServer({
    port: 0,
    host: '127.0.0.1',
    dataFolder,
    report,
    study: { loaded, minds, isRehearsal: true },
    // Games that people have vanished from stay open for minutes, in which a fast rehearsal can leave many.
    limits: { lockstep: isFast, maxGames: DEFAULT_LIMITS.maxGames + participants },
  });
  try {
    const { store } = server;
    const invitations = await inviteAll(store, study, participants);
    const shared = { origin: server.url, quizKey: quizKeyOf(study), isFast };
    const parts = invitations.map(({ arrival }, index) => ({ ...shared, arrival, persona: personaOf(seed, index) }));
    const ledgers = await runCrowd(parts, {
      atOnce: options.atOnce ?? Math.min(study.intake.maxActive, DEFAULT_LIMITS.maxGames),
      onProgress,
      signal,
      async onLeft(index, { ending }) {
        if (ending === 'vanished' || ending === 'stuck')
          await lapse(store, study.name, invitations.slice(index, index + 1));
      },
    });
    await lapse(
      store,
      study.name,
      invitations.filter((_, index) => !ledgers[index]),
    );
    return invitations.flatMap((invitation, index) => {
      const ledger = ledgers[index];
      return ledger ? { ...invitation, number: index + 1, ledger } : [];
    });
  } finally {
    await server.close();
  }
}

/** Skips the minutes in which a lease runs out, so that people who are gone hold no place, now or in a later run. */
async function lapse(store: Store, study: string, gone: readonly Invitation[]): Promise<void> {
  for (const { id } of gone) {
    const people = await findByPlatformId(store, study, id);
    if (people.length === 0) continue;
    await store.db
      .updateTable('participants')
      .set({ leaseUntil: Date.now() - 1 })
      .where('id', 'in', people)
      .where('origin', '=', 'simulated')
      .execute();
  }
}
