import type { Db } from './store.ts';

const CREDITED_UNTIL = 'outageCreditedUntil';

/**
 * Gives back the time of an outage, in which nobody could renew a lease or be let in. Each moment is given back once,
 * however many processes ask, and however often.
 */
export async function creditOutage(trx: Db, since: number, now: number): Promise<void> {
  const credited = await trx
    .selectFrom('settings')
    .select('value')
    .where('key', '=', CREDITED_UNTIL)
    .executeTakeFirst();
  const from = Math.max(since, Number(credited?.value ?? 0));
  const lostMs = now - from;
  if (lostMs <= 0) return;
  const people = trx.updateTable('participants');
  // The whole line moves, so its order stays.
  await people
    .set((row) => ({ arrivedAt: row('arrivedAt', '+', lostMs) }))
    .where('stage', '=', 'waiting')
    .execute();
  await people
    .set((row) => ({ leaseUntil: row('leaseUntil', '+', lostMs) }))
    .where('stage', '<>', 'ended')
    .where('leaseUntil', '>', from)
    .execute();
  await trx.deleteFrom('settings').where('key', '=', CREDITED_UNTIL).execute();
  await trx
    .insertInto('settings')
    .values({ key: CREDITED_UNTIL, value: String(now) })
    .execute();
}
