import { InputError } from '../../env/input-error.ts';
import { planFor, sampleCells } from '../design/plan.ts';
import { readAnnotations } from '../interview/read-annotations.ts';
import { readLogText } from '../store/log-archive.ts';
import type { Db } from '../store/store.ts';
import { parseLog } from '../trial/read-log.ts';
import { concurrencyAt } from '../turns/study-turns.ts';
import { turnsOf } from '../turns/turns.ts';
import type { Turn } from '../turns/vocabulary.ts';
import { DesignCells } from './design-cells.ts';
import { sampleOf } from './sample.ts';
import type { StudyData } from './study-data-types.ts';
import { addGame, noTurns, type TurnFindings } from './turn-findings.ts';

/** Codes one log at a time, and keeps only counts. Undefined for a study whose scored games have no turns. */
export async function readTurnFindings(
  db: Db,
  data: StudyData,
  onProgress?: (share: number) => void,
): Promise<TurnFindings | undefined> {
  const cells = new DesignCells(data.design.study);
  const conditions = conditionsWithTurns(data, cells);
  if (conditions.length === 0) return undefined;
  const annotations = await readAnnotations(db, data.name);
  const games = sampleOf(data, 'analysed').games.filter(({ metrics }) => metrics?.duplicatedWork !== undefined);
  const all = noTurns();
  let unreadable = 0;
  for (const [index, { id, levels }] of games.entries()) {
    onProgress?.(index / games.length);
    const own = conditions.find(({ condition }) => condition === cells.conditionAt(levels));
    if (!own) continue;
    const turns = await storedTurns(db, id);
    if (turns) for (const counts of [all, own.counts]) addGame(counts, turns, annotations.get(id));
    else unreadable++;
  }
  return { all, conditions, unreadable };
}

function conditionsWithTurns({ design: { study } }: StudyData, cells: DesignCells): TurnFindings['conditions'] {
  const scored = sampleCells(study)
    .flatMap((cell) => planFor(study, cell))
    .filter(({ step }) => step.type === 'game' && step.scored);
  return cells.conditions.flatMap(({ id: condition }) => {
    const settings = scored
      .filter(({ levels }) => cells.conditionAt(levels) === condition)
      .flatMap((planned) => concurrencyAt(study, planned) ?? []);
    const takesDirections = settings.some(({ directions }) => directions);
    return settings.length > 0 ? { condition, takesDirections, counts: noTurns() } : [];
  });
}

async function storedTurns(db: Db, gameId: string): Promise<Turn[] | null> {
  try {
    const text = await readLogText(db, gameId);
    return text === null ? null : turnsOf(parseLog(text));
  } catch (error) {
    if (error instanceof InputError || isDamagedLog(error)) return null;
    throw error;
  }
}

/** Whether the stored bytes of a log could not be read back. */
export function isDamagedLog(error: unknown): boolean {
  return /^(Z_|SQLITE_CORRUPT)/.test((error as NodeJS.ErrnoException).code ?? '');
}
