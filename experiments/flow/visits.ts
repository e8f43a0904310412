import type { Formation } from '../../env/team/formation.ts';
import type { Study } from '../design/study.ts';
import type { Db, Store } from '../store/store.ts';
import { studyAt } from '../store/studies.ts';
import { type Draft, draftOf, playingTeamOf } from './forming.ts';
import { type Form, formOf } from './forms.ts';
import { identityOf, isOwnBrowser } from './identity.ts';
import type { Source } from './platforms.ts';
import { Rejected } from './rejection.ts';
import { retriesOf } from './retries.ts';
import { checkedSource, claimantOf, newestBrowserOf } from './tabs.ts';
import { hasConsented, type Moment, type Participant, type Visit, visitOf } from './visit.ts';

/** A visit as its newest tab finds it. */
export interface Standing {
  readonly visit: Visit;
  /** The link with which the person consented, and until then the tab's. */
  readonly source: Source;
  readonly form: Form | null;
  readonly draft: Draft | null;
  /** The team that plays the game on this screen. */
  readonly team: Formation | null;
  /** Names the screen without saying what it is, or where in the study. */
  readonly screen: string;
  /** False for a browser that has shown no more than a guessable id. It sees no saved answers, and cannot erase. */
  readonly isOwner: boolean;
  /** Granted for the game on this screen. */
  readonly retries: number;
}

export interface VisitsOptions {
  readonly store: Store;
  /** The version that newcomers get. */
  readonly study: Study;
  readonly version: number;
  /** In ms since 1970. */
  readonly now: () => number;
}

/** Reads one study's visits from the store. Only study versions, which never change, are kept in memory. */
export class Visits {
  readonly store: Store;
  readonly now: () => number;
  #served: Pick<VisitsOptions, 'study' | 'version'>;
  readonly #versions = new Map<number, Study>();

  constructor({ store, study, version, now }: VisitsOptions) {
    this.store = store;
    this.#served = { study, version };
    this.now = now;
    this.#versions.set(version, study);
  }

  /** The version that newcomers get. */
  get served(): Study {
    return this.#served.study;
  }

  get version(): number {
    return this.#served.version;
  }

  /** Another process has stored this version. Says whether newcomers now get it in place of an older one. */
  async serveNewer(version: number): Promise<boolean> {
    if (version <= this.version) return false;
    const study = await studyAt(this.store.db, this.served.name, version);
    if (version <= this.version) return false;
    this.#served = { study, version };
    return true;
  }

  transact<Result>(work: (moment: Moment) => Promise<Result>): Promise<Result> {
    return this.store.transact((trx) => work({ trx, now: this.now() }));
  }

  async of(db: Db, person: Participant): Promise<Visit> {
    const study = this.#versions.get(person.version) ?? (await studyAt(db, person.study, person.version));
    this.#versions.set(person.version, study);
    return visitOf(person, study);
  }

  async find(db: Db, participantId: string): Promise<Visit | null> {
    const person = await db
      .selectFrom('participants')
      .selectAll()
      .where('id', '=', participantId)
      .where('study', '=', this.served.name)
      .executeTakeFirst();
    return person ? this.of(db, person) : null;
  }

  /** Refuses a secret that is not the newest tab's. */
  async seenBy(db: Db, secret: string): Promise<Standing> {
    const visit = await this.find(db, claimantOf(secret));
    if (!visit) throw new Rejected('gone', 'This tab belongs to no visit. Please open your link again.');
    return this.standing(db, visit, checkedSource(secret, visit.person));
  }

  async standing(db: Db, visit: Visit, link: Source): Promise<Standing> {
    const { person } = visit;
    const form = await formOf(db, visit);
    const retries = await retriesOf(db, visit);
    const place = ['screen', person.id, person.arrivedAt, person.stage, person.position, retries || form?.attempt];
    const identity = hasConsented(visit) ? await identityOf(db, person) : null;
    const source = identity?.source ?? link;
    const isOwner = !identity || isOwnBrowser(identity, newestBrowserOf(person));
    const [draft, team] = [await draftOf(db, visit), await playingTeamOf(db, visit)];
    const screen = this.store.hashId(place.join(' ')).slice(0, 16);
    return { visit, source, form, draft, team, screen, isOwner, retries };
  }
}
