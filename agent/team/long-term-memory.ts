import type { Seat } from '../../env/actions.ts';
import { type Formation, hasRole, KITCHEN_ROLES } from '../../env/team/formation.ts';
import { linkedTo } from '../../env/team/structure.ts';
import { shortLine } from './member-lines.ts';
import { type LongTermMemory, MEMORY_LIMITS } from './team-results.ts';

/** With theory of mind, a member starts by expecting each linked member to do what their roles say. */
export function firstMemory(team: Formation, seat: Seat, tom: boolean): LongTermMemory {
  const beliefs = (tom ? linkedTo(team, seat) : []).map((other) => {
    const roles = KITCHEN_ROLES.filter((role) => hasRole(team, other, role));
    return { seat: other, text: `I expect them to take on: ${roles.join(', ') || 'fetching and clearing up'}.` };
  });
  return { knowledge: [], strategies: [], beliefs, prefers: null };
}

/** What is kept of a reflection. It can rewrite a belief but not add one, so there are none without theory of mind. */
export function revisedMemory(old: LongTermMemory, next: LongTermMemory, team: Formation, seat: Seat): LongTermMemory {
  return {
    knowledge: lastLines(next.knowledge, MEMORY_LIMITS.knowledge),
    strategies: lastLines(next.strategies, MEMORY_LIMITS.strategies),
    beliefs: old.beliefs.map((belief) => ({
      seat: belief.seat,
      text: memoryLine(next.beliefs.findLast((other) => other.seat === belief.seat)?.text ?? '') || belief.text,
    })),
    prefers: next.prefers && !hasRole(team, seat, next.prefers) ? old.prefers : next.prefers,
  };
}

function memoryLine(text: string): string {
  return shortLine(text, MEMORY_LIMITS.characters);
}

function lastLines(lines: readonly string[], count: number): string[] {
  return [...new Set(lines.map(memoryLine).filter(Boolean))].slice(-count);
}
