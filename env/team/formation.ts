import type { BySeat, Seat } from '../actions.ts';

export const KITCHEN_ROLES = ['beef', 'lettuce', 'assemble', 'serve'] as const;
export const SOCIAL_ROLES = ['evaluate', 'feedback', 'request'] as const;
export const TEAM_ROLES = [...KITCHEN_ROLES, ...SOCIAL_ROLES] as const;
export type KitchenRole = (typeof KITCHEN_ROLES)[number];
export type TeamRole = (typeof TEAM_ROLES)[number];

export const PERSONA_FIELDS = [
  'age',
  'gender',
  'education',
  'occupation',
  'personality',
  'skills',
  'workStyle',
  'likes',
  'dislikes',
] as const;
export type PersonaField = (typeof PERSONA_FIELDS)[number];
/** Free text throughout. */
export type Persona = { readonly [Field in PersonaField]?: string | undefined };

/** A person forms a team of at least 3. A file may fix a pair, as a baseline. Lengths are in characters. */
export const TEAM_LIMITS = {
  leastFormed: 3,
  leastFixed: 2,
  name: 40,
  memberName: 16,
  personaField: 200,
  sharedModel: 1000,
} as const;

export interface Member {
  readonly name: string;
  readonly roles: readonly TeamRole[];
  readonly persona: Persona;
}

export const LINK_KINDS = ['peer', 'superior'] as const;

/** Either end may address the other. In a `superior` link, `from` is the superior. */
export interface Link {
  readonly kind: (typeof LINK_KINDS)[number];
  readonly from: Seat;
  readonly to: Seat;
}

/** What every agent is told, in the words of whoever formed the team. */
export interface SharedModel {
  readonly task: string;
  readonly team: string;
}

export interface Formation {
  readonly name: string;
  /** Seat 1 is the person, or in a headless game whoever stands in for them. */
  readonly members: BySeat<Member>;
  readonly links: readonly Link[];
  readonly sharedModel: SharedModel;
}

export function hasRole({ members }: Formation, seat: Seat, role: TeamRole): boolean {
  return members[seat - 1]?.roles.includes(role) ?? false;
}
