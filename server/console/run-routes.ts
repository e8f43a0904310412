import { z } from 'zod';
import { OUTCOMES } from '../../experiments/design/recruiting.ts';
import { adaptersOf, linkToPaste } from '../../experiments/flow/platforms.ts';
import { checklist } from '../../experiments/run/checklist.ts';
import { requireFitForLive, switchMode } from '../../experiments/run/mode.ts';
import { pauseIntake, pauseNotice, pauseOf, resumeIntake } from '../../experiments/run/pause.ts';
import { setTargets } from '../../experiments/run/targets.ts';
import { versionsInUse } from '../../experiments/run/versions.ts';
import { occupancy } from '../../experiments/store/slots.ts';
import { poolOf } from '../../experiments/store/studies.ts';
import { POOLS } from '../../experiments/store/tables.ts';
import { Refused } from '../refusal.ts';
import type { ConsoleContext } from './context.ts';
import type { ConsoleRequest, ConsoleRoute } from './route.ts';
import { asChange } from './run-change.ts';
import { runLinkRoutes } from './run-link-routes.ts';
import { type Intake, MAX_TARGET, RUN_ROUTES, type RunOverview } from './run-protocol.ts';

const intakeSchema = z.strictObject({ isPaused: z.boolean() });
const modeSchema = z.strictObject({ mode: z.enum(POOLS) });
const targetsSchema = z.strictObject({ targets: z.record(z.string(), z.int().min(0).max(MAX_TARGET).nullable()) });

export function runRoutes(context: ConsoleContext): ConsoleRoute[] {
  const { store, loaded, visits, minds, report } = context;

  async function setIntake(request: ConsoleRequest): Promise<Intake> {
    const { isPaused } = request.body(intakeSchema);
    const isChanged = await asChange(store, request, (change) =>
      isPaused ? pauseIntake(change, 'hand') : resumeIntake(change),
    );
    if (isChanged) report(isPaused ? pauseNotice({ cause: 'hand', reason: '' }) : 'Intake was resumed in the console.');
    return intakeOf(context);
  }

  async function setMode(request: ConsoleRequest): Promise<Intake> {
    const { mode } = request.body(modeSchema);
    if (mode === 'live' && visits.version !== context.version) {
      throw new Refused(
        'conflict',
        'A server process runs an older study file. Restart it with the present one first.',
      );
    }
    if (mode === 'live') await requireFitForLive(loaded, minds.model, request.signal);
    const isChanged = await asChange(store, request, (change) => switchMode(change, mode));
    if (isChanged) report(`Mode: ${mode.toUpperCase()}, switched in the console.`);
    return intakeOf(context);
  }

  async function changeTargets(request: ConsoleRequest): Promise<object> {
    const { targets } = request.body(targetsSchema);
    await asChange(store, request, (change) => setTargets(change, visits.served, targets));
    return {};
  }

  async function probe({ signal }: ConsoleRequest): Promise<object> {
    return { problem: (await minds.model?.probe(signal)) ?? null };
  }

  const access = 'experimenter';
  return [
    { method: 'GET', path: RUN_ROUTES.intake, access, handle: () => intakeOf(context) },
    { method: 'POST', path: RUN_ROUTES.intake, access, handle: setIntake },
    { method: 'GET', path: RUN_ROUTES.overview, access, handle: (request) => overviewOf(context, request) },
    { method: 'POST', path: RUN_ROUTES.mode, access, handle: setMode },
    { method: 'POST', path: RUN_ROUTES.probe, access, handle: probe },
    { method: 'POST', path: RUN_ROUTES.targets, access, handle: changeTargets },
    ...runLinkRoutes(context),
  ];
}

async function intakeOf({ store, loaded, minds }: ConsoleContext): Promise<Intake> {
  const pause = await pauseOf(store.db, loaded.study.name);
  const resumesByItself = pause?.cause === 'modelPassing' && minds.model !== undefined;
  return { mode: await poolOf(store.db, loaded.study.name), pause, resumesByItself };
}

async function overviewOf(context: ConsoleContext, { pool, origin: address }: ConsoleRequest): Promise<RunOverview> {
  const { store, loaded, minds } = context;
  const { served: study, version } = context.visits;
  const now = context.now();
  const [live, test, tested] = await Promise.all([
    occupancy(store.db, study, 'live', now),
    occupancy(store.db, study, 'test', now),
    versionsInUse(store.db, study.name, 'test', now),
  ]);
  const testCompletions = tested.find((use) => use.version === version)?.completed ?? 0;
  return {
    ...(await intakeOf(context)),
    active: live.active + test.active,
    waitMinutes: study.intake.waitMinutes,
    model: minds.model?.name ?? null,
    checks: checklist({ loaded, model: minds.model, address, testCompletions }),
    tryLink: `${address}/`,
    platforms: adaptersOf(study).map((adapter) => ({
      label: adapter.label,
      link: linkToPaste(adapter, address),
      exits: OUTCOMES.map((outcome) => ({
        outcome,
        code: adapter.exits[outcome]?.code ?? null,
        url: adapter.exits[outcome]?.url ?? null,
      })),
    })),
    studyTarget: study.intake.target,
    groups: live.groups,
    servedVersion: version,
    versions: pool === 'test' ? tested : await versionsInUse(store.db, study.name, pool, now),
  };
}
