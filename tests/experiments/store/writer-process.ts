// Stores one setting after another, and prints each one's number once it is acknowledged.
import { openStore } from '../../../experiments/store/store.ts';

const store = await openStore(
  { dataFolder: process.argv[2], databaseUrl: process.env.DATABASE_URL },
  { role: 'server' },
);
for (let count = 0; count < 100_000; count++) {
  await store.transact(async (trx) => {
    for (const half of ['a', 'b']) {
      await trx
        .insertInto('settings')
        .values({ key: `${count}${half}`, value: 'written' })
        .execute();
    }
  });
  console.log(count);
}
