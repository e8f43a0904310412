import { writeFileSync } from 'node:fs';
import { expect, test } from 'vitest';
import { chooseLocation, databaseIn, describeStore } from '../../../experiments/store/location.ts';
import { newFolder } from './stores.ts';

const DATABASE_URL = 'postgres://lab:hunter2@127.0.0.1:5432/study?sslmode=verify-full&password=hunter2';

function choice(env, { hasEmbedded = false, isDataGiven = false } = {}) {
  const data = newFolder();
  if (hasEmbedded) writeFileSync(databaseIn(data), '');
  const notices = [];
  const { databaseUrl } = chooseLocation({ data, isDataGiven }, env, (notice) => notices.push(notice));
  return [databaseUrl, ...notices];
}

test('DATABASE_URL is used, unless --data names a folder that holds a database', () => {
  const both = { hasEmbedded: true, isDataGiven: true };
  expect(choice({ DATABASE_URL: ' ' })).toEqual([undefined]);
  expect(choice({ DATABASE_URL }, { isDataGiven: true })).toEqual([DATABASE_URL]);
  expect(choice({ DATABASE_URL }, { hasEmbedded: true })).toEqual([DATABASE_URL, expect.stringContaining('not used')]);
  expect(choice({ DATABASE_URL }, both)).toEqual([undefined, expect.stringContaining('DATABASE_URL is ignored')]);
  expect(() => choice({ DATABASE_URL, REDIS_URL: 'redis://127.0.0.1' }, both)).toThrow('cannot share');
});

test('a store is named without its password', () => {
  expect(describeStore({ dataFolder: 'data', databaseUrl: DATABASE_URL })).toBe('postgres://lab@127.0.0.1:5432/study');
});

test.each([
  'mysql://lab:hunter2@127.0.0.1/study',
  'lab:hunter2@127.0.0.1/study',
  'postgres://lab:12/hunter2@127.0.0.1/study',
  'postgres://lab:hunter#2@127.0.0.1/study',
])('%s is refused, and not repeated', (url) => {
  expect(() => choice({ DATABASE_URL: url })).toThrow(/^DATABASE_URL must look like(?!.*hunter)/);
});
