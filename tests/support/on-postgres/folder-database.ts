import { existsSync, mkdirSync, readFileSync, writeFileSync } from 'node:fs';
import { join, resolve } from 'node:path';
import { databaseIn, type StoreLocation } from '../../../experiments/store/location.ts';
import { freshDatabase } from '../postgres.ts';

const noteIn = (folder: string) => join(folder, 'postgres.json');
const noteOf = (folder: string) => existsSync(noteIn(folder)) && JSON.parse(readFileSync(noteIn(folder), 'utf8'));

/** With the database that the folder has been given, if any. */
export function redirected<Location extends StoreLocation>(location: Location): Location {
  return { ...location, databaseUrl: location.databaseUrl ?? noteOf(location.dataFolder)?.url };
}

/** A copy of a folder gets a copy of its database. A folder with an embedded one, such as a fixture, keeps that. */
export async function giveDatabase({ dataFolder, databaseUrl }: StoreLocation, mayCreate: boolean) {
  const note = noteOf(dataFolder);
  const folder = resolve(dataFolder);
  if (databaseUrl || existsSync(databaseIn(folder)) || note?.folder === folder || !(note || mayCreate)) return;
  const url = await freshDatabase(note ? `template ${new URL(note.url).pathname.slice(1)}` : '');
  mkdirSync(folder, { recursive: true });
  writeFileSync(noteIn(folder), JSON.stringify({ folder, url }));
}
