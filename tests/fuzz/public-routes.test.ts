import { readdirSync } from 'node:fs';
import fc from 'fast-check';
import { expect, test } from 'vitest';
import { CONSOLE_ROUTES } from '../../server/console/console-protocol.ts';
import { ROUTES } from '../../server/protocol.ts';
import { STUDY_ROUTES } from '../../server/study-protocol.ts';
import { serve } from '../server/serving.ts';
import { anAnswerTo, GOOD_DEVICE, Participant, prolificLink } from '../server/study/participant.ts';
import { newTicket, play } from '../server/visitor.ts';
import { servingConsole } from '../support/console.ts';
import { tinyStudy } from '../support/studies.ts';
import { LONG_GAME, watchBystander } from './bystander.ts';
import { fuzzedDatabase } from './database.ts';
import { mangled, mutation, oddText } from './mutations.ts';
import { bodies, oddHeader, PATH_SIGNS, sendable, someHeaders } from './requests.ts';
import { PATIENCE, runs } from './runs.ts';
import { expectSound, send } from './wire.ts';

const JSON_TYPE = { 'Content-Type': 'application/json' };
const UNLIMITED = { burst: 1e9, perMinute: 1e9 };
const METHODS = ['GET', 'GET', 'GET', 'POST', 'POST', 'HEAD', 'PUT', 'OPTIONS'];

/** Any method on these paths, on the files', and on what is nearly one of them. */
function fuzzAddresses(url: string, routes: string[], body: object) {
  const asset = `/assets/${readdirSync('dist/public/assets').find((name) => name.endsWith('.css'))}`;
  const paths = ['/', '/health', '/icon.svg', '/assets', asset, asset, '/console', '/console/assets/x.js', ...routes];
  const path = fc.constantFrom(...paths).chain((one) => fc.oneof(fc.constant(one), mangled(one, PATH_SIGNS)));
  const requests = fc.record({
    method: fc.constantFrom(...METHODS),
    path: path.map(sendable),
    headers: fc.array(oddHeader, { maxLength: 2 }).map((odd) => Object.assign({ ...JSON_TYPE }, ...odd)),
    body: bodies(fc.constant(body)),
  });
  const property = fc.asyncProperty(requests, async (request) => expectSound(await send(url, request), request.method));
  return fc.assert(property, runs(80));
}

test("the demo's routes take or refuse anything, and a bystander's game goes on", PATIENCE, async () => {
  const server = await serve({
    proxies: 1,
    rules: LONG_GAME,
    limits: { gameBurst: 1e9, maxGames: 1e6, firstJoinMs: 5000 },
  });
  const expectUndisturbed = watchBystander(server, await play(server.url));
  const valid = {
    [ROUTES.demoGames]: { layout: 'counter-circuit', tom: true, communication: 'bi' },
    [ROUTES.rejoin]: { token: (await newTicket(server.url)).token },
  };
  for (const path of Object.values(ROUTES)) {
    const property = fc.asyncProperty(bodies(fc.constant(valid[path] ?? {})), someHeaders, async (body, odd) => {
      expectSound(await send(server.url, { method: 'POST', path, body, headers: { ...JSON_TYPE, ...odd } }));
    });
    await fc.assert(property, runs(15));
  }
  await fuzzAddresses(server.url, Object.values(ROUTES), {});
  await expectUndisturbed();
});

const QUESTIONS = [
  { type: 'text', id: 'text', text: 'Well?' },
  { type: 'number', id: 'number', text: 'Age?' },
  { type: 'likert', id: 'likert', text: 'Fine?', scale: 'agreement' },
  { type: 'choice', id: 'one', text: 'Which?', options: { a: 'A', b: 'B' } },
  { type: 'choice', id: 'many', text: 'Which?', options: { a: 'A', b: 'B' }, multiple: true },
  { type: 'ranking', id: 'ranking', text: 'Order?', options: { a: 'A', b: 'B' } },
];
const TIMELINE = [
  { type: 'consent', id: 'consent', title: 'Consent', body: 'We record your answers.' },
  { type: 'questionnaire', id: 'form', title: 'About you', questions: QUESTIONS },
  { type: 'repeat', times: 1, conditions: 'blocked', steps: [{ type: 'game', id: 'game', title: 'Cook' }] },
];

