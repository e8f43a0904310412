import { isDeepStrictEqual } from 'node:util';
import { BLANK_MIND, type MindState, mindAfter } from '../../../agent/mind/mind-state.ts';
import { type CallNote, isAgentNote } from '../../../agent/notes.ts';
import type { Seat } from '../../../env/actions.ts';
import type { GameLog, LogEntry } from '../../../experiments/trial/log-format.ts';
import type { Call, CallDetail, MindChange } from '../replay-protocol.ts';

const GIST_CHARACTERS = 160;

/** How each seat's mind changed, in order. */
export class MindChanges {
  readonly changes: MindChange[] = [];
  readonly #minds = new Map<Seat, MindState>();

  add(entry: LogEntry): void {
    if (entry.type !== 'note' || !isAgentNote(entry.note)) return;
    const { t, seat, note } = entry;
    const before = this.#minds.get(seat) ?? BLANK_MIND;
    const after = mindAfter(before, note);
    this.#minds.set(seat, after);
    const changed = Object.entries(after).filter(
      ([part, value]) => !isDeepStrictEqual(value, before[part as keyof MindState]),
    );
    if (changed.length > 0) this.changes.push({ t, seat, change: Object.fromEntries(changed) });
  }
}

/** Every call that was sent. `details` has the bulky parts, by the call's id. */
export class CallList {
  readonly calls: Call[] = [];
  readonly details: CallDetail[] = [];
  /** A module has one call in flight at most. */
  readonly #inFlight = new Map<string, Call>();

  add(entry: LogEntry): void {
    if (entry.type !== 'note' || !isAgentNote(entry.note)) return;
    const { t, seat, note } = entry;
    if (note.kind !== 'sent' && note.kind !== 'call') return;
    const { module } = note;
    const caller = `${seat} ${module}`;
    const sent = this.#inFlight.get(caller);
    if (note.kind === 'sent') {
      const unanswered = { endedTick: null, verdict: null, gist: '', latencyMs: null };
      const call = { id: this.calls.length, seat, module, askedTick: t - 1, ...unanswered };
      this.#inFlight.set(caller, call);
      this.calls.push(call);
      this.details.push({});
    } else if (sent && note.askedTick !== null) {
      // A stop also drops questions that were never sent, and those end no call.
      const { endedTick, verdict, reason, result, exchange } = note;
      const gist = [...gistOf(note).slice(0, 2 * GIST_CHARACTERS)].slice(0, GIST_CHARACTERS).join('');
      this.calls[sent.id] = { ...sent, endedTick, verdict, gist, latencyMs: exchange?.latencyMs ?? null };
      this.details[sent.id] = { reason, result, exchange };
      this.#inFlight.delete(caller);
    }
  }
}

export function callsIn({ entries }: GameLog): CallList {
  const list = new CallList();
  for (const entry of entries) list.add(entry);
  return list;
}

function gistOf({ result, reason }: CallNote): string {
  if (!result) return reason ?? '';
  return 'thought' in result ? result.thought : (result.text ?? '');
}
