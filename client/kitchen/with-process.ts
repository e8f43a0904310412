import type { Seat } from '../../env/actions.ts';
import type { ProcessState } from '../../server/protocol.ts';
import type { KitchenView } from './view.ts';

/** Of game time. Longer than a message, since a reply may be two lines. */
const REPLY_MS = 5000;

/** Adds the route that is still ahead of the teammate in `seat`, its target, and a fresh reply as its speech. */
export function withProcess(
  view: KitchenView,
  { route, target, exchange }: ProcessState,
  { seat, t, tickMs }: { readonly seat: Seat; readonly t: number; readonly tickMs: number },
): KitchenView {
  const teammate = view.chefs[seat - 1];
  if (!teammate) return view;
  const passed = route.findIndex(({ x, y }) => x === teammate.x && y === teammate.y);
  const reply = exchange.findLast((line) => line.from === 'teammate' && (t - line.t) * tickMs < REPLY_MS);
  return {
    ...view,
    course: { seat, route: route.slice(passed + 1), target },
    chefs: reply ? view.chefs.with(seat - 1, { ...teammate, speech: reply.text }) : view.chefs,
  };
}
