import { readFileSync } from 'node:fs';
import fc from 'fast-check';
import { expect, test } from 'vitest';
import { CONSOLE_API } from '../../server/console/console-protocol.ts';
import type { ConsoleRoute } from '../../server/console/route.ts';
import { Participant } from '../server/study/participant.ts';
import { servingConsole, signInAsRater } from '../support/console.ts';
import { tinyStudy } from '../support/studies.ts';
import { LONG_GAME, watchBystander } from './bystander.ts';
import { fuzzedDatabase } from './database.ts';
import { mangled, oddText } from './mutations.ts';
import { bodies, fitting, inPath, KnownValues, PATH_SIGNS, sendable, someHeaders } from './requests.ts';
import { PATIENCE, runs } from './runs.ts';
import { expectSound, send } from './wire.ts';

const UPLOADS = [
  readFileSync('tests/fixtures/log-version-1.jsonl', 'utf8').slice(0, 4000),
  'Participant id,Status,Completion code\naaaaaaaaaaaaaaaaaaaaaaaa,APPROVED,C0MPL3TE\n',
];

/** A route shows its schemas only as it uses them. */
function overhearSchemas(route: ConsoleRoute) {
  const schemas = {};
  const { handle } = route;
  route.handle = (request) => {
    const overheard = (part: string) => (schema) => {
      schemas[part] = schema;
      return request[part](schema);
    };
    return handle({ ...request, params: overheard('params'), query: overheard('query'), body: overheard('body') });
  };
  return schemas;
}

function addressesOf({ path }: ConsoleRoute, schemas, known: KnownValues) {
  const key = path.includes('/games/') ? 'gameId' : path.includes('/people/') ? 'participantId' : 'id';
  const ids = fc.constantFrom(...known.fitting(key, {}).slice(0, 5));
  return fc.tuple(fitting(schemas.params, known), ids, fitting(schemas.query, known)).map(([params, id, query]) => {
    const filled = path.replace(/:(\w+)/g, (_, name) => inPath(name === 'id' ? id : (params[name] ?? 0)));
    const pairs = Object.entries({ pool: 'test', ...query }).map(([name, value]) => `${name}=${inPath(value)}`);
    return `${filled}?${pairs.join('&')}`;
  });
}

/** Requests that fit the route as far as it is known, and the same with something wrong. */
function requestsTo(route: ConsoleRoute, schemas, known: KnownValues) {
  const { method, isUpload } = route;
  const path = addressesOf(route, schemas, known);
  const valid = fitting(schemas.body, known);
  const upload = fc.constant(UPLOADS[route.path.includes('/replay/') ? 0 : 1]);
  const type = { 'Content-Type': isUpload ? 'application/octet-stream' : 'application/json' };
  const fit = { method: fc.constant(method), path, headers: fc.constant(type) };
  const body = isUpload ? upload : valid.map((value) => JSON.stringify(value));
  const oddPath = fc.oneof(
    fc.tuple(path, oddText).map(([one, text]) => one.replace(/[\da-f]{12,}|(?<==)[^=]*$/, () => inPath(text))),
    path.chain((one) => mangled(one, PATH_SIGNS)).map(sendable),
  );
  const oddBody = isUpload ? upload.chain((text) => mangled(text, [...',"\n{}'])) : bodies(valid);
  return {
    fit: fc.record({ ...fit, body }),
    odd: fc.record({
      ...fit,
      path: fc.oneof(path, path, oddPath),
      body: oddBody,
      headers: someHeaders.map((odd) => ({ ...type, ...odd })),
    }),
  };
}

test("the console's routes take or refuse anything, and a bystander's game goes on", PATIENCE, async () => {
  const endless = { communication: { levels: { none: { game: { rules: LONG_GAME } } } } };
  const server = await servingConsole(tinyStudy({ factors: endless, game: { rules: { gameTicks: 5 } } }), {
    databaseUrl: await fuzzedDatabase(),
    proxies: 1,
  });
  const people = await Promise.all([1, 2, 3, 4].map(() => new Participant(server).reach('game')));
  const rows = await server.rows('participants');
  const tickets = await Promise.all(people.map((person) => person.ticket()));
  const bystander = people[tickets.findIndex(({ setup }) => setup.rules.gameTicks === LONG_GAME.gameTicks)];
  const expectUndisturbed = watchBystander(server, await bystander.startGame());
  const others = people.filter((person) => person !== bystander);
  await Promise.all(others.map((person) => person.reach('exit')));

  // The console may end anyone's game, so it is not told the bystander's id.
  const known = new KnownValues();
  const spared = rows.find(({ groupId }) => groupId === 'none').id;
  const played = (await server.rows('games')).filter(({ participantId }) => participantId !== spared);
  known.learn(played.map(({ id, participantId }) => ({ gameId: id, participantId })));
  known.learn({
    id: spared.replace(/./g, '0'),
    text: 'A note',
    reason: 'A reason',
    group: ['bi', 'human'],
    groupId: 'bi',
    language: 'en',
    names: 'a\nb',
    platformId: 'a'.repeat(24),
  });

  const routes = server.study.consoleRoutes;
  const accepting = new Set();
  for (const [index, route] of routes.entries()) {
    const schemas = overhearSchemas(route);
    const { cookie } = route.access === 'rater' ? await signInAsRater(server) : server.api;
    async function attempt(request, isSignedIn = true): Promise<void> {
      const headers = { ...(isSignedIn && { Cookie: cookie }), ...request.headers };
      const answer = await send(server.url, { ...request, headers });
      expectSound(answer);
      if (answer.status >= 400 || !request.path.startsWith(CONSOLE_API)) return;
      expect(isSignedIn).toBe(true);
      accepting.add(route);
      if (answer.headers['content-type']?.startsWith('application/json;'))
        known.learn(JSON.parse(answer.text.replaceAll(spared, 'spared')));
    }
    const seed = runs(1).seed + index;
    // Each of these can bring one more schema to light.
    for (const round of route.method === 'POST' ? [0, 1, 2] : [0, 1])
      await attempt(fc.sample(requestsTo(route, schemas, known).fit, { seed: seed + round, numRuns: 1 })[0]);
    const sessions = fc.constantFrom(true, true, true, true, false);
    const property = fc.asyncProperty(requestsTo(route, schemas, known).odd, sessions, attempt);
    await fc.assert(property, { ...runs(3), seed, unbiased: true });
  }
  expect(accepting.size).toBeGreaterThan(routes.length / 2);
  await expectUndisturbed(/^(Intake|Mode)/);
});
