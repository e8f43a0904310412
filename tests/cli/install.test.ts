import { execFile, spawn } from 'node:child_process';
import { once } from 'node:events';
import { cpSync, existsSync, mkdirSync, mkdtempSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { createRequire } from 'node:module';
import { tmpdir } from 'node:os';
import { dirname, join } from 'node:path';
import { promisify } from 'node:util';
import { unzipSync } from 'fflate';
import { afterAll, beforeAll, expect, onTestFinished, test } from 'vitest';
import { packageFile } from '../../experiments/package-files.ts';
import { DATA_ROUTES } from '../../server/console/data-protocol.ts';
import { until } from '../server/serving.ts';
import { Participant } from '../server/study/participant.ts';
import { PASSWORD, signIn } from '../support/console.ts';
import { tinyStudyText } from '../support/studies.ts';

const MAX_TARBALL_BYTES = 5 * 2 ** 20;

const run = promisify(execFile);
const readJson = (file) => JSON.parse(readFileSync(packageFile(file), 'utf8'));
const manifest = readJson('package.json');

// Version managers install under hidden folders, and people's names have spaces in them.
const root = mkdtempSync(join(tmpdir(), '.mtom install-'));
const home = join(root, 'user');
const bin = join(home, 'node_modules', '.bin', 'mtom');
// At low priority, the tests that run beside this one could starve the export.
const KEEP_PRIORITY = `import os from 'node:os'; import { syncBuiltinESMExports } from 'node:module';
  os.setPriority = () => {}; syncBuiltinESMExports();`;
const env = {
  PATH: dirname(process.execPath),
  MTOM_CONSOLE_PASSWORD: PASSWORD,
  NODE_OPTIONS: `--import=data:text/javascript,${encodeURIComponent(KEEP_PRIORITY)}`,
};
let tarball: { filename: string; size: number; files: { path: string }[] };

/** Packs a copy with no `prepare` script, which would rebuild the dist/ that other tests are running. */
async function pack() {
  const copy = join(root, 'package');
  for (const entry of [...manifest.files.filter((pattern) => !pattern.startsWith('!')), 'README.md', 'LICENSE']) {
    cpSync(packageFile(entry), join(copy, entry), { recursive: true });
  }
  const scripts = { ...manifest.scripts, prepare: undefined };
  writeFileSync(join(copy, 'package.json'), JSON.stringify({ ...manifest, scripts }));
  const { stdout } = await run('npm', ['pack', '--json', '--pack-destination', root], { cwd: copy });
  return Object.values(JSON.parse(stdout))[0];
}

/** npm is offered the locked versions, which `npm ci` has left in its cache. It keeps those that the package needs. */
async function install(file: string) {
  const lock = readJson('package-lock.json');
  const packages = Object.fromEntries(Object.entries(lock.packages).filter(([, { dev }]) => !dev));
  mkdirSync(home);
  writeFileSync(join(home, 'package.json'), '{}');
  writeFileSync(join(home, 'package-lock.json'), JSON.stringify({ ...lock, packages: { ...packages, '': {} } }));
  await run('npm', ['install', '--omit=dev', '--prefer-offline', '--no-audit', '--no-fund', file], { cwd: home });
}

beforeAll(async () => {
  tarball = await pack();
  await install(join(root, tarball.filename));
}, 300_000);
afterAll(() => rmSync(root, { recursive: true, force: true }));

async function serve(...args: string[]) {
  const child = spawn(bin, ['serve', ...args, '--port', '0'], { cwd: home, env });
  const exited = once(child, 'close');
  let output = '';
  for (const stream of [child.stdout, child.stderr]) stream.on('data', (bytes) => (output += bytes));
  onTestFinished(async () => {
    child.kill();
    expect(await exited, output).toEqual([0, null]);
  });
  await until(() => output.includes('Ctrl-C') || child.exitCode !== null);
  return /http:\/\/127\.0\.0\.1:\d+/.exec(output)?.[0] ?? expect.fail(output);
}

/** Fetches a page and every script and style that it leads to, and gives their paths. */
async function crawl(page: string, headers = {}) {
  const urls = new Set([page]);
  for (const url of urls) {
    const response = await fetch(url, { headers });
    expect(response.status, url).toBe(200);
    for (const [, link] of (await response.text()).matchAll(/["`](\.?\/[\w/.-]+-[\w-]{8}\.(?:js|css))["`]/g)) {
      urls.add(new URL(link, url).href);
    }
  }
  return [...urls].map((url) => new URL(url).pathname);
}

test('the tarball holds the product and its manual, and none of the sources, tests or tools', () => {
  const paths = tarball.files.map(({ path }) => path);
  expect(paths).toEqual(expect.arrayContaining(['dist/cli/main.js', 'deploy/nginx-site.conf', 'docs/study-files.md']));
  expect(paths).toEqual(expect.arrayContaining([manifest.types, 'examples/agent.ts', 'python/pyproject.toml']));
  const product = paths.filter((path) => !/^dist\/types\/.*\.d\.ts$|^examples\/[\w-]+\.ts$/.test(path));
  expect(product.filter((path) => /\.(ts|tsx|map|db|tgz|pyc)$|(^|\/)(tests\/|\.env$)/.test(path))).toEqual([]);
  expect(tarball.size).toBeLessThan(MAX_TARBALL_BYTES);
  const tools = ['typescript', 'vite', 'tsx', 'phaser', 'preact'];
  expect(tools.filter((name) => existsSync(join(home, 'node_modules', name)))).toEqual([]);
});

test('the installed command validates, in worker threads', async () => {
  const { stdout } = await run(bin, 'validate --games 2 --jobs 2 --json'.split(' '), { cwd: home, env });
  const { arms } = JSON.parse(stdout);
  expect(arms.map(({ name, scores }) => [name, scores.length])).toEqual([
    ['rules', 2],
    ['no-tom', 2],
    ['tom', 2],
  ]);
  expect(Math.min(...arms.map(({ mean }) => mean))).toBeGreaterThan(100);
});

test('the installed command serves the demo, with the kitchen that its page loads later', async () => {
  const url = await serve();
  expect(await crawl(url)).toContainEqual(expect.stringMatching(/^\/assets\/stage-.*\.js$/));
  const { layouts } = await (await fetch(`${url}/api/demo`)).json();
  expect(layouts.map(({ name }) => name)).toContain('counter-circuit');
});

test('the installed command serves a study, whose console exports what a participant did', async () => {
  writeFileSync(join(home, 'tiny.yaml'), tinyStudyText());
  const url = await serve('tiny.yaml', '--mind', 'builtin');
  expect(await crawl(url)).toContainEqual(expect.stringMatching(/^\/assets\/participant-.*\.js$/));
  const person = await new Participant({ url }).reach('game');
  await person.next();

  const api = await signIn(url);
  expect(await crawl(`${url}/console`, { Cookie: api.cookie })).toContainEqual(
    expect.stringMatching(/console-.*\.js$/),
  );
  await api.post(`${DATA_ROUTES.jobs}?pool=test`, { kind: 'dataset' });
  const job = await until(async () => (await api.get(DATA_ROUTES.jobs)).jobs.find(({ state }) => state !== 'running'));
  expect(job).toMatchObject({ state: 'ready' });
  const zip = unzipSync(new Uint8Array(await (await api.fetch(DATA_ROUTES.file(job.id))).arrayBuffer()));
  expect(Object.keys(zip).filter((name) => /\.jsonl/.test(name))).toHaveLength(1);
});

test('the installed command runs the examples in worker threads, from a folder that cannot see the package', async () => {
  const elsewhere = join(root, 'elsewhere');
  cpSync(join(home, 'node_modules/mtom-kitchen/examples'), elsewhere, { recursive: true });
  const line = 'match --players ./agent.ts,tom --mind ./theory-of-mind.ts --games 2 --jobs 2 --out logs --json';
  const result = JSON.parse((await run(bin, line.split(' '), { cwd: elsewhere, env })).stdout);
  expect(result).toMatchObject({ players: ['./agent.ts', 'tom'], mind: './theory-of-mind.ts', flagged: 0 });
  expect(Math.min(...result.scores)).toBeGreaterThan(150);
  expect(readFileSync(join(elsewhere, 'logs/seed-2.jsonl'), 'utf8')).toContain('"kind":"./theory-of-mind.ts"');
});

test("a user's strict project compiles against the installed types, and runs the manual's scripts", async () => {
  const project = join(home, 'project');
  cpSync(join(home, 'node_modules/mtom-kitchen/examples'), project, { recursive: true });
  const scripts = [...readFileSync(packageFile('docs/api.md'), 'utf8').matchAll(/```ts\n(.*?)```/gs)];
  for (const [index, [, code]] of scripts.entries()) writeFileSync(join(project, `script-${index}.ts`), code);
  const misuse = `import type { Answer, Macro } from 'mtom-kitchen';
    // @ts-expect-error
    export const macro: Macro = { macro: 'prepare', item: 'soup' };
    // @ts-expect-error
    export const both: Answer = { action: 'up', macro };`;
  writeFileSync(join(project, 'misuse.ts'), misuse);
  writeFileSync(join(project, 'package.json'), '{"type": "module"}');
  const compilerOptions = { strict: true, module: 'nodenext', target: 'es2022', types: [], skipLibCheck: false };
  writeFileSync(join(project, 'tsconfig.json'), JSON.stringify({ compilerOptions }));
  const node = (...args) => run(process.execPath, args, { cwd: project, env }).catch((error) => error);
  expect(await node(packageFile('node_modules/typescript/bin/tsc'))).toEqual({ stdout: '', stderr: '' });
  expect(await node('script-0.js')).toEqual({ stdout: '100\n', stderr: '' });
  expect(await node('script-1.js')).toEqual({ stdout: expect.stringMatching(/^\d+(\.5)?\n$/), stderr: '' });
});

test("the package's other files can still be reached by name", () => {
  const { resolve } = createRequire(join(home, 'package.json'));
  for (const file of ['package.json', 'dist/study.schema.json', 'layouts/counter-circuit.txt', manifest.bin.mtom]) {
    expect(existsSync(resolve(`mtom-kitchen/${file}`)), file).toBe(true);
  }
});
