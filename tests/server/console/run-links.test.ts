import { expect, test } from 'vitest';
import { flawsOf } from '../../../env/team/flaws.ts';
import { erase } from '../../../experiments/store/erasure.ts';
import { WATCH_ROUTES } from '../../../server/console/watch-protocol.ts';
import { bytesIn } from '../../experiments/store/stores.ts';
import { CODES, tinyStudy } from '../../support/studies.ts';
import { teamStudy } from '../../support/team-study.ts';
import { Participant } from '../study/participant.ts';
import { NO_GAMES } from '../study/serving-study.ts';
import { running } from './running.ts';

const EXPIRED = { type: 'closed', reason: 'expired' };
const study = (changes = {}) => tinyStudy({ ...NO_GAMES, ...changes });

test('a preview opens at its cell, language and step while the study is live and paused, and plays to the end', async () => {
  const { get, post, preview, follow, recordOf } = await running(tinyStudy(), { pool: 'live' });
  await post('intake', { isPaused: true });
  const arrangement = (await get('choices')).arrangements.indexOf('off (kit), then on (lou)');
  const steps = await get('steps', `?group=none&arrangement=${arrangement}`);
  const position = steps.findIndex(({ words }) => words === 'game (on, round 1)');
  const link = await preview({ group: 'none', arrangement, language: 'zh', position });

  const viewer = await follow(link).arrive();
  expect(viewer.sight).toMatchObject({
    isPreview: true,
    isTest: true,
    view: { type: 'game', title: '和小露一起做菜' },
  });
  expect(await recordOf(viewer)).toMatchObject({ origin: 'preview', pool: 'test', groupId: 'none' });
  await viewer.reach('questionnaire');
  expect((await viewer.otherBrowser().arrive()).view.type).toBe('game');
  const reloaded = await viewer.newTab().arrive();
  expect(reloaded.view.type).toBe('questionnaire');
  expect((await reloaded.reach('exit')).view.outcome).toBe('completed');
  expect((await viewer.newTab().arrive()).view).toMatchObject({ type: 'game', status: 'ready' });

  expect((await (await follow(await preview()).arrive()).next()).type).toBe('quiz');
});

test('a preview link that has expired, is revoked or is cut short makes no record', async () => {
  const { server, get, post, preview, follow } = await running();
  const [brief, revoked, kept] = [await preview({ hours: 1 }), await preview(), await preview()];
  await post('revokePreview', { id: revoked.id });
  server.skipMinutes(61);
  for (const link of [brief, revoked, { link: kept.link.slice(0, -1) }]) {
    expect((await follow(link).arrive()).view).toEqual(EXPIRED);
  }
  expect(await server.rows('participants')).toEqual([]);
  expect(await get('previews')).toEqual([kept]);
  expect((await follow({ link: `${kept.link}).` }).arrive()).view.type).toBe('consent');
  for (const wish of [{ group: 'both' }, { arrangement: 4 }, { language: 'fr' }, { position: 2 }, { hours: 721 }]) {
    await expect(preview(wish)).rejects.toThrow('400: ');
  }
});

test('after an edit of the study, a preview link follows its step, and links to a lost group close', async () => {
  const first = await running();
  const [moved, lost] = [await first.preview({ position: 1 }), await first.preview({ group: 'agent' })];
  const [invitation] = await first.invite('P01');
  await first.server.close();
  const timeline = NO_GAMES.timeline.toSpliced(1, 0, { type: 'page', id: 'new', title: 'New', body: 'Hello.' });
  const edited = study({ timeline, factors: { communication: { levels: { agent: null } } } });
  const { follow, get } = await running(edited, { dataFolder: first.server.dataFolder });
  expect((await follow(moved).arrive()).view.type).toBe('questionnaire');
  for (const link of [lost, invitation]) expect((await follow(link).arrive()).view).toEqual(EXPIRED);
  expect(await get('invitations')).toMatchObject([{ status: 'broken' }]);
});

