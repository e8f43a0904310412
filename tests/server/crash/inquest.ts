import { isDeepStrictEqual } from 'node:util';
import type { Study } from '../../../experiments/design/study.ts';
import { healthOf } from '../../../experiments/metrics/health.ts';
import { readLogText } from '../../../experiments/store/game-logs.ts';
import type { Store } from '../../../experiments/store/store.ts';
import { parseLog } from '../../../experiments/trial/read-log.ts';
import { replay } from '../../../experiments/trial/replay.ts';
import { audit } from '../../../server/rehearsal/audit.ts';
import type { Ledger } from '../../../server/rehearsal/ledger.ts';

export interface Visit {
  readonly id: string;
  readonly ledger: Ledger;
}

const asStored = (value: unknown) => JSON.parse(JSON.stringify(value));

/** Holds what people were told against the store. `problems` is empty if nothing was lost, repeated or miscounted. */
export async function inquest(store: Store, study: Study, visits: readonly Visit[]) {
  const problems: string[] = [];
  const games = [];
  /** For each return to a game: how much of the play that the person had seen was undone, in game time. */
  const lostPlayMs: number[] = [];
  for (const { id, ledger } of visits) {
    const finding = await audit(store, study, id, ledger, 'link');
    problems.push(...finding.losses.map((loss) => `${id}: ${loss}`));
    for (const row of finding.games) {
      const log = parseLog((await readLogText(store.db, row.id)) ?? '');
      const { ending, metrics } = replay(log);
      const health = healthOf(log);
      const faults = [
        row.attempt > 1 && `is attempt ${row.attempt}`,
        (row.ending !== 'finished' || ending !== 'finished') && `ended as ${row.ending}, and its log as ${ending}`,
        !isDeepStrictEqual(JSON.parse(row.metrics ?? 'null'), asStored(metrics)) &&
          "has metrics that are not its log's",
        !isDeepStrictEqual(JSON.parse(row.health ?? 'null'), asStored(health)) && "has a health that is not its log's",
      ];
      problems.push(...faults.filter(Boolean).map((fault) => `${id}: the game at step ${row.position + 1} ${fault}`));
      games.push({ row, log, metrics, health });
      for (const { position, leftAt, resumedAt } of ledger.rejoins)
        if (position === row.position) lostPlayMs.push(Math.max(0, leftAt - resumedAt) * log.header.rules.tickMs);
    }
  }
  const people = await store.db.selectFrom('participants').select('id').execute();
  if (people.length !== visits.length) problems.push(`${visits.length} people have ${people.length} records`);
  return { problems, games, lostPlayMs, ledgers: visits.map(({ ledger }) => ledger) };
}
