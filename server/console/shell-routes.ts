import { z } from 'zod';
import { HAS_ARRIVED } from '../../experiments/store/slots.ts';
import { poolOf } from '../../experiments/store/studies.ts';
import { CONSOLE_ROUTES, type Pool, type SessionInfo, type StudyStatus } from './console-protocol.ts';
import type { ConsoleContext } from './context.ts';
import type { ConsoleRoute } from './route.ts';

const filter = z.string().max(200).optional();
const auditQuery = z.object({
  page: z.coerce.number().int().min(0).max(1_000_000).default(0),
  action: filter,
  actor: filter,
  participantId: filter,
});

export function shellRoutes({ store, loaded, visits, read }: ConsoleContext): ConsoleRoute[] {
  const { name } = loaded.study;

  async function statusOf(pool: Pool): Promise<StudyStatus> {
    const counts = await store.db
      .selectFrom('participants')
      .select(({ fn }) => ['origin', fn.countAll().as('count')])
      .where('study', '=', name)
      .where('pool', '=', pool)
      .where('origin', '!=', 'preview')
      .where(HAS_ARRIVED)
      .groupBy('origin')
      .execute();
    const people = counts.reduce((total, { count }) => total + Number(count), 0);
    const simulated = Number(counts.find(({ origin }) => origin === 'simulated')?.count ?? 0);
    return { name, version: visits.version, pool: await poolOf(store.db, name), people, simulated };
  }

  return [
    {
      method: 'GET',
      path: CONSOLE_ROUTES.session,
      access: 'both',
      handle: async ({ actor }): Promise<SessionInfo> => ({ actor, pool: await poolOf(store.db, name) }),
    },
    { method: 'GET', path: CONSOLE_ROUTES.status, access: 'experimenter', handle: ({ pool }) => statusOf(pool) },
    {
      method: 'GET',
      path: CONSOLE_ROUTES.audit,
      access: 'experimenter',
      handle: ({ pool, query }) => read('auditTrail', { study: name, pool, ...query(auditQuery) }),
    },
  ];
}
