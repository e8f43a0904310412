// What a participant hands in. The browser shares these types, so this file imports nothing but `env`.
import type { Formation } from '../../env/team/formation.ts';

/** An option's index, a scale's point from 1, a number, free text, or option indexes (for a ranking, in order). */
export type Given = number | string | readonly number[];

export interface Arrival {
  /** The page's query string, with its `?`. */
  readonly query: string;
  /** 32 hex digits that the page makes up once and keeps. For a plain link, it is the identity. */
  readonly browser: string;
  /** The browser's preferred languages, for the screens that come before the choice. */
  readonly languages: readonly string[];
}

export interface Saving {
  readonly screen: string;
  readonly question: number;
  /** Null takes an answer back. */
  readonly value: Given | null;
}

/** A team as it stands in the builder. It may have any flaw, but keeps to `TEAM_LIMITS`. */
export interface Drafting {
  readonly screen: string;
  readonly team: Formation;
  /** The builder's stage that is open, from 0. */
  readonly stage: number;
}

/** A submission for a screen that the person has left changes nothing, so a retry is always safe. */
export interface Submission {
  readonly screen: string;
  /** For a quiz or questionnaire, by question. Null keeps whatever was saved. */
  readonly answers?: readonly (Given | null)[] | undefined;
  /** For the builder. Without it, the team that the view shows is handed in. */
  readonly team?: Formation | undefined;
  readonly agrees?: boolean | undefined;
  readonly language?: string | undefined;
  /** For the device check, which stores nothing. Sent again with consent, it is recorded. */
  readonly device?: DeviceReport | undefined;
}

export interface DeviceReport {
  /** False if the person says that they have none, or gives up on the check. */
  readonly hasKeyboard: boolean;
  readonly width: number;
  readonly height: number;
  readonly roundTripMs: number;
}
