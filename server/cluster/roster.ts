import { clearInterval, setInterval } from 'node:timers';
import type { Answer, CallName, Question } from './calls.ts';
import type { Listings } from './listings.ts';
import { ifUnanswered, Peer } from './peer.ts';

const BEAT_MS = 1000;
/** A dead process is struck off once. One that lists itself again this often is alive, but out of reach. */
const STRIKES_BEFORE_WARNING = 3;

export interface RosterOptions {
  readonly id: string;
  readonly address: string;
  readonly listings: Listings;
  /** A keyed hash that only this study's processes can make. */
  sign(text: string): string;
  report(problem: string): void;
}

/**
 * The other processes. Redis says where they are, and they themselves say whether they live, so those that know each
 * other work together while Redis is away.
 */
export class Roster {
  readonly id: string;
  readonly #options: RosterOptions;
  readonly #peers = new Map<string, Peer>();
  readonly #strikes = new Map<string, number>();
  readonly #missed = new WeakSet<Peer>();
  #timer: NodeJS.Timeout | undefined;
  #hasRedis = true;
  /** Told of each live process's study version, about once a second. */
  onVersion: (version: number) => Promise<void> = async () => {};

  constructor(options: RosterOptions) {
    this.id = options.id;
    this.#options = options;
  }

  get live(): Peer[] {
    return [...this.#peers.values()].filter(({ isLive }) => isLive);
  }

  find(id: string): Peer | undefined {
    const peer = this.#peers.get(id);
    return peer?.isLive ? peer : undefined;
  }

  /** The answers of those that are alive. */
  async askAll<Name extends CallName>(name: Name, question: Question<Name>): Promise<[Peer, Answer<Name>][]> {
    const ask = async (peer: Peer): Promise<[Peer, Answer<Name>][]> => [[peer, await peer.call(name, question)]];
    return (await Promise.all(this.live.map((peer) => ask(peer).catch(ifUnanswered([]))))).flat();
  }

  /** Settles when this process and the other live ones know each other. */
  async join(): Promise<void> {
    this.#timer = setInterval(() => void this.#beat(), BEAT_MS).unref();
    await this.#beat();
  }

  async leave(): Promise<void> {
    clearInterval(this.#timer);
    this.#timer = undefined;
    await Promise.all([
      this.#options.listings.strike(this.id),
      this.askAll('goodbye', { id: this.id }).catch(() => {}),
    ]);
    for (const peer of this.#peers.values()) peer.drop();
  }

  /** A stranger is looked up and greeted in return, so that its tickets work here from the first. */
  async hear({ id, isReply }: Question<'hello'>): Promise<void> {
    if (isReply || !this.#timer || this.find(id)) return;
    await this.#read();
    const peer = this.#peers.get(id);
    if (peer) await this.#greet(peer, true);
  }

  part(id: string): void {
    this.#peers.get(id)?.drop();
    this.#peers.delete(id);
  }

  async #beat(): Promise<void> {
    const { id, address, listings, sign } = this.#options;
    await listings.advertise(id, `${address} ${sign(`advert ${id} ${address}`)}`);
    const listed = await this.#read();
    if (this.#timer) this.#noteRedis(listed !== null);
    const check = async (peer: Peer): Promise<void> => {
      await this.#greet(peer, false);
      if (peer.isLive || !listed || !this.#timer) return;
      if (listed.has(peer.id)) await this.#strike(peer);
      else this.#peers.delete(peer.id);
    };
    if (this.#timer) await Promise.all([...this.#peers.values()].map(check));
  }

  #noteRedis(hasRedis: boolean): void {
    if (hasRedis === this.#hasRedis) return;
    this.#hasRedis = hasRedis;
    this.#options.report(
      hasRedis ? 'Redis is back.' : 'Redis does not answer. The study goes on, but no process can join until it does.',
    );
  }

  /** Learns of new processes, and gives the ids of all that are listed. Null while Redis is away. */
  async #read(): Promise<Set<string> | null> {
    const { listings, sign, report } = this.#options;
    const adverts = await listings.adverts();
    for (const [id, advert] of Object.entries(adverts ?? {})) {
      const [address = '', signature] = advert.split(' ');
      if (id === this.id || this.#peers.has(id) || signature !== sign(`advert ${id} ${address}`)) continue;
      const peer = new Peer(id, address, sign(`key ${id}`), () => {
        this.#missed.add(peer);
        report(`The process at ${address} does not answer. The others take over its games.`);
      });
      this.#peers.set(id, peer);
    }
    return adverts && new Set(Object.keys(adverts));
  }

  async #greet(peer: Peer, isReply: boolean): Promise<void> {
    await peer.greet({ id: this.id, isReply });
    if (!peer.isLive) return;
    this.#strikes.delete(peer.id);
    if (this.#missed.delete(peer)) this.#options.report(`The process at ${peer.address} answers again.`);
    await this.onVersion(peer.version);
  }

  /** A process that is alive after all lists itself again at its next beat. */
  async #strike(peer: Peer): Promise<void> {
    if (!(await this.#options.listings.strike(peer.id))) return;
    const strikes = (this.#strikes.get(peer.id) ?? 0) + 1;
    this.#strikes.set(peer.id, strikes);
    if (strikes !== STRIKES_BEFORE_WARNING) return;
    this.#options.report(
      `A running process cannot be reached at ${peer.address}. Check its --host and --advertise, and the firewall.`,
    );
  }
}
