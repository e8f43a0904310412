import { resolve } from 'node:path';
import type { LoadedStudy } from '../experiments/design/load-study.ts';
import { mindNamesIn } from '../experiments/design/plan.ts';
import type { Study } from '../experiments/design/study.ts';
import { adaptersOf, isLocalAddress, linkToPaste } from '../experiments/flow/platforms.ts';
import { describeStore, type StoreLocation } from '../experiments/store/location.ts';
import { CONSOLE_PAGE } from '../server/console/console-protocol.ts';
import { PASSWORD_VARIABLE, type PasswordChoice } from '../server/console/password.ts';
import type { RunningStudy } from '../server/start-server.ts';
import { codeWords } from './code-words.ts';
import type { StudyMinds } from './mind-options.ts';

const SHOWN_HASH_DIGITS = 12;

interface Choices {
  readonly location: StoreLocation;
  readonly publicUrl?: string;
  readonly password: PasswordChoice;
}

/** What `serve` says once a study is up. `written` is the study as its file has it. */
export function studyBanner(
  server: RunningStudy,
  written: LoadedStudy,
  { loaded, intended, llm }: StudyMinds,
  { location, publicUrl, password }: Choices,
): string[] {
  const { study, hash } = loaded;
  const { version, isNew, pool } = server.study;
  const address = publicUrl ?? server.url;
  const change =
    isNew && version > 1
      ? `. It is new: the study differs from version ${version - 1}, which those who began it keep.`
      : '';
  const stated = mindsOf({ ...intended, ...written.study });
  const mind = `${mindsOf(study)}${llm ? `, with the model ${llm.source.model}` : ''}`;
  const isLocal = isLocalAddress(address);
  return [
    `Study: ${study.name}, version ${version} (${hash.slice(0, SHOWN_HASH_DIGITS)})${change}`,
    pool === 'live'
      ? 'Mode: LIVE. Arrivals are real data, after a restart too, until you serve with --test.'
      : 'Mode: TEST. Arrivals are test data until you serve with --live.',
    `Mind: ${mind}${stated === mindsOf(study) ? '' : `, in place of the study's ${stated}`}`,
    ...Object.entries(study.code ?? {}).map(([name, files]) => `Your own: ${codeWords(name, files)}`),
    `Data: ${location.databaseUrl ? describeStore(location) : resolve(location.dataFolder)}`,
    ...(server.cluster ? [describeProcess(server.cluster)] : []),
    ...(publicUrl ? [`Listening at ${server.url}`] : []),
    ...(pool === 'test' ? [`Try it at ${address}/`] : []),
    ...adaptersOf(study).map((adapter) => `${adapter.label}: ${linkToPaste(adapter, address)}`),
    ...(isLocal
      ? ['These links work only on this computer. Give the address that participants use with --public-url.']
      : []),
    `Console: ${address}${CONSOLE_PAGE}`,
    `Password: ${describePassword(server.study.newPassword, password)}`,
  ];
}

function mindsOf(study: Study): string {
  const withBase = (name: string): string => (study.modelMinds?.includes(name) ? `${name} on llm` : name);
  return mindNamesIn(study).map(withBase).join(' and ') || 'none';
}

function describeProcess({ address, others }: NonNullable<RunningStudy['cluster']>): string {
  return `Processes: ${others + 1} now, through Redis. The others reach this one at ${address}.`;
}

function describePassword(made: string | null, { given }: PasswordChoice): string {
  if (made) return `${made} (shown only this once, so keep it)`;
  return given
    ? `the one in ${PASSWORD_VARIABLE}`
    : 'the one shown at the first start. If it is lost, add --new-password.';
}
