import type { Readable } from 'node:stream';
import type { z } from 'zod';
import type { Pool } from '../../experiments/store/tables.ts';
import type { Actor } from './console-protocol.ts';

export type Access = 'experimenter' | 'rater' | 'both';

/** Whatever fails its schema is refused, with a message that names the field. */
export interface ConsoleRequest {
  /** From `?pool=`, or else where new arrivals go. */
  readonly pool: Pool;
  readonly actor: Actor;
  /** Who, which study and pool, and when: `audit(trx, { ...request.stamp, participantId, action, summary })`. */
  readonly stamp: { readonly study: string; readonly pool: Pool; readonly actor: string; readonly at: number };
  /** Where participants reach this server: `--public-url`, or else the address by which this request came. */
  readonly origin: string;
  /** Aborts when the browser stops waiting. */
  readonly signal: AbortSignal;
  params<Params>(schema: z.ZodType<Params>): Params;
  /** Without `pool`. */
  query<Query>(schema: z.ZodType<Query>): Query;
  body<Body>(schema: z.ZodType<Body>): Body;
  /** The body of a route with `isUpload`. */
  bytes(): Uint8Array;
}

/** Routes are data, so that one gate stands before them all. */
export interface ConsoleRoute {
  /** A GET changes nothing. */
  readonly method: 'GET' | 'POST';
  /** In full, as Express writes it: `/api/console/watch/people/:id`. */
  readonly path: string;
  readonly access: Access;
  /** 64 kB unless given. */
  readonly maxBodyBytes?: number;
  /** The body is a file, sent as `application/octet-stream`, and not JSON. */
  readonly isUpload?: boolean;
  /** Gives a `Serialised`, one of the downloads, or any JSON. It may throw `Refused`, `Rejected` or `InputError`. */
  handle(request: ConsoleRequest): Promise<unknown> | object;
}

/** JSON that another thread has written out already. */
export class Serialised<Value> {
  readonly bytes: Uint8Array;

  constructor(bytes: Uint8Array) {
    this.bytes = bytes;
  }

  /** This runs on the thread of the games, so keep it for small values. */
  parse(): Value {
    return JSON.parse(new TextDecoder().decode(this.bytes)) as Value;
  }
}

export interface SentFile {
  readonly name: string;
  /** Such as `text/csv`. */
  readonly type: string;
  readonly content: string | Uint8Array;
}

export class Download {
  readonly file: SentFile;

  constructor(file: SentFile) {
    this.file = file;
  }
}

export interface StreamedFile {
  readonly name: string;
  readonly bytes: number;
  readonly stream: Readable;
}

/** A file that is on its way from another process. */
export class StreamedDownload {
  readonly file: StreamedFile;

  constructor(file: StreamedFile) {
    this.file = file;
  }
}

/** A file too large to hold in memory, which is streamed from the disk. */
export class DiskDownload {
  readonly file: { readonly name: string; readonly path: string };

  constructor(file: DiskDownload['file']) {
    this.file = file;
  }
}
