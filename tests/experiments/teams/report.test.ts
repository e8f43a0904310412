import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { parseHTML } from 'linkedom';
import { expect, test } from 'vitest';
import { writeReport } from '../../../experiments/analysis/report/write-report.ts';
import { COOK, played, request, speaker } from '../../agent/team/member-game.ts';
import { temporaryFolder } from '../../server/serving.ts';
import { teamOf } from '../../support/teams.ts';
import { storedTeams } from './stored-teams.ts';

const gameOf = (size, links) =>
  played(teamOf(['request', ...Array(size - 1).fill(COOK)], links), [speaker({ 1: request(2, 'bread') })], {
    ticks: 20,
  });

test("the report gives the analysed people's teams by cycle, and how their structures changed", async () => {
  const [flat, single, multi] = [gameOf(3, '1-2'), gameOf(4, '1>2 1>3'), gameOf(6, '1>2 2>3')];
  const stored = await storedTeams([
    [flat, single],
    [flat, multi],
    [single, single],
    [multi, flat],
  ]);
  await stored.exclude(stored.ids[3]);
  const out = join(temporaryFolder(), 'report.html');
  const { teams } = await writeReport({ dataFolder: stored.dataFolder, includeTest: false, refits: 0, out });
  expect(teams.changes).toMatchObject([
    {
      from: 1,
      counts: { flat: { singleTier: 1, multiTier: 1 }, singleTier: { singleTier: 1 }, multiTier: { flat: 0 } },
    },
  ]);
  expect(teams.statements).toMatchObject([{ label: 'As intended', byCycle: [{ n: 3 }, { n: 3 }] }]);

  const { document } = parseHTML(readFileSync(out, 'utf8'));
  const section = document.querySelector('#teams');
  const row = (label) =>
    [...[...section.querySelectorAll('tr')].find((one) => one.firstChild.textContent === label).children]
      .slice(1)
      .map((cell) => cell.textContent);
  expect(row('Size')).toEqual(['3.33 (0.58)', '4.67 (1.15)']);
  expect(row('Flat')).toEqual(['2 (67%)', '0 (0%)']);
  expect(row('Roles per member')).toEqual(['3.08 (0.14)', '3.33 (0.14)']);
  expect(row('The person: requests')).toEqual(['1.00 (0.00)', '1.00 (0.00)']);
  expect(section.textContent).toContain('stayed the same in 1 of 3');
  expect(section.querySelectorAll('figure svg')).toHaveLength(3);
  expect(document.querySelector('main').innerHTML).not.toMatch(/NaN|undefined/);
  expect(document.querySelectorAll('svg [aria-label], #preference')).toHaveLength(0);
  expect(document.querySelector('#summary').textContent).toContain('no factors to compare');
});
