import type { Seat } from '../../env/actions.ts';
import type { Move, SeatView } from '../../env/player.ts';
import { randomStream } from '../../env/random.ts';
import { type MacroProgress, MacroRunner } from '../hands/macro-runner.ts';
import { isSameMacro, type Macro, macroSchema } from '../macros.ts';
import { type AgentNote, isAgentNote } from '../notes.ts';
import type { Answer } from './answer.ts';
import { describeFailure } from './outside-receipt.ts';
import { plainText } from './plain-text.ts';

/** A program that prints on every tick should not double the log. */
const MAX_NOTED_STRAYS = 10;

/** Our side of an outside player's seat: it turns answers into moves, and writes the notes behind the receipt. */
export class OutsideSeat {
  readonly #runner: MacroRunner;
  readonly #notes: AgentNote[] = [{ kind: 'outside', event: 'seated' }];
  #notedMacro: Macro | null = null;
  #strays = 0;
  #t = 0;
  #failure: string | null = null;

  constructor(seat: Seat, gameSeed: number) {
    this.#runner = new MacroRunner(seat, randomStream(gameSeed, `seat ${seat}`));
  }

  get macro(): MacroProgress | null {
    return this.#runner.progress;
  }

  get failure(): string | null {
    return this.#failure;
  }

  /** Once for each tick, before its move. */
  see(view: SeatView): void {
    this.#t = view.kitchen.t;
    this.#runner.see(view);
  }

  play({ action, macro, say }: Answer): Move {
    if (action) this.#runner.drop();
    else if (macro) this.#runner.run(macro);
    this.#noteMacro();
    return { action: action ?? this.#runner.press(), say, notes: this.#takeNotes() };
  }

  /** The move for a tick with no usable answer. Those after a failure are not counted. */
  miss(event: 'late' | 'invalid', reason?: string): Move {
    if (!this.#failure) this.#notes.push({ kind: 'outside', event, ...(reason && { reason: plainText(reason) }) });
    return { action: 'stay', notes: this.#takeNotes() };
  }

  /** Output that was no answer, and was passed over. */
  noteStray(reason: string): void {
    if (this.#strays++ < MAX_NOTED_STRAYS) this.#notes.push({ kind: 'outside', event: 'stray', reason });
  }

  /** Only the first failure counts. */
  fail(cause: string, stderr = ''): void {
    if (this.#failure) return;
    const failure = { cause: plainText(cause), stderr: plainText(stderr).trimEnd() };
    this.#failure = describeFailure(failure);
    this.#notes.push({ kind: 'outside', event: 'failed', t: this.#t, reason: failure.cause, stderr: failure.stderr });
  }

  /** Takes up a logged move. No macro outlives a restart, but a failure does. */
  recall({ notes = [] }: Move): void {
    for (const note of notes.filter(isAgentNote)) {
      if (note.kind === 'macro') this.#notedMacro = note.macro;
      if (note.kind === 'outside' && note.event === 'failed') this.fail(note.reason ?? 'it failed.', note.stderr);
    }
    // The log has these already.
    this.#takeNotes();
  }

  finish(): readonly AgentNote[] {
    return this.#takeNotes() ?? [];
  }

  #noteMacro(): void {
    const running = this.macro?.status === 'running' ? this.macro : null;
    if (isSameMacro(running, this.#notedMacro)) return;
    this.#notedMacro = running && macroSchema.parse(running);
    this.#notes.push({ kind: 'macro', state: running ? 'cooking' : 'idle', macro: this.#notedMacro });
  }

  #takeNotes(): AgentNote[] | undefined {
    return this.#notes.length > 0 ? this.#notes.splice(0) : undefined;
  }
}
