import { writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test } from 'vitest';
import { openStore } from '../../experiments/store/store.ts';
import { exported } from '../experiments/dataset/exported.ts';
import { temporaryFolder } from '../server/serving.ts';
import { simulatedData } from '../support/console.ts';
import { needsPython, python } from '../support/python.ts';

needsPython();

const AWKWARD_ANSWERS = ['NA', 'null', '007', '=1+1', '-3', '第一行，"好"\n\n第二行\r\n完', "'tis", ' @me; ', 'True'];

/** The simulated participants, some of whose open answers are replaced, exported in both flavours. */
async function exportsForPytest() {
  const [dataFolder, folder] = [await simulatedData(), temporaryFolder()];
  const store = await openStore(dataFolder, { role: 'tool' });
  const rows = await store.db.selectFrom('answers').selectAll().where('value', 'like', '%imulated answer%').execute();
  for (const [index, text] of AWKWARD_ANSWERS.entries()) {
    const { participantId, position, questionId } = rows[index];
    await store.db
      .updateTable('answers')
      .set({ value: JSON.stringify(text) })
      .where((row) => row.and({ participantId, position, questionId }))
      .execute();
  }
  await store.close();
  const { summary } = await exported(dataFolder, { freeText: true, out: join(folder, 'plain') });
  await exported(dataFolder, { freeText: true, spreadsheet: true, out: join(folder, 'spreadsheet.zip') });
  writeFileSync(join(folder, 'expected.json'), JSON.stringify({ answers: AWKWARD_ANSWERS, rows: summary.rows }));
  return folder;
}

test('pytest passes on the installed package', { timeout: 300_000 }, async () => {
  const { code, output } = await python(['-m', 'pytest', '-q', '-rs', 'python'], {
    MTOM_TEST_EXPORTS: await exportsForPytest(),
  });
  expect(code, output).toBe(0);
  expect(output).toMatch(/^\d+ passed(?!.*skipped)/m);
});
