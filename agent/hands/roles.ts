/** The share of the work that a cooking bot takes on. A `switcher` has one of the three narrow roles at a time. */
export const ROLES = ['everything', 'beef', 'lettuce', 'assembler', 'switcher'] as const;
export type Role = (typeof ROLES)[number];
