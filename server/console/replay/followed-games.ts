import type { Db } from '../../../experiments/store/store.ts';
import { LogReader } from '../../../experiments/trial/read-log.ts';
import { Footage } from './reel.ts';

const LIMITS = {
  games: 16,
  /** A spectator asks four times a second. This is also how long an erased game can stay in memory. */
  keepMs: 10_000,
};

interface Chunk {
  readonly seq: number;
  readonly text: string;
}

interface Followed {
  readonly reader: LogReader;
  readonly footage: Footage;
  readonly last: Chunk;
}

/** Keeps the replays of running games, so that a spectator's poll costs only the new ticks. It checks no access. */
export class FollowedGames {
  /** The least recently asked for comes first. */
  readonly #games = new Map<string, Followed & { readonly expiry: NodeJS.Timeout }>();
  readonly #file: string;
  readonly #limits: typeof LIMITS;

  /** `file` is what errors call a log. */
  constructor(file: string, limits = LIMITS) {
    this.#file = file;
    this.#limits = limits;
  }

  get size(): number {
    return this.#games.size;
  }

  /** Null if the store holds no chunks of this game, or ones that cannot be followed. */
  async footageOf(db: Db, id: string): Promise<Footage | null> {
    // While it is out, no other read can add to it, and a failure leaves nothing half done behind.
    const known = this.#take(id);
    const followed = (known && (await this.#extend(db, id, known))) ?? (await this.#begin(db, id));
    if (followed && !followed.footage.isOver) this.#keep(id, followed);
    return followed?.footage ?? null;
  }

  async #begin(db: Db, id: string): Promise<Followed | null> {
    const chunks = await chunksFrom(db, id, 0);
    const last = chunks.at(-1);
    if (!last?.text.endsWith('\n')) return null;
    const reader = new LogReader(this.#file);
    return { reader, footage: new Footage(reader.read(textOf(chunks)), this.#file), last };
  }

  async #extend(db: Db, id: string, { reader, footage, last }: Followed): Promise<Followed | null> {
    // The last chunk is read again. If it is gone, the log has been compacted or erased.
    const [again, ...news] = await chunksFrom(db, id, last.seq);
    const newest = news.at(-1) ?? last;
    if (again?.text !== last.text || !newest.text.endsWith('\n')) return null;
    if (news.length > 0) footage.add(reader.read(textOf(news)).entries);
    return { reader, footage, last: newest };
  }

  #take(id: string): Followed | undefined {
    const followed = this.#games.get(id);
    clearTimeout(followed?.expiry);
    this.#games.delete(id);
    return followed;
  }

  #keep(id: string, followed: Followed): void {
    this.#take(id);
    this.#games.set(id, { ...followed, expiry: setTimeout(() => this.#take(id), this.#limits.keepMs).unref() });
    const [oldest = id] = this.#games.keys();
    if (this.#games.size > this.#limits.games) this.#take(oldest);
  }
}

function chunksFrom(db: Db, gameId: string, seq: number): Promise<Chunk[]> {
  const chunks = db.selectFrom('logChunks').select(['seq', 'text']).where('gameId', '=', gameId);
  return chunks.where('seq', '>=', seq).orderBy('seq').execute();
}

function textOf(chunks: readonly Chunk[]): string {
  return chunks.map(({ text }) => text).join('');
}
