import { z } from 'zod';
import { MAX_GAME_TICKS } from '../../env/rules-schema.ts';
import type { ConsoleContext } from './context.ts';
import { logText, viewingOf } from './replay/stored-games.ts';
import { FILE_LIMITS, GAME_ENDINGS, GAME_KINDS, GAME_SORTS, REPLAY_PATHS } from './replay-protocol.ts';
import { type ConsoleRoute, Download } from './route.ts';

const name = z.string().max(400);
const count = z.coerce.number().int().min(0);

const filterSchema = z.object({
  search: z.string().trim().max(100).optional(),
  kind: z.enum(GAME_KINDS).optional(),
  ending: z.enum(GAME_ENDINGS).optional(),
  group: name.optional(),
  condition: name.optional(),
  sort: z.enum(GAME_SORTS).default('startedAt'),
  order: z.enum(['asc', 'desc']).default('desc'),
  page: count.min(1).default(1),
});
const callSchema = z.object({ call: count });
const fromSchema = z.object({ from: count.max(MAX_GAME_TICKS + 1).default(0) });

export function replayRoutes({ read, store, loaded, now }: ConsoleContext): ConsoleRoute[] {
  const study = loaded.study.name;
  return [
    {
      method: 'GET',
      path: REPLAY_PATHS.games,
      access: 'experimenter',
      handle: ({ pool, query }) => read('listGames', { study, pool, now: now(), filter: query(filterSchema) }),
    },
    {
      method: 'GET',
      path: REPLAY_PATHS.game(':id'),
      access: 'both',
      handle: (request) => read('replayGame', { ...viewingOf(request), ...request.query(fromSchema) }),
    },
    {
      method: 'GET',
      path: REPLAY_PATHS.call(':id', ':call'),
      access: 'experimenter',
      handle: (request) => read('callDetail', { ...viewingOf(request), ...request.params(callSchema) }),
    },
    {
      method: 'GET',
      path: REPLAY_PATHS.log(':id'),
      access: 'experimenter',
      async handle(request) {
        const viewing = viewingOf(request);
        const content = await logText(store.db, viewing);
        return new Download({ name: `game-${viewing.id}.jsonl`, type: 'application/jsonl', content });
      },
    },
    {
      method: 'POST',
      path: REPLAY_PATHS.file,
      access: 'experimenter',
      isUpload: true,
      maxBodyBytes: FILE_LIMITS.megabytes * 1e6,
      handle: (request) => read('replayFile', request.bytes()),
    },
  ];
}
