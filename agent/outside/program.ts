import type { ChildProcessWithoutNullStreams } from 'node:child_process';
import { Socket } from 'node:net';
import { sep } from 'node:path';
import type { ProgramSpec } from '../player-spec.ts';
import { findProgram } from './command.ts';
import { withoutSecrets } from './environment.ts';
import { plainText } from './plain-text.ts';
import { killGroup, spawnGroup } from './process-group.ts';

/** In characters, between one answer and the next. An answer takes about 50, and a progress bar a few thousand. */
export const MAX_UNANSWERED = { output: 2 ** 16, error: 2 ** 21 } as const;
const MAX_UNREAD_BYTES = 2 ** 20;
const TAIL_CHARACTERS = 2000;
const TAIL_LINES = 20;
/** From the closing of a program's input until it is killed. */
const GRACE_MS = 2000;
/** How long the last output is waited for. Only a child that left the process group can hold the pipes open. */
const DRAIN_MS = 500;

export interface Listener {
  /** A line of output, trimmed and not blank. */
  onLine(line: string): void;
  /** Called once the process has gone and all its standard error is in. `cause` completes "The program ...". */
  onGone(cause: string, stderr: string): void;
}

/** One running program, as lines in and lines out, with bounded memory. It knows nothing of games. */
export class Program {
  listener: Listener | null = null;
  readonly gone: Promise<void>;
  readonly #child: ChildProcessWithoutNullStreams;
  readonly #folder: string;
  readonly #printed = { output: 0, error: 0 };
  #partLine = '';
  #tail = '';
  #cause: string | null = null;
  #isKilled = false;

  constructor({ command, folder }: ProgramSpec) {
    const child = spawnGroup(findProgram(command, folder), folder);
    this.#child = child;
    this.#folder = folder;
    child.on('error', ({ code }: NodeJS.ErrnoException) => this.kill(`could not be started (${code})`));
    // With no descriptors left, Node makes no pipes.
    if (!child.stdout) throw new Error('too many files are open');
    this.gone = new Promise((resolve) => child.once('close', () => resolve()));
    void this.gone.then(() => this.listener?.onGone(this.#cause ?? 'has gone', this.#stderr()));
    child.once('exit', (code, signal) => this.#onExit(signal ? `was ended by ${signal}` : `exited with code ${code}`));
    // A broken pipe only means that the program has gone or will not answer, and either is reported.
    for (const pipe of child.stdio) pipe?.on('error', () => {});
    child.stdout.setEncoding('utf8').on('data', (text: string) => this.#onOutput(text));
    child.stderr.setEncoding('utf8').on('data', (text: string) => this.#onError(text));
  }

  get isRunning(): boolean {
    return this.#cause === null;
  }

  get hasUnfinishedLine(): boolean {
    return this.#partLine.trim() !== '';
  }

  send(line: string): void {
    if (this.#child.stdin.writableLength > MAX_UNREAD_BYTES) this.kill('does not read its input');
    else if (this.isRunning) this.#child.stdin.write(`${line}\n`);
  }

  /** It has answered, and so may print more. */
  forgiveOutput(): void {
    this.#printed.output = 0;
    this.#printed.error = 0;
  }

  /** Whether the program keeps our own process from ending. */
  hold(isHeld: boolean): void {
    const pipes = this.#child.stdio.filter((pipe) => pipe instanceof Socket);
    for (const handle of [this.#child, ...pipes]) handle[isHeld ? 'ref' : 'unref']();
  }

  /** Closes its input, and gives it a moment to leave by itself. */
  dismiss(): void {
    this.listener = null;
    this.hold(true);
    this.#child.stdin.end();
    const timer = setTimeout(() => this.kill('did not exit'), GRACE_MS);
    void this.gone.then(() => clearTimeout(timer));
  }

  kill(cause: string): void {
    if (this.isRunning) killGroup(this.#child);
    if (!this.#isKilled) this.#cause = cause;
    this.#isKilled = true;
  }

  #onExit(cause: string): void {
    if (this.isRunning) killGroup(this.#child);
    this.#cause ??= cause;
    const closePipes = (): void => {
      for (const pipe of this.#child.stdio) pipe?.destroy();
    };
    const timer = setTimeout(() => setImmediate(closePipes), DRAIN_MS);
    void this.gone.then(() => clearTimeout(timer));
  }

  #onOutput(text: string): void {
    if (this.#isKilled) return;
    const lines = (this.#partLine + text).split('\n');
    this.#partLine = lines.pop() ?? '';
    for (const line of lines) {
      this.#count('output', line.length + 1);
      // Trimming also takes off a carriage return and a byte order mark.
      if (!this.#isKilled && line.trim() !== '') this.listener?.onLine(line.trim());
    }
    this.#count('output', 0, this.#partLine.length);
  }

  #onError(text: string): void {
    // Twice the tail, so that a secret which straddles the tail's start is still recognised.
    this.#tail = (this.#tail + text).slice(-2 * TAIL_CHARACTERS);
    if (process.env.MTOM_SHOW_STDERR === '1') process.stderr.write(withoutSecrets(plainText(text)));
    this.#count('error', text.length);
  }

  #count(stream: keyof typeof MAX_UNANSWERED, characters: number, pending = 0): void {
    this.#printed[stream] += characters;
    if (this.#printed[stream] + pending <= MAX_UNANSWERED[stream]) return;
    this.kill(`flooded its standard ${stream}, with over ${MAX_UNANSWERED[stream]} characters and no answer`);
  }

  /** Paths are made relative, since a folder's name often holds its owner's. */
  #stderr(): string {
    const text = withoutSecrets(plainText(this.#tail));
    const relative = this.#folder.endsWith(sep) ? text : text.replaceAll(this.#folder + sep, `.${sep}`);
    return relative.trimEnd().slice(-TAIL_CHARACTERS).split('\n').slice(-TAIL_LINES).join('\n');
  }
}
