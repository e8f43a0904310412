// Runs exported R scripts, and compares their estimates with the report's. It needs R with lmerTest.
// MTOM_BENCH_DATA names a rehearsal of the 4×2 study to use, which saves making one. It is copied.
import { execFileSync, spawnSync } from 'node:child_process';
import { cpSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { parse } from 'csv-parse/sync';
import { table } from '../../dist/cli/table.js';
import { findingsOf } from '../../dist/experiments/analysis/findings.js';
import { chooseStudy, readStudyData } from '../../dist/experiments/analysis/study-data.js';
import { exportDataset } from '../../dist/experiments/dataset/export-dataset.js';
import { loadStudy, parseStudy } from '../../dist/experiments/design/load-study.js';
import { exclude } from '../../dist/experiments/review/exclusions.js';
import { inTemporaryFolder, rehearseInto, withStore } from './simulated-data.ts';

const REHEARSED = 24;
const EXCLUDED = 3;
const TOLERANCE = 1e-3;

/** Three factors: two named like columns, one with a hyphen, and a level that R might take for a missing value. */
function awkwardStudy() {
  const text = readFileSync('tests/fixtures/other-factors.yaml', 'utf8')
    .replace('gameTicks: 20', 'gameTicks: 200')
    .replace(/kitchen:/g, 'Score:')
    .replace(/^ {2}skill:/m, '  participant:')
    .replace(/^ {2}pace:/m, '  its-pace:')
    .replace('when: { pace:', 'when: { its-pace:')
    .replace('ring:', 'NA:');
  return parseStudy(text);
}

function excludeSome(store) {
  return store.transact(async (trx) => {
    const study = await chooseStudy(trx);
    const completed = trx.selectFrom('participants').select('id').where('outcome', '=', 'completed');
    for (const { id } of await completed.orderBy('arrivedAt').limit(EXCLUDED).execute()) {
      await exclude(trx, { study, participantId: id, actor: 'experimenter', at: Date.now(), reasons: ['other'] });
    }
    return findingsOf(await readStudyData(trx, { study, includeTest: true }), { refits: 0 });
  });
}

/** The largest difference in each figure. It is relative where the figure is over 1. */
function differences({ outcomes }, results) {
  const largest = { estimate: 0, se: 0, df: 0, F: 0, p: 0 };
  const note = (key, ours, theirs) => {
    largest[key] = Math.max(largest[key], Math.abs(ours - Number(theirs)) / Math.max(1, Math.abs(ours)));
  };
  const [effects, tests] = ['fixed-effects.csv', 'anova.csv'].map((file) =>
    parse(readFileSync(join(results, file)), { columns: true }),
  );
  const fitted = outcomes.filter(({ analysed }) => !('problem' in analysed.model));
  for (const { id, analysed } of fitted) {
    const { fixedEffects, anova } = analysed.model;
    const [ownEffects, ownTests] = [effects, tests].map((rows) => rows.filter(({ outcome }) => outcome === id));
    if (ownEffects.length !== fixedEffects.length || ownTests.length !== anova.length)
      throw new Error(`R has other terms for ${id}`);
    for (const [index, effect] of fixedEffects.entries()) {
      for (const key of ['estimate', 'se', 'df', 'p']) note(key, effect[key], ownEffects[index][key]);
    }
    for (const [index, test] of anova.entries()) {
      for (const key of ['F', 'p']) note(key, test[key], ownTests[index][key]);
      note('df', test.denDf, ownTests[index].denDf);
    }
  }
  return { models: `${fitted.length} of ${outcomes.length}`, largest: Object.values(largest) };
}

export async function run() {
  if (spawnSync('Rscript', ['-e', 'library(lmerTest)']).status !== 0) {
    return console.log('Skipped: this needs Rscript with the packages lme4 and lmerTest.');
  }
  const rows = [['Largest difference', 'Analysed', 'Models', 'Estimate', 'SE', 'df', 'F', 'p']];
  const bundled = ['mtom', 'concurrent', 'teams'].map((name) => [name, loadStudy(name)]);
  for (const [name, study] of [...bundled, ['awkward', awkwardStudy()]]) {
    await inTemporaryFolder(async (folder) => {
      const dataFolder = join(folder, 'data');
      const given = name === 'mtom' && process.env.MTOM_BENCH_DATA;
      if (given) cpSync(given, dataFolder, { recursive: true });
      else await rehearseInto(dataFolder, study, REHEARSED);
      const findings = await withStore(dataFolder, excludeSome);
      for (const flavour of ['plain', 'spreadsheet']) {
        const [out, results] = [join(folder, `${flavour} dataset`), join(folder, flavour)];
        await exportDataset({ dataFolder, out, includeTest: true, freeText: true, spreadsheet: flavour !== 'plain' });
        execFileSync('Rscript', [join(out, 'analysis/models.R'), results], { stdio: 'pipe' });
        const { models, largest } = differences(findings, results);
        rows.push([
          `${name}, ${flavour}`,
          findings.sample.analysed,
          models,
          ...largest.map((one) => one.toExponential(1)),
        ]);
        if (!largest.every((one) => one < TOLERANCE)) process.exitCode = 1;
      }
    });
  }
  console.log(table(rows));
}
