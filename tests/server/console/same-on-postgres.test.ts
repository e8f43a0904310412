import { gzipSync } from 'node:zlib';
import { expect, test } from 'vitest';
import { writeReport } from '../../../experiments/analysis/report/write-report.ts';
import { TABLE_NAMES } from '../../../experiments/backup/table-pages.ts';
import { exclude } from '../../../experiments/review/exclusions.ts';
import { findRater, linkRater } from '../../../experiments/review/raters.ts';
import { rate } from '../../../experiments/review/rating.ts';
import { readLogText } from '../../../experiments/store/log-archive.ts';
import { searchFor } from '../../../experiments/watch/search.ts';
import { READS } from '../../../server/console/reads.ts';
import { workspace } from '../../cli/mtom.ts';
import { exported } from '../../experiments/dataset/exported.ts';
import { NOW, opened, rowsOf } from '../../experiments/store/stores.ts';
import { simulatedData } from '../../support/console.ts';
import { playOut } from '../../support/games.ts';
import { freshDatabase, needsPostgres } from '../../support/postgres.ts';
import { shortStudy } from '../../support/studies.ts';
import { teamOf } from '../../support/teams.ts';
import { temporaryFolder } from '../serving.ts';

needsPostgres();

const { study } = shortStudy();
const scope = { study: study.name, pool: 'test', now: NOW };

/** The rehearsed study, with a rating and an exclusion, in a folder and again on Postgres. */
async function twins() {
  const dataFolder = await simulatedData();
  const embedded = await opened(dataFolder, 'tool');
  const completers = (await rowsOf(embedded.db, 'participants')).filter(({ outcome }) => outcome === 'completed');
  const act = { ...scope, actor: 'experimenter', at: NOW };
  const rater = await embedded.transact(async (trx) => {
    const found = await findRater(trx, study.name, await linkRater(trx, { ...act, seat: 'A' }));
    await rate(trx, found, completers[0].id, { verdict: 'keep', reasons: [], comment: '好', at: NOW });
    await exclude(trx, { ...act, participantId: completers[1].id, reasons: ['treatment'] });
    return found;
  });
  const location = { dataFolder: temporaryFolder(), databaseUrl: await freshDatabase() };
  const postgres = await opened(location, 'tool');
  await postgres.db.deleteFrom('settings').execute();
  for (const table of TABLE_NAMES) {
    // Backwards, so that a query which leans on the order of storage gives another answer.
    const rows = (await rowsOf(embedded.db, table)).reverse();
    if (rows.length > 0) await postgres.db.insertInto(table).values(rows).execute();
  }
  return { dataFolder, location, embedded, postgres, rater, id: completers[0].id };
}

async function argumentsOfReads({ embedded, rater, id }) {
  const games = await rowsOf(embedded.db, 'games');
  const game = games.find(
    ({ kind, participantId, ending }) => kind === 'team' && participantId === id && ending === 'finished',
  );
  const viewing = { ...scope, id: game.id, actor: { role: 'experimenter' } };
  const pay = { ...scope, study };
  return {
    auditTrail: { ...scope, page: 0 },
    teamReview: { participantId: id, position: game.position },
    payStatement: pay,
    batchPlan: pay,
    approveList: { ...pay, channel: 'prolific' },
    reconciliation: { ...pay, bytes: Buffer.from('Participant id,Status\nstranger,APPROVED\n') },
    erasurePreview: { ...pay, participantId: id },
    listGames: { ...scope, filter: { sort: 'score', order: 'desc', page: 1, search: id.slice(0, 1).toUpperCase() } },
    replayGame: { ...viewing, from: 0 },
    callDetail: { ...viewing, call: 0 },
    gameAnnotations: viewing,
    hasTurn: { ...viewing, turn: 1 },
    replayFile: Buffer.from(await readLogText(embedded.db, game.id)),
    reviewQueue: scope,
    reviewEvidence: { ...scope, id },
    decisionHistory: { ...scope, id },
    raterQueue: rater,
    raterEvidence: { rater, id },
    overviewOf: { ...scope, version: 1 },
    peopleOf: { ...scope, version: 1, sort: 'flags', direction: 'descending', page: 0 },
    personOf: { ...scope, id },
    findPeople: { ...scope, ...searchFor(embedded, id) },
  };
}

test('every console read, the dataset and the report are the same on Postgres', async () => {
  const both = await twins();
  const { dataFolder, location, embedded, postgres } = both;
  const reads = await argumentsOfReads(both);
  expect(Object.keys(reads).sort()).toEqual(Object.keys(READS).sort());
  const { teamReview, ...consoleReads } = reads;
  for (const [name, args] of Object.entries(consoleReads)) {
    const [here, there] = await Promise.all(
      [embedded, postgres].map((store) => store.snapshot((db) => READS[name](db, args))),
    );
    expect(there, name).toEqual(here);
  }

  const datasets = [{}, location].map((where) => exported(dataFolder, { freeText: true, ...where }));
  const [here, there] = (await Promise.all(datasets)).map(({ files, text }) => files.map((file) => [file, text(file)]));
  expect(there).toEqual(here);

  const mtom = workspace({ DATABASE_URL: location.databaseUrl });
  const { stdout, stderr } = await mtom.run('analyze --include-test --refits 0 --json --out report.html');
  expect(stderr).toMatch(/^Reading postgres:\/\/mtom@127\.0\.0\.1:\d+\/\w+, from DATABASE_URL\.\n$/);
  const findings = await writeReport({ dataFolder, includeTest: true, refits: 0, out: mtom.path('embedded.html') });
  expect(JSON.parse(stdout)).toEqual(JSON.parse(JSON.stringify({ out: 'report.html', ...findings })));

  // Last, since the study has no team: one game's log is swapped for a team's.
  const team = teamOf(['beef assemble feedback', 'lettuce serve'], '1>2');
  const gzip = gzipSync(playOut(['tom', 'tom'], { team, layout: 'brigade' }).text());
  const reviews = [];
  for (const { db } of [embedded, postgres]) {
    await db.updateTable('logs').set({ gzip }).where('gameId', '=', reads.replayGame.id).execute();
    reviews.push((await READS.teamReview(db, teamReview)).review);
  }
  expect(reviews[0].team).toEqual(team);
  expect(reviews[1]).toEqual(reviews[0]);
}, 240_000);
