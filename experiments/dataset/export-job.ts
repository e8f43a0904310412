import type { PersonData, StudyData } from '../analysis/study-data.ts';
import type { Db } from '../store/store.ts';
import type { Redactor } from './redactor.ts';
import type { Staging } from './staging.ts';
import type { TableWriter } from './table-writer.ts';
import type { Catalogue } from './tables/catalogue.ts';

/** What the parts of one export share. */
export interface ExportJob {
  /** One snapshot. */
  readonly db: Db;
  /** Its studies are already free of secrets. */
  readonly data: StudyData;
  /** Those who consented, by pseudonym: the order of arrival could be matched to a platform's records. */
  readonly people: readonly PersonData[];
  readonly catalogue: Catalogue;
  readonly freeText: boolean;
  readonly redactor: Redactor;
  readonly staging: Staging;
  readonly tables: TableWriter;
}

export interface LogProblem {
  readonly game: string;
  readonly participant: string;
  readonly problem: string;
}

export interface Redaction {
  readonly participant: string;
  readonly table: string;
  /** `step.question`, or the column. */
  readonly place: string;
  readonly count: number;
}

export interface ExportSummary {
  readonly study: string;
  readonly out: string;
  readonly freeText: boolean;
  readonly spreadsheet: boolean;
  /** Those in the dataset. The simulated are part of `test`. */
  readonly people: { readonly live: number; readonly test: number; readonly simulated: number };
  /** Says that the data is test data or simulated. Null for live data alone. */
  readonly label: string | null;
  /** People of whom the dataset holds only this count. */
  readonly leftOut: { readonly withoutConsent: number; readonly erased: number; readonly test: number };
  /** By table. */
  readonly rows: Readonly<Record<string, number>>;
  readonly logs: number;
  /** Games that had not ended. */
  readonly running: number;
  readonly damagedLogs: readonly LogProblem[];
  readonly redactions: readonly Redaction[];
}
