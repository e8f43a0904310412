import { z } from 'zod';
import { nearest } from '../suggestions.ts';
import { choicesOf } from './scalars.ts';
import { isRequired } from './stand-ins.ts';
import { entryOf, type Written } from './written.ts';

/** Which of a union's schemas a value is meant to fit. Undefined if none is of its kind, or for a choice of scalars. */
export function variantFor(union: z.ZodUnion, written: Written): z.core.$ZodType | undefined {
  const { options } = union;
  if (choicesOf(union).length > 0) return undefined;
  if (written.kind === 'scalar') return options.find((option) => option instanceof z.ZodString);
  if (written.kind === 'list') return options.find((option) => option instanceof z.ZodArray);
  if (!(union instanceof z.ZodDiscriminatedUnion)) return options.find((option) => option instanceof z.ZodRecord);
  const { discriminator } = union.def;
  const given = entryOf(written, discriminator)?.value;
  const tags = options.map((option) => tagOf(option, discriminator));
  const tag = given?.kind === 'scalar' ? nearest(given.text, tags) : undefined;
  if (tag !== undefined) return options[tags.indexOf(tag)];
  const fit = (option: z.core.$ZodType): number =>
    Object.entries(shapeOf(option)).reduce(
      (sum, [name, field]) => sum + (entryOf(written, name) ? 1 : isRequired(field) ? -1 : 0),
      0,
    );
  return options.toSorted((one, other) => fit(other) - fit(one))[0];
}

export function shapeOf(schema: z.core.$ZodType): z.core.$ZodShape {
  return schema instanceof z.ZodObject ? schema.shape : {};
}

export function tagOf(variant: z.core.$ZodType, discriminator: string): string {
  return choicesOf(shapeOf(variant)[discriminator] ?? z.never())[0] ?? '';
}
