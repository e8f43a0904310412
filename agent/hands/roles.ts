/** The share of the work that a cooking bot takes on. */
export const ROLES = ['everything', 'beef', 'lettuce', 'assembler'] as const;
export type Role = (typeof ROLES)[number];

/** A role that a bot has from a tick on, until its next one. */
export interface Shift {
  readonly from: number;
  readonly role: Role;
}
