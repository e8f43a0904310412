// Opens a data folder in each role, and prints the tiny study's pool or the refusal.
import { openStore } from '../../../experiments/store/store.ts';
import { poolOf } from '../../../experiments/store/studies.ts';

const found = {};
for (const role of ['server', 'reader'] as const) {
  found[role] = await openStore(process.argv[2], { role }).then(
    (store) => poolOf(store.db, 'tiny').finally(() => store.close()),
    ({ message }) => message,
  );
}
console.log(JSON.stringify(found));
