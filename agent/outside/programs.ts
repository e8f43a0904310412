import { setImmediate as nextTurn } from 'node:timers/promises';
import type { ProgramSpec } from '../player-spec.ts';
import type { Program } from './program.ts';

/** A program that offered to play again is kept this long for a game that wants it. */
const IDLE_MS = 30_000;

const idle = new Map<Program, { readonly spec: ProgramSpec; readonly timer: NodeJS.Timeout }>();
const leaving = new Set<Promise<void>>();
let lastTurn: Promise<void> = Promise.resolve();

/** Starting a process holds up the thread, so starts take turns with each other and with other games' ticks. */
export function turnToStart(): Promise<void> {
  lastTurn = lastTurn.then(() => nextTurn());
  return lastTurn;
}

/** Keeps a program for another game of this thread. */
export function keepProgram(program: Program, spec: ProgramSpec): void {
  if (!process.listeners('beforeExit').includes(stopPrograms)) process.on('beforeExit', stopPrograms);
  program.listener = null;
  program.hold(false);
  idle.set(program, { spec, timer: setTimeout(() => dismissProgram(program), IDLE_MS).unref() });
}

export function takeKeptProgram({ command, folder }: ProgramSpec): Program | null {
  for (const [program, { spec }] of idle) {
    if (spec.command !== command || spec.folder !== folder || !program.isRunning) continue;
    forget(program);
    program.hold(true);
    return program;
  }
  return null;
}

export function dismissProgram(program: Program): void {
  forget(program);
  program.dismiss();
  leaving.add(program.gone);
  void program.gone.then(() => leaving.delete(program.gone));
}

/** Lets every program of this thread that is not in a game exit in peace, and waits until they have gone. */
export async function stopPrograms(): Promise<void> {
  for (const program of idle.keys()) dismissProgram(program);
  await Promise.all(leaving);
}

function forget(program: Program): void {
  clearTimeout(idle.get(program)?.timer);
  idle.delete(program);
}
