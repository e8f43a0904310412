import { z } from 'zod';
import { OUTCOMES } from '../../experiments/design/recruiting.ts';
import { FLAG_KINDS } from '../../experiments/review/vocabulary.ts';
import { addNote, grantRetry, type Intervention, issueCode } from '../../experiments/watch/interventions.ts';
import { searchFor } from '../../experiments/watch/search.ts';
import {
  MAX_NOTE_CHARACTERS,
  MAX_REASON_CHARACTERS,
  MAX_SEARCH_CHARACTERS,
  PEOPLE_ORDERS,
  PERSON_STATUSES,
} from '../../experiments/watch/vocabulary.ts';
import type { ConsoleContext } from './context.ts';
import type { ConsoleRequest, ConsoleRoute } from './route.ts';
import { WATCH_ROUTES } from './watch-protocol.ts';

/** A text column can hold neither a NUL nor half of a surrogate pair. */
function written(maxCharacters: number): z.ZodType<string> {
  return z
    .string()
    .max(maxCharacters, `write at most ${maxCharacters} characters`)
    .transform((text) => text.replace(/[\0\p{Cs}]/gu, '\uFFFD').trim())
    .refine((text) => text !== '', 'write a few words');
}

const id = z.string().regex(/^[\w-]{1,64}$/, 'this is not an id');
const personParams = z.object({ id });
const reason = written(MAX_REASON_CHARACTERS);
const searchBody = z.object({ text: z.string().max(MAX_SEARCH_CHARACTERS, 'this is too long for an id or a name') });
const noteBody = z.object({ text: written(MAX_NOTE_CHARACTERS) });
const retryBody = z.object({ gameId: id, reason });
const codeBody = z.object({ outcome: z.enum(OUTCOMES), reason });
const peopleQuery = z.object({
  group: z.string().max(500).optional(),
  status: z.enum(PERSON_STATUSES).optional(),
  flag: z.enum([...FLAG_KINDS, 'any', 'none']).optional(),
  sort: z.enum(PEOPLE_ORDERS).default('arrived'),
  direction: z.enum(['ascending', 'descending']).default('descending'),
  page: z.coerce.number().int().min(0).default(0),
});

export function watchRoutes({ store, loaded, visits, games, turns, read, now }: ConsoleContext): ConsoleRoute[] {
  const study = loaded.study.name;

  /** Takes its turn among the person's own requests, so that no game starts in the middle of it. */
  function intervene<Result>(request: ConsoleRequest, work: (act: Intervention) => Promise<Result>): Promise<Result> {
    const target = { study, participantId: request.params(personParams).id, actor: request.stamp.actor };
    return turns.take(target.participantId, () => visits.transact((moment) => work({ ...moment, ...target })));
  }

  const route = (method: ConsoleRoute['method'], path: string, handle: ConsoleRoute['handle']): ConsoleRoute => ({
    method,
    path,
    access: 'experimenter',
    handle,
  });

  return [
    route('GET', WATCH_ROUTES.overview, ({ pool }) =>
      read('overviewOf', { study, pool, version: visits.version, now: now() }),
    ),
    route('GET', WATCH_ROUTES.people, ({ pool, query }) =>
      read('peopleOf', { study, pool, version: visits.version, now: now(), ...query(peopleQuery) }),
    ),
    route('POST', WATCH_ROUTES.search, ({ body }) =>
      read('findPeople', { study, now: now(), ...searchFor(store, body(searchBody).text) }),
    ),
    route('GET', WATCH_ROUTES.person, ({ params }) => read('personOf', { study, now: now(), ...params(personParams) })),
    route('POST', WATCH_ROUTES.notes, (request) => {
      const { text } = request.body(noteBody);
      return intervene(request, (act) => addNote(act, text));
    }),
    route('POST', WATCH_ROUTES.retry, (request) => {
      const { gameId, reason } = request.body(retryBody);
      return intervene(request, (act) => grantRetry(act, gameId, reason));
    }),
    route('POST', WATCH_ROUTES.code, async (request) => {
      const { outcome, reason } = request.body(codeBody);
      const exit = await intervene(request, (act) => issueCode(act, outcome, reason));
      await games.stop(request.params(personParams).id);
      return exit;
    }),
  ];
}
