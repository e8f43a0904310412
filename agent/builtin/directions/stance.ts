import type { Clause } from './clauses.ts';
import { VERBS } from './senses.ts';
import { isGerund } from './tokens.ts';

/** `bans` forbids work, and `claims` keeps it from the teammate in any other way. */
export type Stance = 'asks' | 'bans' | 'claims';

/** The rest of a list, as "the lettuce" is in "don't touch the beef or the lettuce". */
export function isListEntry(clause: Clause): boolean {
  const namesWork = clause.tokens.some(isGerund) && !clause.has('keep', 'carryOn');
  const isWhole = (clause.has(...VERBS) && !namesWork) || clause.has('i', 'you', 'toYou', 'toMe', 'not');
  return (clause.joint === 'and' || clause.joint === 'or') && !isWhole;
}

/** Whether a clause wants its work done by the teammate. Null wherever two people could read it in opposite ways. */
export function stanceOf(clause: Clause, previous: Stance | undefined): Stance | null {
  const isAlone = clause.has('leave') && clause.tokens.some(({ text }) => text === 'alone');
  const isStop = clause.has('stop', 'cancel');
  const denials = clause.tokens.filter(({ sense }) => sense === 'not').length - +isAlone + +isStop;
  const isMine = clause.has('i') && !clause.has('toYou');
  const isPutDown = clause.has('counter', 'one') && !isAlone;
  const isLeaving = clause.has('leave') && !clause.has('toYou') && !isPutDown;
  if (denials > 1 || (isStop && /\b(wait|hold|hang)\b|等/.test(clause.text))) return null;
  if (denials === 1) {
    const isTwisted = isLeaving || clause.has('burning', 'keep', 'is') || (isMine && !clause.has('want'));
    return isTwisted ? null : isStop ? 'claims' : 'bans';
  }
  if (isMine || isLeaving) return 'claims';
  if (isIdleRemark(clause)) return null;
  if (clause.joint === 'or') return previous === 'asks' ? null : (previous ?? null);
  if (isListEntry(clause)) return previous ?? 'asks';
  // "Don't chop and cook" may ban one or both.
  const isRunOn = previous === 'bans' && (clause.joint === 'and' || !clause.joint);
  return isRunOn && !clause.has('you', 'toYou', 'instead') ? null : 'asks';
}

/** "The lettuce is done" asks for nothing, but "the beef is done" does. */
function isIdleRemark(clause: Clause): boolean {
  const isStatement = clause.has('is') || (clause.has('ready') && !clause.has(...VERBS, 'toMe'));
  const isAlarm = clause.has('fire', 'burning', 'burnt') || (clause.has('ready') && clause.has('beef', 'burger'));
  return isStatement && !isAlarm && !clause.has('toYou', 'handle', 'first');
}
