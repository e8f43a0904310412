import { readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { parse } from 'yaml';
import { packageFile } from '../../../experiments/package-files.ts';
import { formationOf } from '../../../experiments/teams/team-file-formation.ts';
import type { Limits } from '../../../server/limits.ts';
import { hosting } from '../games/hosting.ts';
import { temporaryFolder } from '../serving.ts';

/** The person may not cook beef. They are linked to seats 2 and 3 only. */
const six = parse(readFileSync(packageFile('examples/teams/hierarchy-six.yaml'), 'utf8').replace('41', '"41"'));
/** They start right below some. */
const ROWS = ['#M#MPPLCC##', '#1........B', 'E..2=3=4..D', 'X..5===6..S', '#.........#', '###########'];

export const request = (to: number, text = '') => ({ kind: 'request', to, work: 'beef', text });
export const broadcast = (text: string) => ({ kind: 'broadcast', text });

/** A study's game of six, under way. */
export async function teamGame(options: object = {}, limits: Partial<Limits> = {}) {
  const layout = join(temporaryFolder(), 'galley.txt');
  writeFileSync(layout, ROWS.join('\n'));
  const game = { ...options, team: 'six', layout, rules: { gameTicks: 100_000, tickMs: 10 } };
  const levels = { bi: null, human: null, agent: null, other: {} };
  const host = await hosting({ study: { teams: { six }, game, factors: { communication: { levels } } }, limits });
  const [first] = await host.enrol('p1', { group: 'none' });
  const turn = { ...first, team: formationOf(six) };
  return { host, turn, visitor: await host.play(turn) };
}
