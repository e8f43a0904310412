import { BURNT_BIT, type Food, type Item, type ItemId, listParts, partsOn } from './items.ts';

/** Indexed by `PartSet`. */
const PLATE_NAMES = [
  'plate',
  'plate:beef',
  'plate:bread',
  'plate:beef+bread',
  'plate:lettuce',
  'plate:beef+lettuce',
  'plate:bread+lettuce',
  'plate:beef+bread+lettuce',
  'plate:burnt',
] as const;

/** Everything that a hand or a counter can hold, as snapshots spell it. */
export const ITEM_NAMES = [
  'bread',
  'beef_raw',
  'lettuce_raw',
  'lettuce_chopped',
  'extinguisher',
  ...PLATE_NAMES,
] as const;
export type ItemName = (typeof ITEM_NAMES)[number];

export function itemName(item: Item): ItemName {
  switch (item.kind) {
    case 'plate':
      return PLATE_NAMES[partsOn(item)] ?? 'plate:burnt';
    case 'beef':
      return 'beef_raw';
    case 'lettuce':
      return item.stage === 'raw' ? 'lettuce_raw' : 'lettuce_chopped';
    default:
      return item.kind;
  }
}

export function itemFromName(name: ItemName, newId: () => ItemId): Item {
  switch (name) {
    case 'bread':
    case 'extinguisher':
      return { kind: name, id: newId() };
    case 'beef_raw':
      return { kind: 'beef', id: newId(), stage: 'raw' };
    case 'lettuce_raw':
      return { kind: 'lettuce', id: newId(), stage: 'raw' };
    case 'lettuce_chopped':
      return { kind: 'lettuce', id: newId(), stage: 'chopped' };
    default:
      return { kind: 'plate', id: newId(), contents: plateContents(PLATE_NAMES.indexOf(name), newId) };
  }
}

function plateContents(parts: number, newId: () => ItemId): Food[] {
  if (parts === BURNT_BIT) return [{ kind: 'beef', id: newId(), stage: 'burnt' }];
  return listParts(parts).map((part): Food => {
    if (part === 'bread') return { kind: 'bread', id: newId() };
    if (part === 'beef') return { kind: 'beef', id: newId(), stage: 'cooked' };
    return { kind: 'lettuce', id: newId(), stage: 'chopped' };
  });
}
