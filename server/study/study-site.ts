import { Router } from 'express';
import { InputError } from '../../env/input-error.ts';
import type { LoadedStudy } from '../../experiments/design/load-study.ts';
import { everyVersion, versionWarnings } from '../../experiments/flow/earlier-versions.ts';
import { Flow } from '../../experiments/flow/flow.ts';
import { Turns } from '../../experiments/flow/turns.ts';
import { Visits } from '../../experiments/flow/visits.ts';
import type { WatchRules } from '../../experiments/run/model-watch.ts';
import { TeammateWatch } from '../../experiments/run/teammate-watch.ts';
import type { StoreLocation } from '../../experiments/store/location.ts';
import type { Store } from '../../experiments/store/store.ts';
import { registerStudy, setPool } from '../../experiments/store/studies.ts';
import type { Pool } from '../../experiments/store/tables.ts';
import type { Cluster } from '../cluster/cluster.ts';
import { consoleRouter } from '../console/console-router.ts';
import type { ConsoleContext } from '../console/context.ts';
import { DataJobs } from '../console/data-jobs.ts';
import { type PasswordChoice, settlePassword } from '../console/password.ts';
import { Reader } from '../console/reader.ts';
import type { ConsoleRoute } from '../console/route.ts';
import { routeTable } from '../console/route-table.ts';
import type { Site } from '../http-app.ts';
import type { Lobby } from '../lobby.ts';
import { Refused } from '../refusal.ts';
import { maxBodyBytes } from './request-bodies.ts';
import { StudyGames } from './study-games.ts';
import { DEFAULT_RATES, type Rates, studyRoutes } from './study-routes.ts';
import { type Minds, offersSpeech } from './turn.ts';
import { watchedMinds } from './watched-minds.ts';

const RESTART_MS = 2000;

export interface StudyOptions {
  readonly loaded: LoadedStudy;
  readonly minds: Minds;
  /** Switches the stored pool, which otherwise stays as it is. */
  readonly pool?: Pool | undefined;
  /** Every arrival is simulated test data, whatever the stored pool, and no address is limited. */
  readonly isRehearsal?: boolean;
  /** The clock of leases and records, in ms since 1970. */
  readonly now?: () => number;
  readonly rates?: Rates;
  /** When a failing model pauses intake. */
  readonly watchRules?: Partial<WatchRules>;
  /** The address at which participants reach the server, without a final slash. */
  readonly publicUrl?: string | undefined;
  /** The console's. A rehearsal has no console. */
  readonly password?: PasswordChoice;
}

export interface ServedStudy {
  readonly version: number;
  readonly isNew: boolean;
  readonly pool: Pool;
  /** The console's password, if this start made one. It cannot be found out later. */
  readonly newPassword: string | null;
  readonly consoleRoutes: readonly ConsoleRoute[];
}

/** Stores the study's version and pool, and makes its routes. Closing the site closes the store. */
export async function openStudySite(
  store: Store,
  lobby: Lobby,
  options: StudyOptions & StoreLocation & { readonly cluster?: Cluster | undefined },
  report: (problem: string) => void,
): Promise<Site & ServedStudy & Pick<Lobby, 'rejoin'>> {
  const { loaded, minds, cluster, dataFolder, databaseUrl, isRehearsal = false, now = Date.now } = options;
  const { study } = loaded;
  const stored = await store.db.selectFrom('studies').select('pool').where('name', '=', study.name).executeTakeFirst();
  const pool = isRehearsal ? 'test' : (options.pool ?? stored?.pool ?? 'test');
  if (pool === 'live') refuseIfBlocked(loaded, options.pool === undefined);
  const { version, isNew } = await registerStudy(store, study, loaded.hash, now());
  if (!isRehearsal && options.pool) await store.transact((trx) => setPool(trx, study.name, pool));

  const versions = await everyVersion(store.db, study.name);
  for (const warning of await versionWarnings(store.db, study, versions, minds.llm, now())) report(warning);

  const visits = new Visits({ store, study, version, now });
  const redis = cluster?.redis;
  const watchOptions = { store, study: study.name, now, report, rules: options.watchRules, stated: study.model, redis };
  const watched = isRehearsal ? null : await watchedMinds(minds, watchOptions);
  const { own = new Map() } = minds;
  const watch = new TeammateWatch({ store, study: study.name, code: study.code ?? {}, own, now, report });
  const turns = cluster?.turns ?? new Turns();
  const ownGames = new StudyGames({
    store,
    lobby,
    minds: watched ? { ...watched.minds, watch } : minds,
    report,
    now,
    // In its turn, or a request that is under way could offer the lost game again.
    onFault: (id) => turns.take(id, () => flow.fail(id)),
  });
  const sharedGames = cluster?.shareGames(ownGames, lobby, visits);
  const games = sharedGames ?? ownGames;
  const flow: Flow = new Flow({ visits, games, origin: isRehearsal ? 'simulated' : 'link', report });
  await ownGames.recover();

  const rates = isRehearsal ? null : (options.rates ?? DEFAULT_RATES);
  const limits = { rates, maxBodyBytes: maxBodyBytes([...versions.values()]) };
  const reader = new Reader({ dataFolder, databaseUrl });
  const ownJobs = await DataJobs.open({ db: store.db, dataFolder, databaseUrl, study: study.name, now, report });
  const dataJobs = cluster?.shareFiles(ownJobs) ?? ownJobs;
  const parts = { store, loaded, version, flow, visits, games, turns, minds, dataJobs, redis, now, report };
  const context: ConsoleContext = { ...parts, publicUrl: options.publicUrl ?? null, read: reader.read };
  const consoleRoutes = isRehearsal ? [] : routeTable(context);
  const { storage } = ownGames;
  let isClosing = false;
  const routes = Router()
    .use('/api', (_request, _response, next) => {
      next(isClosing ? new Refused('full', 'The server is stopping. Please wait a moment.', RESTART_MS) : undefined);
    })
    .use('/api/study', storage.gate)
    .use(studyRoutes({ flow, visits, games, turns, read: reader.read, report, ...limits }));
  if (!isRehearsal) routes.use(consoleRouter(context, consoleRoutes));
  routes.use(storage.catcher);
  // Last, so that a start which fails has made no password that nobody saw.
  const newPassword = isRehearsal ? null : await settlePassword(store, options.password ?? {});
  async function close(): Promise<void> {
    isClosing = true;
    await Promise.all([ownGames.close(), turns.idle()]);
    await cluster?.leave();
    await Promise.all([watched?.close(), watch.close()]);
    await ownJobs.close();
    await reader.close();
    await store.close();
  }
  const rejoin: Lobby['rejoin'] = (token) => (sharedGames ?? lobby).rejoin(token);
  const health = (): object => storage.health();
  const page = { page: 'participant.html', offersSpeech: [...versions.values()].some(offersSpeech) };
  return { routes, ...page, rejoin, health, version, isNew, pool, newPassword, consoleRoutes, close };
}

export function refuseIfBlocked({ liveBlockers }: LoadedStudy, wasLive: boolean): void {
  if (liveBlockers.length === 0) return;
  const opening = wasLive
    ? 'this study is live in this data folder, but is not fit for it'
    : 'this study cannot go live yet';
  const remedy = wasLive ? 'Fix that, or switch back with --test.' : 'Fix that, or leave out --live to try it.';
  throw new InputError([`${opening}:`, ...liveBlockers.map((blocker) => `  ${blocker}`), remedy].join('\n'));
}
