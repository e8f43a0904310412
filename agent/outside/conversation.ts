import { InputError } from '../../env/input-error.ts';
import type { ProgramSpec } from '../player-spec.ts';
import type { Answer, Problem } from './answer.ts';
import { withoutSecrets } from './environment.ts';
import { Program } from './program.ts';
import { dismissProgram, keepProgram, takeKeptProgram, turnToStart } from './programs.ts';
import { readHello, readReply } from './protocol.ts';

/** Start-up may take this many times as long as an answer. */
export const START_FACTOR = 6;
/** Before the hello, and in a live game between one answer and the next. */
const MAX_STRAY_LINES = 100;

export interface Terms {
  readonly waitMs: number;
  /** A live game bears with stray output and bad answers, as its participant cannot be run again. */
  readonly isLive: boolean;
}

export interface Hearer {
  onHello(): void;
  onAnswer(t: number, answer: Answer | Problem): void;
  onStray(reason: string): void;
  onFailure(cause: string, stderr: string): void;
}

/** One game's exchange with a program: one question at a time, each with a time limit. */
export class Conversation {
  readonly #spec: ProgramSpec;
  readonly #terms: Terms;
  readonly #hearer: Hearer;
  #program: Program | null = null;
  /** The tick that awaits an answer. */
  #asked: number | 'start' | null = 'start';
  #timer: NodeJS.Timeout | undefined;
  #strays: string[] = [];
  #offersReuse = false;
  #isOver = false;

  constructor(spec: ProgramSpec, terms: Terms, hearer: Hearer) {
    this.#spec = spec;
    this.#terms = terms;
    this.#hearer = hearer;
  }

  /** Whether the program has said hello and owes no answer. */
  get isFree(): boolean {
    return this.#asked === null;
  }

  open(startLine: string): void {
    const kept = this.#terms.isLive ? null : takeKeptProgram(this.#spec);
    if (kept) this.#greet(kept, startLine, true);
    else void this.#startProgram(startLine);
  }

  ask(t: number, line: string): void {
    this.#asked = t;
    this.#send(line, this.#terms.waitMs);
  }

  close(endLine: string): void {
    const program = this.#program;
    this.#isOver = true;
    this.#stopTimer();
    if (!program) return;
    if (this.#asked === 'start') program.kill('was not needed');
    program.send(endLine);
    const isReusable = this.#offersReuse && !this.#terms.isLive && this.isFree && program.isRunning;
    if (isReusable) keepProgram(program, this.#spec);
    else dismissProgram(program);
  }

  async #startProgram(startLine: string): Promise<void> {
    await turnToStart();
    if (this.#isOver) return;
    try {
      this.#greet(new Program(this.#spec), startLine, false);
    } catch (error) {
      const { message } = error as Error;
      const cause = error instanceof InputError ? message : `exec:${this.#spec.command} cannot start: ${message}.`;
      this.#hearer.onFailure(cause, '');
    }
  }

  #greet(program: Program, startLine: string, isReused: boolean): void {
    this.#program = program;
    this.#strays = [];
    program.listener = {
      onLine: (line) => (this.#asked === 'start' ? this.#onHello(line) : this.#onReply(line, this.#asked)),
      onGone: (cause, stderr) => {
        this.#stopTimer();
        this.#program = null;
        // Whatever the last game left wrong with a process must not cost this one.
        if (isReused && this.#asked === 'start') void this.#startProgram(startLine);
        else this.#hearer.onFailure(this.#describe(cause), stderr);
      },
    };
    this.#send(startLine, START_FACTOR * this.#terms.waitMs);
  }

  #onHello(line: string): void {
    const hello = readHello(line);
    if ('stray' in hello) this.#onStray(hello.stray);
    else if ('problem' in hello) this.#program?.kill(hello.problem);
    else {
      this.#offersReuse = hello.reuse;
      this.#noteAnswered();
      this.#hearer.onHello();
    }
  }

  #onReply(line: string, asked: number | null): void {
    const reply = readReply(line, asked);
    if ('stray' in reply) this.#onStray(reply.stray);
    else if ('problem' in reply && !this.#terms.isLive) this.#program?.kill(`gave a bad answer: ${reply.problem}`);
    else if (asked !== null) {
      this.#noteAnswered();
      this.#hearer.onAnswer(asked, reply);
    }
  }

  #onStray(reason: string): void {
    // Libraries print banners as they load, which a program's author may be unable to stop.
    const isBorne = this.#terms.isLive || this.#asked === 'start';
    if (!isBorne || this.#strays.push(reason) > MAX_STRAY_LINES) this.#program?.kill(reason);
    else this.#hearer.onStray(withoutSecrets(reason));
  }

  #noteAnswered(): void {
    this.#asked = null;
    this.#strays = [];
    this.#stopTimer();
    this.#program?.forgiveOutput();
  }

  #send(line: string, limitMs: number): void {
    if (!this.#program) return;
    this.#program.send(line);
    // If this thread was busy, the answer may be lying in the pipe, which is read before an immediate runs.
    const timer = setTimeout(() => setImmediate(() => this.#timer === timer && this.#giveUp(limitMs)), limitMs);
    this.#timer = timer;
  }

  #stopTimer(): void {
    clearTimeout(this.#timer);
    this.#timer = undefined;
  }

  #giveUp(limitMs: number): void {
    const silence = `did not answer ${this.#asked === 'start' ? '"start"' : `tick ${this.#asked}`} within ${limitMs / 1000} s`;
    const advice = this.#program?.hasUnfinishedLine
      ? 'It printed a line with no newline at its end'
      : 'It may be slow or stuck, or may not flush its output after each line';
    this.#program?.kill(`${silence}. ${advice}`);
  }

  #describe(cause: string): string {
    const stray = this.#strays.at(-1);
    const before = stray && stray !== cause ? ` Before that it ${stray}.` : '';
    return withoutSecrets(`exec:${this.#spec.command} ${cause}.${before}`);
  }
}
