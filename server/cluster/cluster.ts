import type { IncomingMessage, RequestListener, Server } from 'node:http';
import type { AddressInfo } from 'node:net';
import { matchMaker } from '@colyseus/core';
import type { Redis } from 'ioredis';
import { InputError } from '../../env/input-error.ts';
import type { Visits } from '../../experiments/flow/visits.ts';
import type { Store } from '../../experiments/store/store.ts';
import type { DataJobs } from '../console/data-jobs.ts';
import type { Lobby } from '../lobby.ts';
import type { StudyGames } from '../study/study-games.ts';
import { answerCalls } from './answer-calls.ts';
import { type Answerers, CALL_PATH, KEY_HEADER } from './calls.ts';
import { ClusterFiles } from './cluster-files.ts';
import { ClusterGames } from './cluster-games.ts';
import { ClusterTurns } from './cluster-turns.ts';
import { gameAnswerers } from './game-answerers.ts';
import { Listings } from './listings.ts';
import { signerFor } from './namespace.ts';
import { ownAddress } from './own-address.ts';
import { Peer } from './peer.ts';
import { connectRedis } from './redis.ts';
import { Roster } from './roster.ts';
import { otherHostOf, pipeSocket } from './socket-pipe.ts';

export interface ClusterOptions {
  readonly redisUrl: string;
  /** HOST:PORT at which the other processes reach this one. */
  readonly advertise?: string | undefined;
}

interface Setting extends ClusterOptions {
  readonly http: Server;
  readonly store: Store;
  readonly study: string;
  readonly report: (problem: string) => void;
}

/** This process's part in a study that several serve. Its methods stand in the order in which they are called. */
export class Cluster {
  /** Its keys are this study's alone. */
  readonly redis: Redis;
  readonly address: string;
  readonly turns: ClusterTurns;
  /** For requests of which `isCall` holds. */
  readonly answer: RequestListener;
  readonly #setting: Setting;
  readonly #key: string;
  readonly #listings: Listings;
  readonly #roster: Roster;
  readonly #answerers: Partial<Answerers>;
  #version = 0;

  static async open(setting: Setting): Promise<Cluster> {
    const sign = await signerFor(setting.store, setting.study);
    const redis = await connectRedis(setting.redisUrl, `mtom:${sign('keys').slice(0, 16)}:`);
    const listings = new Listings(redis);
    await listings.setUpMatchMaker();
    return new Cluster(setting, redis, listings, sign);
  }

  private constructor(setting: Setting, redis: Redis, listings: Listings, sign: (text: string) => string) {
    const { http, report, advertise } = setting;
    const id = matchMaker.processId;
    this.redis = redis;
    this.address = advertise ?? ownAddress(http.address() as AddressInfo, redis.stream.localAddress);
    this.turns = new ClusterTurns(redis, (key) => sign(`turn ${key}`));
    this.#setting = setting;
    this.#key = sign(`key ${id}`);
    this.#listings = listings;
    this.#roster = new Roster({ id, address: this.address, listings, sign, report });
    this.#answerers = {
      hello: (from) => this.#roster.hear(from).then(() => ({ id, version: this.#version })),
      goodbye: async (from) => {
        this.#roster.part(from.id);
        return null;
      },
    };
    this.answer = answerCalls(this.#key, this.#answerers, report);
  }

  /** How many other processes are alive. */
  get others(): number {
    return this.#roster.live.length;
  }

  isCall({ url, headers }: IncomingMessage): boolean {
    return KEY_HEADER in headers && url?.startsWith(CALL_PATH) === true;
  }

  async checkAddress(): Promise<void> {
    const self = new Peer(this.#roster.id, this.address, this.#key);
    await self.greet({ id: self.id, isReply: true });
    if (self.isLive) return;
    const fix = 'Give --advertise HOST:PORT, the address at which the others reach this process itself, not the proxy.';
    throw new InputError(`${this.address} does not lead to this process. ${fix}`);
  }

  shareGames(games: StudyGames, lobby: Lobby, visits: Visits): ClusterGames {
    this.#version = visits.version;
    this.#roster.onVersion = (version) => this.#follow(visits, version);
    const self = { id: this.#roster.id, version: this.#version };
    Object.assign(this.#answerers, gameAnswerers(games, lobby, visits));
    return new ClusterGames({ self, roster: this.#roster, games, lobby, visits });
  }

  shareFiles(own: DataJobs): ClusterFiles {
    const shared = new ClusterFiles(this.#roster, own, this.turns);
    Object.assign(this.#answerers, shared.answerers);
    return shared;
  }

  /** Passes on the sockets of other processes' rooms. Returns the test for those that stay here. */
  pipeSockets(): (upgrade: IncomingMessage) => boolean {
    const piped = new WeakSet<IncomingMessage>();
    this.#setting.http.prependListener('upgrade', (upgrade, socket, head) => {
      const host = otherHostOf(upgrade, this.#roster);
      if (!host) return;
      piped.add(upgrade);
      pipeSocket(upgrade, socket, head, host);
    });
    return (upgrade) => !piped.has(upgrade);
  }

  join(): Promise<void> {
    return this.#roster.join();
  }

  /** Call it once this process's games are stored: the others may take them over from then on. */
  leave(): Promise<void> {
    return this.#roster.leave();
  }

  close(): void {
    this.#listings.close();
  }

  /** As after a restart, newcomers get the file that was served last, whichever process they reach. */
  async #follow(visits: Visits, version: number): Promise<void> {
    if (!(await visits.serveNewer(version).catch(() => false))) return;
    this.#setting.report(
      `Another process serves version ${version} of the study, which newcomers now get here too. ` +
        `This one was started with version ${this.#version}: restart it with the same file and options.`,
    );
  }
}
