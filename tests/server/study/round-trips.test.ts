import pg from 'pg';
import { expect, onTestFinished, test, vi } from 'vitest';
import { freshDatabase, needsPostgres } from '../../support/postgres.ts';
import { tinyStudy } from '../../support/studies.ts';
import { Participant, prolificId, prolificLink } from './participant.ts';
import { NO_GAMES, servingStudy } from './serving-study.ts';

needsPostgres();

// Every process's writes wait for one lock, so each statement in a write is a delay for everyone.
test('the commonest requests take few round trips to Postgres', async () => {
  const server = await servingStudy(tinyStudy(NO_GAMES), { databaseUrl: await freshDatabase(), isClockStopped: true });
  const person = await new Participant(server, prolificLink(prolificId())).reach('questionnaire');
  const query = vi.spyOn(pg.Client.prototype, 'query');
  onTestFinished(() => query.mockRestore());
  async function tripsOf(request) {
    query.mockClear();
    await request();
    // The scrubber looks at the settings now and then.
    return query.mock.calls.filter(([sql]) => !/from "settings"|^set /.test(sql)).length;
  }
  expect({
    pulse: await tripsOf(() => person.pulse()),
    answer: await tripsOf(() => person.save(0, 'Fine.')),
    submit: await tripsOf(() => person.submit({ answers: ['Fine.'] })),
  }).toEqual({ pulse: 3, answer: 7, submit: 15 });
});
