// For a signed-in browser page, see `openConsole` in tests/browser/console-tab.ts.
import { cpSync, existsSync, mkdtempSync, readFileSync, renameSync, rmSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { inject } from 'vitest';
import type { LoadedStudy } from '../../experiments/design/load-study.ts';
import { CONSOLE_ROUTES, type Credentials } from '../../server/console/console-protocol.ts';
import { RATER_SEATS, REVIEW_ROUTES } from '../../server/console/review-protocol.ts';
import { rehearse } from '../../server/rehearsal/rehearse.ts';
import { temporaryFolder } from '../server/serving.ts';
import { servingStudy } from '../server/study/serving-study.ts';
import { shortStudy, tinyStudy } from './studies.ts';

export const PASSWORD = 'seven-green-pans-alight';
export const SIMULATED = 10;

export type ConsoleServer = Awaited<ReturnType<typeof servingConsole>>;
export type ConsoleClient = ReturnType<typeof clientOf>;

/** `get` and `post` give the JSON, and throw `STATUS: message` on a refusal. `fetch` gives the response as it is. */
export function clientOf(url: string, cookie = '') {
  function request(path: string, body?: object, headers: Record<string, string> = {}) {
    const isFile = body instanceof Uint8Array;
    const type = body && { 'Content-Type': isFile ? 'application/octet-stream' : 'application/json' };
    const post = body && { method: 'POST', body: isFile ? body : JSON.stringify(body) };
    return fetch(url + path, { ...post, headers: { ...type, ...(cookie && { Cookie: cookie }), ...headers } });
  }
  async function json(path: string, body?: object) {
    const response = await request(path, body);
    const answer = await response.json();
    if (!response.ok) throw new Error(`${response.status}: ${answer.message}`);
    return answer;
  }
  return {
    cookie,
    fetch: request,
    get: (path: string) => json(path),
    post: (path: string, body = {}) => json(path, body),
  };
}

/** As the experimenter, or with `{ raterSecret }` as a rater. */
export async function signIn(url: string, credentials: Credentials = { password: PASSWORD }) {
  const response = await clientOf(url).fetch(CONSOLE_ROUTES.signIn, credentials);
  if (!response.ok) throw new Error(`${response.status}: ${(await response.json()).message}`);
  return clientOf(url, response.headers.getSetCookie()[0].split(';')[0]);
}

/** A served study for one test, with `api` signed in as the experimenter. */
export async function servingConsole(
  loaded: LoadedStudy = tinyStudy(),
  settings: Parameters<typeof servingStudy>[1] = {},
) {
  const server = await servingStudy(loaded, { password: { given: PASSWORD }, ...settings });
  return { ...server, api: await signIn(server.url) };
}

/** The same on a copy of `simulatedData`: `shortStudy()`, with ten simulated participants in the test pool. */
export async function servingSimulated(settings: Parameters<typeof servingStudy>[1] = {}) {
  return servingConsole(shortStudy(), { dataFolder: await simulatedData(), ...settings });
}

/** A data folder of this test's own. Call it before serving, since a process runs one server at a time. */
export async function simulatedData(): Promise<string> {
  return (await simulatedRun()).dataFolder;
}

/** The same, and the report of the rehearsal that made it. */
export async function simulatedRun() {
  const [folder, dataFolder] = [await rehearsedOnce(), temporaryFolder()];
  cpSync(join(folder, 'data'), dataFolder, { recursive: true });
  return { dataFolder, report: JSON.parse(readFileSync(join(folder, 'report.json'), 'utf8')) };
}

/** The first test of a run that needs the data makes it. */
async function rehearsedOnce(): Promise<string> {
  const folder = join(inject('runFolder'), 'simulated');
  if (existsSync(folder)) return folder;
  const draft = mkdtempSync(`${folder}-`);
  const dataFolder = join(draft, 'data');
  const report = await rehearse({ loaded: shortStudy(), participants: SIMULATED, minds: {}, isFast: true, dataFolder });
  if (report.problems.length > 0) throw new Error(report.problems.join('\n'));
  writeFileSync(join(draft, 'report.json'), JSON.stringify(report));
  try {
    renameSync(draft, folder);
  } catch {
    // Another test file was quicker.
    rmSync(draft, { recursive: true });
  }
  return folder;
}

/** Makes the test pool's first rater a link, which ends their earlier one. */
export async function raterLink({ api }: { api: ConsoleClient }): Promise<string> {
  return (await api.post(`${REVIEW_ROUTES.link(RATER_SEATS[0])}?pool=test`)).url;
}

export async function signInAsRater(server: { url: string; api: ConsoleClient }) {
  return signIn(server.url, { raterSecret: new URL(await raterLink(server)).hash.slice(1) });
}