test('an invitation sent in test mode gives one live record in its cell, which takes a slot', async () => {
  const { server, get, post, invite, follow } = await running(study({ intake: { target: 1 } }));
  const [invitation] = await invite('Seat 4', { arrangement: 3 });
  expect((await get('overview')).versions).toMatchObject([{ people: 0 }]);
  await follow(invitation).reach('consent');
  await post('mode', { mode: 'live' });
  await Promise.all([follow(invitation).arrive(), follow(invitation).arrive()]);
  await follow(invitation).reach('questionnaire');
  const guest = await follow(invitation).reach('exit');
  expect(guest.view).toMatchObject({ code: CODES.completed });
  expect(invitation.link + guest.heard.join()).not.toMatch(/seat/i);

  const [record, ...others] = await server.rows('participants');
  expect(others).toEqual([]);
  expect(record).toMatchObject({ origin: 'invited', pool: 'live', groupId: 'agent', outcome: 'completed' });
  expect(JSON.parse(record.arrangement)).toEqual({ order: ['off', 'on'], cast: { on: 'lou', off: 'kit' } });
  expect((await server.rows('events')).filter(({ kind }) => kind === 'assigned')).toHaveLength(1);
  expect(await get('invitations')).toMatchObject([{ name: 'Seat 4', status: 'completed', mayRevoke: false }]);
  for (let count = 0; count < 3; count++) await new Participant(server).reach('exit');
  expect((await get('overview')).groups.map(({ completed }) => completed)).toEqual([1, 1, 1, 1]);

  await expect(post('revokeInvitation', { id: invitation.id })).rejects.toThrow('already consented');
  expect(JSON.stringify(await server.api.post(WATCH_ROUTES.search, { text: ' seat 4 ' }))).toContain(invitation.id);
  await erase(server.store, invitation.id);
  expect((await bytesIn(server.dataFolder)).includes('Seat 4')).toBe(false);
  expect((await follow(invitation).arrive()).view).toEqual(EXPIRED);
});

test('pasted names are counterbalanced in their group, past its target, and wait out a pause', async () => {
  const loaded = study({ intake: { target: 1 }, recruiting: { link: null } });
  const { server, post, invite, follow } = await running(loaded, { pool: 'live' });
  const invitations = await invite('\uFEFFP01\r\n\r\n  P02 \r\nRoom B\tP03\r\n被试四\r\n');
  expect(invitations.map(({ name }) => name)).toEqual(['P01', 'P02', 'Room B P03', '被试四']);
  await post('intake', { isPaused: true });
  const guests = await Promise.all(invitations.map((invitation) => follow(invitation).reach('waiting')));
  await post('intake', { isPaused: false });
  for (const guest of guests) await guest.pulse();
  for (const guest of guests)
    expect((await guest.reach('exit')).view).toMatchObject({ outcome: 'completed', code: null });
  const cells = (await server.rows('participants')).map(({ groupId, arrangement }) => `${groupId} ${arrangement}`);
  expect(new Set(cells.filter((cell) => cell.startsWith('agent '))).size).toBe(4);
});

test('a bad list invites nobody, a name is no way in, and revoking leaves no trace of it', async () => {
  const loaded = study({ recruiting: { custom: { exits: { completed: { code: 'DONE' } } } } });
  const { server, post, invite, follow } = await running(loaded);
  const [invitation] = await invite('Seat-17');
  await expect(invite('P02\nSEAT-17')).rejects.toThrow('"SEAT-17" is already invited');
  await expect(invite('P02\np02')).rejects.toThrow('"p02" is in the list twice');
  await expect(invite(' \n')).rejects.toThrow('at least one name');
  await expect(invite('x'.repeat(129))).rejects.toThrow('over 128 characters');
  await expect(invite(Array.from({ length: 201 }, (_, index) => index).join('\n'))).rejects.toThrow('at most 200');
  expect((await new Participant(server, '?participant=Seat-17').arrive()).view).toEqual(EXPIRED);
  expect(await server.rows('participants')).toHaveLength(1);

  await post('revokeInvitation', { id: invitation.id });
  expect((await follow(invitation).arrive()).view).toEqual(EXPIRED);
  expect([await server.rows('participants'), await server.rows('erasureCounts')]).toEqual([[], []]);
  expect((await bytesIn(server.dataFolder)).includes('Seat-17')).toBe(false);
});

test("a preview may start at a team's game or its review, though no team was formed", async () => {
  const { preview, follow } = await running(teamStudy());
  const cook = await follow(await preview({ group: 'all', position: 2 })).arrive();
  expect(flawsOf(cook.view.team)).toEqual([]);
  const reviewer = await follow(await preview({ group: 'all', position: 3 })).arrive();
  expect(await reviewer.post('review', { screen: reviewer.sight.screen })).toEqual({ review: null });
  expect(await reviewer.submit()).toMatchObject({ type: 'form', isRevision: false });
});
