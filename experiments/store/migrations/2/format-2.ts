// It only adds tables, so readers take format 1 as it is: see `holdsTable`.
import type { Schema } from '../columns.ts';
import { interviewTables } from './interview-tables.ts';
import { teamTables } from './team-tables.ts';

export async function toFormat2(schema: Schema): Promise<void> {
  await interviewTables(schema);
  await teamTables(schema);
}
