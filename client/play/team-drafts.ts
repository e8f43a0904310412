import type { Seat } from '../../env/actions.ts';
import type { TeamAct } from '../../env/team/acts.ts';
import type { SharedModel } from '../../env/team/formation.ts';
import type { Shelf } from './shelf.ts';

/** The acts that have a box of their own for each member. */
export type Approach = 'request' | 'feedback' | 'rating';
export type Box = `${Approach} ${Seat}` | 'broadcast' | keyof SharedModel;

/** All that the person has written to their team and not sent, and how far they have read. */
export interface TeamDrafts {
  /** A part of the shared model is missing until it is edited. */
  readonly texts: { readonly [Name in Box]?: string | undefined };
  readonly ratings: Readonly<Record<Seat, number | undefined>>;
  /** The tick of the last feedback or rating from each member that has been on the screen. */
  readonly readUntil: Readonly<Record<Seat, number>>;
}

export const TEAM_SHELF: Shelf<TeamDrafts> = {
  key: 'team-drafts',
  blank: { texts: {}, ratings: {}, readUntil: {} },
  isBlank: (drafts) => Object.values(drafts).every((part) => Object.values(part).every((value) => value === undefined)),
};

/** The boxes that an act was written in. A click on a piece of work, or on an answer, uses none. */
function textsOf(act: TeamAct): [Box, string][] {
  if (act.kind === 'sharedModel') return (['task', 'team'] as const).map((part) => [part, act[part]]);
  if (act.kind === 'broadcast') return [[act.kind, act.text]];
  return act.kind === 'answer' || (act.kind === 'request' && act.work) ? [] : [[`${act.kind} ${act.to}`, act.text]];
}

export function afterSending(drafts: TeamDrafts, act: TeamAct): TeamDrafts {
  const texts = { ...drafts.texts, ...Object.fromEntries(textsOf(act).map(([box]) => [box, undefined])) };
  const ratings = act.kind === 'rating' ? { ...drafts.ratings, [act.to]: undefined } : drafts.ratings;
  return { ...drafts, texts, ratings };
}

/** An act that did not go is put back, unless its box has been written in since. */
export function givenBack(drafts: TeamDrafts, act: TeamAct): TeamDrafts {
  const restored = textsOf(act).map(([box, words]) => [box, drafts.texts[box] || words]);
  const rating = act.kind === 'rating' && { [act.to]: drafts.ratings[act.to] ?? act.rating };
  return {
    ...drafts,
    texts: { ...drafts.texts, ...Object.fromEntries(restored) },
    ratings: { ...drafts.ratings, ...rating },
  };
}
