import { InputError } from '../../env/input-error.ts';
import { sourceOf } from '../analysis/cautions.ts';
import { chooseStudy, readStudyData, type StudyData } from '../analysis/study-data.ts';
import type { StoreLocation } from '../store/location.ts';
import { type Db, openStore } from '../store/store.ts';
import { POOLS } from '../store/tables.ts';
import { explainFileError } from '../user-files.ts';
import { codebookOf } from './codebook.ts';
import { descriptionOf, PSYCHDS_IGNORE, titleOf } from './description.ts';
import type { ExportJob, ExportSummary } from './export-job.ts';
import { type Identifier, keyOf, readIdentifiers } from './identifiers.ts';
import { writeMaterials } from './materials.ts';
import { rScriptOf } from './r-script.ts';
import { readmeOf } from './readme.ts';
import { Redactor } from './redactor.ts';
import { Scanner } from './scan.ts';
import { publishedStudy } from './secrets.ts';
import { isZip, Staging } from './staging.ts';
import { TableWriter } from './table-writer.ts';
import { catalogueOf, tablesIn } from './tables/catalogue.ts';
import { writeGames } from './write-games.ts';
import { writePeople } from './write-people.ts';
import { writeVisits } from './write-visits.ts';

export type { ExportSummary } from './export-job.ts';

export interface ExportRequest extends StoreLocation {
  /** Needed only where the store holds several. */
  readonly study?: string | undefined;
  readonly includeTest: boolean;
  /** With `includeTest`, exports the test pool alone. */
  readonly leaveOutLive?: boolean | undefined;
  readonly freeText: boolean;
  readonly spreadsheet: boolean;
  /** A folder that is new or empty, or a new file whose name ends in .zip. */
  readonly out: string;
  /** Pseudonyms of people whose id or name is ordinary text, and may stand outside free text. */
  readonly allow?: readonly string[] | undefined;
  /** From 0 to 1. */
  readonly onProgress?: ((share: number) => void) | undefined;
  /** Stops the export, which then leaves nothing behind. */
  readonly signal?: AbortSignal | undefined;
}

/** Writes one study's Psych-DS dataset, from one snapshot. If it fails, there is nothing at `out`. */
export async function exportDataset(request: ExportRequest): Promise<ExportSummary> {
  const { out, onProgress, signal } = request;
  const during = (from: number, to: number, steps: number): (() => void) => {
    let done = 0;
    return () => {
      signal?.throwIfAborted();
      onProgress?.(from + ((to - from) * ++done) / steps);
    };
  };
  const [written, scanned] = isZip(out) ? [0.6, 0.75] : [0.85, 1];
  const store = await openStore(request, { role: 'reader' });
  let staging: Staging | undefined;
  try {
    const stage = await Staging.beside(out);
    staging = stage;
    const { summary, identifiers } = await store.snapshot((db) =>
      build(db, stage, request, (games) => during(0, written, games)),
    );
    await requireClean(stage, identifiers, request, during(written, scanned, stage.files.length));
    await stage.publish(during(scanned, 1, stage.files.length));
    return summary;
  } catch (error) {
    throw explainFileError(error, out);
  } finally {
    await Promise.all([staging?.discard(), store.close()]);
  }
}

async function build(
  db: Db,
  staging: Staging,
  request: ExportRequest,
  counter: (games: number) => () => void,
): Promise<{ summary: ExportSummary; identifiers: Identifier[] }> {
  const { includeTest, leaveOutLive, freeText, spreadsheet, out } = request;
  const data = published(
    await readStudyData(db, { study: await chooseStudy(db, request.study), includeTest, leaveOutLive }),
  );
  const people = data.people.filter(({ consentedAt }) => consentedAt !== null).sort((a, b) => (a.id < b.id ? -1 : 1));
  if (people.length === 0) throw new InputError(whyEmpty(data));
  const identifiers = await readIdentifiers(db, data.name, includeTest ? POOLS : ['live']);
  const catalogue = catalogueOf(data.versions, freeText);
  const redactor = new Redactor(identifiers);
  const job: ExportJob = {
    db,
    data,
    people,
    catalogue,
    freeText,
    redactor,
    staging,
    tables: new TableWriter(staging, data.name, spreadsheet),
  };

  await writeMaterials(staging, data.versions);
  const written = await writePeople(job, freeText)
    .then(() => writeVisits(job))
    .then(() => writeGames(job, counter(data.games.length)))
    .catch(async (error: unknown) => {
      await job.tables.close().catch(() => {});
      throw error;
    });
  const { label, live, test, simulated } = sourceOf({ ...data, people });
  const summary: ExportSummary = {
    ...{ study: data.name, out, freeText, spreadsheet, label, people: { live, test, simulated } },
    leftOut: { withoutConsent: data.people.length - people.length, erased: data.erased, test: data.testPeopleLeftOut },
    rows: await job.tables.close(),
    running: data.games.filter(({ ending }) => ending === null).length,
    ...written,
    redactions: redactor.redactions,
  };
  const tables = tablesIn(catalogue);
  await staging.write('analysis/models.R', rScriptOf(data, catalogue, summary.label));
  await staging.write('codebook.md', codebookOf(data, titleOf(data, summary), tables));
  await staging.write('README.md', readmeOf(data, summary, tables));
  await staging.write('.psychds-ignore', PSYCHDS_IGNORE);
  await staging.write('dataset_description.json', descriptionOf(data, summary, tables));
  return { summary, identifiers };
}

function published(data: StudyData): StudyData {
  const versions = data.versions.map((version) => ({ ...version, study: publishedStudy(version.study) }));
  return { ...data, versions, design: versions[data.versions.indexOf(data.design)] ?? data.design };
}

function whyEmpty({ name, testPeopleLeftOut }: StudyData): string {
  return testPeopleLeftOut > 0
    ? `the study "${name}" has no live data. Add --include-test to export its test data.`
    : `nobody has consented to the study "${name}" yet, so there is nothing to export.`;
}

/** It reads back what is on the disk, so it does not depend on any writer's care. */
async function requireClean(
  staging: Staging,
  identifiers: readonly Identifier[],
  { allow = [] }: ExportRequest,
  onFile: () => void,
): Promise<void> {
  // By text, since a link's parameter may be everyone's.
  const allowed = new Set(identifiers.filter(({ owner }) => allow.includes(owner)).map(keyOf));
  const scanner = new Scanner(identifiers.filter((identifier) => !allowed.has(keyOf(identifier))));
  for (const file of staging.files) {
    const sighting = (await scanner.scan([file])) ?? (await scanner.scanFile(staging.pathOf(file)));
    if (sighting) {
      const { kind, owner } = sighting.identifier;
      const problem = `this would publish the ${kind} of participant ${owner}, so nothing was exported.`;
      const advice = `If it is ordinary text that identifies nobody, run mtom export with --allow ${owner}.`;
      throw new InputError(`${problem} ${advice}`, { file, line: sighting.line });
    }
    onFile();
  }
}
