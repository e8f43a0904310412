import { cellOf, type Layout, type Point } from '../../env/layout.ts';
import type { Adaptation, Check, DirectedPlan, PlanItem } from '../process/plan.ts';

/** A tile that a chef can work at. */
export function isWorktop(point: Point, layout: Layout): boolean {
  return point.x < layout.width && (layout.tiles[cellOf(layout, point)] ?? 'floor') !== 'floor';
}

function flawInItems(items: readonly PlanItem[], layout: Layout): string | null {
  const points = items.flatMap((item) => ('leaveAlone' in item ? item.leaveAlone : ('at' in item && item.at) || []));
  const stray = points.find((point) => !isWorktop(point, layout));
  return stray ? `there is nothing to work at on tile (${stray.x}, ${stray.y})` : null;
}

export function flawInPlan({ plan, text, items }: DirectedPlan, layout: Layout): string | null {
  if (!text) return 'the text is empty';
  const hasItems = items.length > 0;
  if (plan === 'stop' || plan === 'notUnderstood') return hasItems ? `a plan of "${plan}" can have no items` : null;
  return hasItems || plan === 'carryOn' ? flawInItems(items, layout) : `a plan of "${plan}" needs items`;
}

export function flawInCheck({ check, text, items }: Check, layout: Layout): string | null {
  if (check !== 'again') return text ? null : 'the text is empty';
  return items.length > 0 ? flawInItems(items, layout) : 'a check of "again" needs items';
}

export function flawInAdaptation({ adapt, items }: Adaptation, layout: Layout): string | null {
  return adapt === 'follow' && items.length === 0 ? 'to "follow" needs items' : flawInItems(items, layout);
}
