import { z } from 'zod';
import { audit } from '../../experiments/audit/audit.ts';
import { Refused } from '../refusal.ts';
import type { ConsoleContext } from './context.ts';
import { DATA_ROUTES, type DataJobList, type FileWish } from './data-protocol.ts';
import { type ConsoleRequest, type ConsoleRoute, DiskDownload, StreamedDownload } from './route.ts';

const idSchema = z.object({ id: z.string().max(100) });
const wishSchema = z.discriminatedUnion('kind', [
  z.object({ kind: z.literal('report') }),
  z.object({
    kind: z.literal('dataset'),
    freeText: z.boolean().default(false),
    spreadsheet: z.boolean().default(false),
  }),
]);

export function dataRoutes({ store, dataJobs }: ConsoleContext): ConsoleRoute[] {
  async function start({ body, pool, stamp }: ConsoleRequest): Promise<void> {
    const wish = body(wishSchema);
    const someone = await store.db
      .selectFrom('participants')
      .select('id')
      .where('study', '=', stamp.study)
      .where('pool', '=', pool)
      .where('origin', '!=', 'preview')
      .limit(1)
      .executeTakeFirst();
    if (!someone) throw new Refused('conflict', `There is no ${pool} data yet, so there is nothing to put in a file.`);
    const entry = { ...stamp, participantId: null, action: `${wish.kind}Requested`, summary: summaryOf(wish) };
    await dataJobs.start(pool, wish, () => store.transact((trx) => audit(trx, entry)));
  }

  async function file({ params }: ConsoleRequest): Promise<DiskDownload | StreamedDownload> {
    const found = await dataJobs.file(params(idSchema).id);
    return 'stream' in found ? new StreamedDownload(found) : new DiskDownload(found);
  }

  const list = async (): Promise<DataJobList> => ({ jobs: await dataJobs.list() });
  const discard = ({ body }: ConsoleRequest): Promise<void> => dataJobs.discard(body(idSchema).id);
  return [
    { method: 'GET', path: DATA_ROUTES.jobs, access: 'experimenter', handle: list },
    { method: 'POST', path: DATA_ROUTES.jobs, access: 'experimenter', handle: start },
    { method: 'POST', path: DATA_ROUTES.discard, access: 'experimenter', handle: discard },
    { method: 'GET', path: DATA_ROUTES.file(':id'), access: 'experimenter', handle: file },
  ];
}

function summaryOf(wish: FileWish): string {
  if (wish.kind === 'report') return 'Asked for the report.';
  return `Asked for the dataset${wish.spreadsheet ? ' for spreadsheets' : ''}, ${wish.freeText ? 'with' : 'without'} free text.`;
}
