import { savedAnnotations } from '../../experiments/interview/save-annotation.ts';
import type { Db } from '../../experiments/store/store.ts';
import { loggedTasks } from '../../experiments/turns/logged-tasks.ts';
import type { GameAnnotations } from './interview-protocol.ts';
import { gameFor, logOf, type Viewing } from './replay/stored-games.ts';

async function gameAnnotations(db: Db, viewing: Viewing): Promise<GameAnnotations> {
  return { annotations: await savedAnnotations(db, (await gameFor(db, viewing)).id) };
}

/** Only a turn's first save needs the log read. */
async function hasTurn(db: Db, viewing: Viewing & { readonly turn: number }): Promise<boolean> {
  const { annotations } = await gameAnnotations(db, viewing);
  if (annotations.some(({ turn }) => turn === viewing.turn)) return true;
  const log = await logOf(db, viewing.id);
  return log !== null && loggedTasks(log).some(({ task }) => task === viewing.turn);
}

export const interviewReads = { gameAnnotations, hasTurn };
