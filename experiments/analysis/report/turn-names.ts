import { CATEGORY_NAMES, CODE_NAMES } from '../../turns/names.ts';
import { CATEGORY_OF, type Category, type Code, INFERRED_CODES } from '../../turns/vocabulary.ts';

/** Of the 214 turns in Study 2 of Son et al. (2026). */
export const CLEO_SHARES: Readonly<Record<Category, number>> = {
  handsOff: 0.701,
  observational: 0.687,
  concurrent: 0.318,
  directive: 0.285,
  terminating: 0.089,
};

const marked = (name: string, isInferred: boolean): string => (isInferred ? `${name} (inferred)` : name);

export function codeName(code: Code): string {
  return marked(CODE_NAMES[code], INFERRED_CODES.includes(code));
}

export function categoryName(category: Category): string {
  return marked(
    CATEGORY_NAMES[category],
    INFERRED_CODES.some((code) => CATEGORY_OF[code] === category),
  );
}
