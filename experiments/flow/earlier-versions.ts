import { isDeepStrictEqual } from 'node:util';
import type { MindSource } from '../../agent/mind/mind.ts';
import { mindsUsedBy, ownCodeIn } from '../design/plan.ts';
import type { Study } from '../design/study.ts';
import type { Db } from '../store/store.ts';

export async function everyVersion(db: Db, name: string): Promise<Map<number, Study>> {
  const rows = await db.selectFrom('studyVersions').select(['version', 'content']).where('study', '=', name).execute();
  return new Map(rows.map(({ version, content }) => [version, JSON.parse(content) as Study]));
}

/** People under way keep their version, but a server has only one model, and only the code that it was started with. */
export async function versionWarnings(
  db: Db,
  served: Study,
  versions: ReadonlyMap<number, Study>,
  llm: MindSource | undefined,
  now: number,
): Promise<string[]> {
  const underWay = await db
    .selectFrom('participants')
    .select((row) => ['version', row.fn.countAll().as('count')])
    .where('study', '=', served.name)
    .where('stage', '<>', 'ended')
    .where('leaseUntil', '>', now)
    .groupBy('version')
    .execute();
  return underWay.flatMap(({ version, count }) => {
    const study = versions.get(version);
    const who = `${count} ${Number(count) === 1 ? 'person is' : 'people are'} in the middle of version ${version}`;
    return study ? [...modelFates(study, llm), ...codeFates(study, served)].map((fate) => `${who}, ${fate}`) : [];
  });
}

function modelFates(study: Study, llm: MindSource | undefined): string[] {
  if (!mindsUsedBy(study).includes('llm') || (llm && llm.model === study.model.name)) return [];
  const fate = llm ? `will use ${llm.model}` : 'will end as technical problems, since this server has no model';
  return [`which uses the model ${study.model.name}. Their next games ${fate}.`];
}

function codeFates(study: Study, served: Study): string[] {
  const { players, minds } = ownCodeIn(study);
  return [...players, ...minds].flatMap((name) => {
    const present = served.code?.[name];
    if (present && isDeepStrictEqual(present, study.code?.[name])) return [];
    const fate = present
      ? 'will use its files as they are now, which differ'
      : 'with it will end as technical problems, since this server runs only what its own study file names';
    return `which uses ${JSON.stringify(name)}. Their next games ${fate}.`;
  });
}
