import { referentSchema } from './directive-schema.ts';
import { type Directive, MAX_DIRECTIVE_CHARACTERS, MAX_REFERENTS, type Referent } from './directives.ts';
import type { Kitchen } from './kitchen.ts';
import { oneLine } from './messages.ts';

/** An order that has just gone still counts: it may have been open when the person clicked it. */
export function liesIn({ layout, chefs, ordersIssued }: Kitchen, referent: Referent): boolean {
  switch (referent.kind) {
    case 'tile':
      return referent.x < layout.width && referent.y < layout.height;
    case 'chef':
      return referent.seat <= chefs.length;
    case 'order':
      return referent.id < ordersIssued;
  }
}

/** As much of a player's direction as a log can hold, or null if nothing is left. The player's code may be untyped. */
export function boundedDirective(given: unknown, kitchen: Kitchen): Directive | null {
  const { kind, text, pointing, via }: Readonly<Record<string, unknown>> = Object(given);
  if (kind === 'stop') return { kind };
  if (kind !== 'instruct') return null;
  // The second cleaning is for a cut that splits a character or ends on a space.
  const words = typeof text === 'string' ? oneLine(oneLine(text).slice(0, MAX_DIRECTIVE_CHARACTERS)) : '';
  const referents = (Array.isArray(pointing) ? pointing : [])
    .flatMap((referent) => referentSchema.safeParse(referent).data ?? [])
    .filter((referent) => liesIn(kitchen, referent))
    .slice(0, MAX_REFERENTS);
  if (words === '' && referents.length === 0) return null;
  return { kind, text: words, pointing: referents, via: via === 'spoken' ? via : 'typed' };
}
