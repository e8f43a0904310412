// What one process may ask of another. Every call is safe to repeat.
import type { DataJob } from '../console/data-protocol.ts';
import type { DiskDownload } from '../console/route.ts';
import type { Ticket } from '../protocol.ts';
import type { GameStatus } from '../study/game-rows.ts';

export const CALL_PATH = '/api/cluster/';
/** Holds the key of the process that is meant. Only those who can read the database can work it out. */
export const KEY_HEADER = 'x-mtom-process-key';
/** The answer to a wrong key: whoever listens at this address now is not the process that was meant. */
export const MISDIRECTED = 421;

export interface Greeting {
  readonly id: string;
  /** Of the study file with which the process was started. */
  readonly version: number;
}

interface Person {
  readonly participantId: string;
}

interface Place extends Person {
  readonly position: number;
}

export interface Calls {
  hello(from: { readonly id: string; readonly isReply: boolean }): Greeting;
  goodbye(from: { readonly id: string }): null;
  isPlaying(person: Person): boolean;
  statusOf(place: Place): GameStatus;
  play(place: Place): Ticket | null;
  leaveLine(person: Person): null;
  evict(person: Person): null;
  stop(person: Person): null;
  /** Null if this process does not know the token. */
  rejoin(game: { readonly token: string }): Ticket | null;
  listFiles(nothing: object): DataJob[];
  discardFile(job: { readonly id: string }): null;
  sweepFiles(nothing: object): null;
  sendFile(job: { readonly id: string }): DiskDownload;
}

export type CallName = keyof Calls;
export type Question<Name extends CallName> = Parameters<Calls[Name]>[0];
export type Answer<Name extends CallName> = ReturnType<Calls[Name]>;
export type Answerers<Names extends CallName = CallName> = {
  [Name in Names]: (question: Question<Name>) => Promise<Answer<Name>>;
};
