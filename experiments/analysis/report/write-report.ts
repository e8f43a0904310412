import { accessSync, constants, mkdirSync, renameSync, rmSync, statSync, writeFileSync } from 'node:fs';
import { dirname } from 'node:path';
import { InputError } from '../../../env/input-error.ts';
import type { StoreLocation } from '../../store/location.ts';
import { openStore } from '../../store/store.ts';
import { explainFileError } from '../../user-files.ts';
import { findingsOf } from '../findings.ts';
import type { Findings } from '../findings-types.ts';
import { readTurnFindings } from '../read-turns.ts';
import { chooseStudy, type DataRequest, readStudyData, type StudyData } from '../study-data.ts';
import type { TurnFindings } from '../turn-findings.ts';
import { peopleCounted } from '../wording.ts';
import { DEFAULT_REFITS } from './default-refits.ts';
import { renderReport } from './render-report.ts';

export interface ReportRequest extends StoreLocation, Pick<DataRequest, 'includeTest' | 'leaveOutLive'> {
  /** Needed only if the store holds several. */
  readonly study?: string | undefined;
  readonly out: string;
  readonly refits?: number | undefined;
  /** `share` runs from 0 to 1. */
  readonly onProgress?: (share: number, doing: string) => void;
}

/** The part of the progress that fitting takes. */
const FITTING = { from: 0.1, to: 0.85 };

/** Analyses one snapshot of the data. An earlier report at `out` stays as it was until the new one is whole. */
export async function writeReport(request: ReportRequest): Promise<Findings> {
  const { out, refits = DEFAULT_REFITS, onProgress = () => {} } = request;
  if (!/\.html?$/i.test(out)) throw new InputError('--out must name a file that ends in .html, such as report.html.');
  onProgress(0, 'Reading the data');
  const { data, turns } = await read(request, onProgress);
  onProgress(FITTING.from, 'Fitting models');
  const findings = findingsOf(data, {
    refits,
    turns,
    onProgress: ({ done, total }) =>
      onProgress(FITTING.from + ((FITTING.to - FITTING.from) * done) / total, `Fitted ${done} of ${total} models`),
  });
  onProgress(FITTING.to, 'Drawing figures');
  writeWhole(out, renderReport(findings));
  onProgress(1, 'Done');
  return findings;
}

async function read(
  { study, includeTest, leaveOutLive = false, ...request }: ReportRequest,
  onProgress: (share: number, doing: string) => void,
): Promise<{ data: StudyData; turns: TurnFindings | undefined }> {
  const store = await openStore(request, { role: 'reader' });
  return store
    .snapshot(async (db) => {
      const data = await readStudyData(db, { study: await chooseStudy(db, study), includeTest, leaveOutLive });
      requirePeople(data);
      prepare(request.out);
      const turns = await readTurnFindings(db, data, (share) => onProgress(FITTING.from * share, 'Coding turns'));
      return { data, turns };
    })
    .finally(() => store.close());
}

function requirePeople(data: StudyData): void {
  if (data.people.length > 0) return;
  if (data.testPeopleLeftOut === 0) throw new InputError(`nobody has taken part in the study "${data.name}" yet.`);
  const test = `test data from ${peopleCounted(data.testPeopleLeftOut)}`;
  throw new InputError(`the study "${data.name}" has no live data, only ${test}. Add --include-test to analyse that.`);
}

/** Finds a path that cannot be written before the work, and not after it. */
function prepare(out: string): void {
  try {
    if (statSync(out, { throwIfNoEntry: false })?.isDirectory()) throw { code: 'EISDIR' };
    mkdirSync(dirname(out), { recursive: true });
    accessSync(dirname(out), constants.W_OK);
  } catch (error) {
    throw explainFileError(error, out);
  }
}

function writeWhole(out: string, text: string): void {
  const part = `${out}.${process.pid}.part`;
  try {
    writeFileSync(part, text, { flush: true });
    renameSync(part, out);
  } catch (error) {
    rmSync(part, { force: true });
    throw explainFileError(error, out);
  }
}