/** What this person's page could send now. A route that is not listed gets their screen. */
function validBody(route: string, { sight: { screen, view }, browser, query }: Participant, pick: number) {
  const answers = view.questions?.map(anAnswerTo);
  const question = pick % QUESTIONS.length;
  const fields = { device: { device: GOOD_DEVICE }, language: { language: 'en' }, consent: { agrees: true } };
  const known = {
    arrive: { query, browser, languages: ['en'] },
    pulse: { isActive: true },
    answer: { screen, question, value: answers?.[question] ?? 1 },
    submit: { screen, answers, ...fields[view.type] },
    stop: { erase: pick % 2 === 0 },
  };
  return JSON.parse(JSON.stringify(known[route] ?? { screen }));
}

test("a study's routes take or refuse anything, and a bystander's game goes on", PATIENCE, async () => {
  const study = tinyStudy({
    game: { rules: LONG_GAME },
    timeline: TIMELINE,
    intake: { target: 5000, maxActive: 2000 },
  });
  const rates = { arrivals: UNLIMITED, requests: UNLIMITED };
  const server = await servingConsole(study, {
    rates,
    databaseUrl: await fuzzedDatabase(),
    proxies: 1,
    limits: { maxGames: 1e6, firstJoinMs: 5000 },
  });
  const expectUndisturbed = watchBystander(server, await (await new Participant(server).reach('game')).startGame());
  const post = (path, body, headers = {}) =>
    send(server.url, { method: 'POST', path, body, headers: { ...JSON_TYPE, ...headers } });

  const routes = fc.constantFrom(...Object.keys(STUDY_ROUTES), 'answer', 'answer', 'submit', 'submit');
  const step = fc.tuple(routes, fc.nat(), fc.option(mutation, { freq: 4 }), someHeaders);
  const screens = fc.constantFrom('device', 'language', 'consent', 'questionnaire', 'questionnaire', 'game');
  const visit = fc.asyncProperty(screens, fc.array(step, { minLength: 10, maxLength: 10 }), async (screen, steps) => {
    const person = await new Participant(server).reach(screen);
    for (const [route, pick, mutate, odd] of steps) {
      const valid = validBody(route, person, pick);
      const headers = { Authorization: `Bearer ${person.tab}`, ...odd };
      const answer = await post(STUDY_ROUTES[route], JSON.stringify(mutate ? mutate(valid) : valid), headers);
      expectSound(answer);
      const reply = JSON.parse(answer.text);
      if (reply.view) Object.assign(person, { sight: reply, tab: reply.tab ?? person.tab });
    }
    // Whatever was sent, their link still leads somewhere. Leaving frees their slot.
    if ((await person.arrive()).tab) await person.stop();
  });
  await fc.assert(visit, runs(6));

  const typist = await new Participant(server).reach('questionnaire');
  const typing = fc.asyncProperty(oddText, async (value) => {
    const body = JSON.stringify({ screen: typist.sight.screen, question: 0, value });
    expectSound(await post(STUDY_ROUTES.answer, body, { Authorization: `Bearer ${typist.tab}` }));
  });
  await fc.assert(typing, runs(20));

  const links = [prolificLink('a'.repeat(24)), '?preview=abc', '?invitation=abc', '?workerId=A1&assignmentId=3', ''];
  const query = fc.constantFrom(...links).chain((link) => mangled(link, PATH_SIGNS));
  const arrival = fc.record({ query, browser: fc.constant('b'.repeat(32)), languages: fc.array(oddText) });
  const arriving = fc.asyncProperty(bodies(arrival), async (body) =>
    expectSound(await post(STUDY_ROUTES.arrive, body)),
  );
  await fc.assert(arriving, runs(30));

  const paths = [...Object.values(STUDY_ROUTES), ROUTES.rejoin, ...Array(3).fill(CONSOLE_ROUTES.signIn)];
  await fuzzAddresses(server.url, paths, { raterSecret: 'made-up' });
  await expectUndisturbed(/^Someone came/);
  expect(Object.keys(Object.prototype)).toEqual([]);
});
