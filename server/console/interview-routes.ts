import { z } from 'zod';
import { MAX_GAME_TICKS } from '../../env/rules-schema.ts';
import { annotationSchema, stampSchema } from '../../experiments/interview/annotation-schema.ts';
import { saveAnnotation } from '../../experiments/interview/save-annotation.ts';
import { Refused } from '../refusal.ts';
import type { ConsoleContext } from './context.ts';
import { INTERVIEW_PATHS } from './interview-protocol.ts';
import { gameFor, viewingOf } from './replay/stored-games.ts';
import type { ConsoleRoute } from './route.ts';

/** Every text at its limit fits, even with each character escaped. */
const MAX_BODY_BYTES = 80_000;

const turnSchema = z.object({ turn: z.coerce.number().int().min(1).max(MAX_GAME_TICKS) });
const saveSchema = z.object({ annotation: annotationSchema, stamp: stampSchema, over: stampSchema.nullable() });

export function interviewRoutes({ read, store }: ConsoleContext): ConsoleRoute[] {
  return [
    {
      method: 'GET',
      path: INTERVIEW_PATHS.annotations(':id'),
      access: 'experimenter',
      handle: (request) => read('gameAnnotations', viewingOf(request)),
    },
    {
      method: 'POST',
      path: INTERVIEW_PATHS.turn(':id', ':turn'),
      access: 'experimenter',
      maxBodyBytes: MAX_BODY_BYTES,
      async handle(request) {
        const viewing = { ...viewingOf(request), ...request.params(turnSchema) };
        const { turn } = viewing;
        const save = request.body(saveSchema);
        if (!(await read('hasTurn', viewing)).parse()) throw new Refused('gone', `This game has no turn ${turn}.`);
        const outcome = await store.transact(async (trx) => {
          const { id: gameId, participantId, pool } = await gameFor(trx, viewing);
          return saveAnnotation(trx, { ...save, gameId, turn }, { ...request.stamp, pool, participantId });
        });
        if (outcome === 'conflict') throw new Refused('conflict', `Turn ${turn} was changed in another tab.`);
      },
    },
  ];
}
