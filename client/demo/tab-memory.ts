import type { DemoChoice } from '../../server/protocol.ts';

const KEY = 'mtom-demo';

/** What a tab keeps over a reload: the visitor's settings, and the way back into a game that is under way. */
export interface TabMemory {
  readonly choice: DemoChoice;
  readonly token: string | null;
}

const FIRST_VISIT: TabMemory = { choice: { layout: 'counter-circuit', tom: true, communication: 'bi' }, token: null };

export function recall(): TabMemory {
  try {
    return { ...FIRST_VISIT, ...(JSON.parse(sessionStorage.getItem(KEY) ?? '{}') as Partial<TabMemory>) };
  } catch {
    return FIRST_VISIT;
  }
}

export function remember(memory: TabMemory): void {
  try {
    sessionStorage.setItem(KEY, JSON.stringify(memory));
  } catch {
    // Where storage is blocked the game still plays; only a reload loses it.
  }
}
