import type { Seat } from './actions.ts';
import type { ItemName } from './item-names.ts';

export const MAX_DIRECTIVE_CHARACTERS = 200;
export const MAX_REFERENTS = 3;

/** What a person clicked to mean "this". `item` is what they saw there, which may have moved since. */
export type Referent =
  | { readonly kind: 'tile'; readonly x: number; readonly y: number; readonly item?: ItemName | undefined }
  | { readonly kind: 'chef'; readonly seat: Seat; readonly item?: ItemName | undefined }
  | { readonly kind: 'order'; readonly id: number };

export const INPUT_MEANS = ['typed', 'spoken'] as const;

/** A direction to the teammate. It has a channel of its own, whoever may send messages. */
export type Directive =
  | {
      readonly kind: 'instruct';
      readonly text: string;
      readonly pointing: readonly Referent[];
      readonly via: (typeof INPUT_MEANS)[number];
    }
  | { readonly kind: 'stop' };

export type GivenDirective = Directive & { readonly t: number; readonly seat: Seat };
