import { z } from 'zod';
import { BURGERS, PARTS } from '../env/items.ts';
import type { Intent } from '../env/messages.ts';

/** `beef` is cooked and on a plate; `lettuce` is chopped. */
export const PASSABLE = [
  ...PARTS,
  'plate',
  'platedLettuce',
  'rawBeef',
  'rawLettuce',
  'extinguisher',
  ...BURGERS,
] as const;
export type Passable = (typeof PASSABLE)[number];

export const macroSchema = z.discriminatedUnion('macro', [
  z.object({ macro: z.literal('prepare'), item: z.enum(PARTS) }),
  z.object({ macro: z.literal('assemble'), burger: z.enum(BURGERS) }),
  z.object({ macro: z.literal('serve'), burger: z.enum(BURGERS) }),
  z.object({ macro: z.literal('passOn'), item: z.enum(PASSABLE) }),
  z.object({ macro: z.literal('plateBeef') }),
  z.object({ macro: z.literal('putOutFire') }),
  z.object({ macro: z.literal('clearPan') }),
  z.object({ macro: z.literal('clearCounter') }),
]);

/** A piece of work of a few seconds, which the executor turns into key presses. */
export type Macro = Readonly<z.infer<typeof macroSchema>>;

/** The item or burger that a macro is about, if it has one. */
export function objectOf(macro: Macro): Passable | null {
  if ('item' in macro) return macro.item;
  return 'burger' in macro ? macro.burger : null;
}

export function isSameMacro(one: Macro | null, other: Macro | null): boolean {
  return one === other || (!!one && !!other && one.macro === other.macro && objectOf(one) === objectOf(other));
}

const PASSING_INTENTS: Readonly<Record<Passable, Intent>> = {
  beef: 'beef',
  rawBeef: 'beef',
  lettuce: 'lettuce',
  rawLettuce: 'lettuce',
  platedLettuce: 'lettuce',
  bread: 'bread',
  plate: 'plate',
  extinguisher: 'fire',
  LettuceBurger: 'assemble',
  BeefBurger: 'assemble',
  BeefLettuceBurger: 'assemble',
};

export function intentOf(macro: Macro): Intent {
  switch (macro.macro) {
    case 'prepare':
    case 'passOn':
      return PASSING_INTENTS[macro.item];
    case 'assemble':
    case 'serve':
      return macro.macro;
    case 'plateBeef':
      return 'beef';
    case 'putOutFire':
      return 'fire';
    case 'clearPan':
    case 'clearCounter':
      return 'clear';
  }
}

/** In English, with burgers named as tasks name them. */
export function describeMacro(macro: Macro): string {
  switch (macro.macro) {
    case 'prepare':
      return { beef: 'put beef in a pan', lettuce: 'chop lettuce', bread: 'fetch bread' }[macro.item];
    case 'assemble':
    case 'serve':
      return `${macro.macro} a ${macro.burger}`;
    case 'passOn':
      return `pass on ${macro.item.replace(/^(raw|plated)(.+)/, (_, stage, food) => `${stage} ${food}`.toLowerCase())}`;
    case 'plateBeef':
      return 'take beef out of the pan';
    case 'putOutFire':
      return 'put out the fire';
    case 'clearPan':
      return 'clear the burnt pan';
    case 'clearCounter':
      return 'clear a counter';
  }
}
