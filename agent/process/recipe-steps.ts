import { BURGERS, type Burger, PART_BIT, PARTS, type PartSet, RECIPES } from '../../env/items.ts';
import { claim } from '../hands/claims.ts';
import { canAssembleAcross, poolOf } from '../hands/other-rooms.ts';
import type { Situation } from '../hands/situation.ts';
import { type Macro, objectOf } from '../macros.ts';
import { type Filling, WORKSHOPS } from '../workshops.ts';

export const FILLINGS = Object.keys(WORKSHOPS) as Filling[];

/** The filling that a macro brings about: by making it, or by handing its raw food to the room that can. */
export function fillingMadeBy({ macro, ...rest }: Macro): Filling | undefined {
  const item = 'item' in rest ? rest.item : null;
  return FILLINGS.find((filling) => item === (macro === 'prepare' ? filling : WORKSHOPS[filling].raw));
}

export function burgerMadeBy(macro: Macro): Burger | undefined {
  return BURGERS.find((burger) => burger === objectOf(macro));
}

/** The parts in what a macro puts together or hands over. */
export function partsFor(macro: Macro): PartSet {
  const [burger, object] = [burgerMadeBy(macro), objectOf(macro)];
  if (burger) return RECIPES[burger];
  const part = PARTS.find((known) => known === (object === 'platedLettuce' ? 'lettuce' : object));
  return part && macro.macro === 'passOn' ? PART_BIT[part] : 0;
}

/** A macro for each filling in `parts`, as this chef's room allows. */
export function preparations(situation: Situation, parts: PartSet): Macro[] {
  return FILLINGS.filter((filling) => parts & PART_BIT[filling]).map((item): Macro => {
    const { tool, raw } = WORKSHOPS[item];
    return situation.roomHas(tool) ? { macro: 'prepare', item } : { macro: 'passOn', item: raw };
  });
}

/** What is left for this chef to do until a burger is served, or is in the room that can serve it. */
export function recipeSteps(situation: Situation, burger: Burger, pool = poolOf(situation)): Macro[] {
  const { missing, supplies } = claim([...pool], RECIPES[burger]);
  const preparing = preparations(situation, missing);
  if (situation.roomHas('window')) {
    const isMade = supplies.some(({ parts }) => parts === RECIPES[burger]);
    return [...preparing, ...(isMade ? [] : [{ macro: 'assemble', burger } as const]), { macro: 'serve', burger }];
  }
  if (!canAssembleAcross(situation)) return [...preparing, { macro: 'passOn', item: burger }];
  const madeHere = FILLINGS.filter(
    (item) => RECIPES[burger] & PART_BIT[item] && situation.roomHas(WORKSHOPS[item].tool),
  );
  return [...preparing, ...madeHere.map((item): Macro => ({ macro: 'passOn', item }))];
}
