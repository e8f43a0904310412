import { useEffect, useLayoutEffect, useRef, useState } from 'preact/hooks';
import type { KitchenRole } from '../../../env/team/formation.ts';
import type { TeamRefusal } from '../../../server/protocol.ts';
import { ahead } from '../../kitchen/chef-sprite.ts';
import type { KitchenView } from '../../kitchen/view.ts';

const NOTICE_MS = 6000;

/** The role for want of which the person's last press did nothing, for a few seconds, and a way to dismiss it. */
export function useMissingRole(
  view: KitchenView | null,
  refusal: TeamRefusal | undefined,
): readonly [KitchenRole | null, () => void] {
  const [notice, setNotice] = useState<{ readonly role: KitchenRole } | null>(null);
  const chef = view?.focus ? view.chefs[view.focus - 1] : undefined;
  const lastReaches = useRef(chef?.reaches);

  // The loop refuses only a press that would have done something, and so not empty hands at a locked window.
  useLayoutEffect(() => {
    const hasReached = chef && chef.reaches > (lastReaches.current ?? chef.reaches);
    lastReaches.current = chef?.reaches;
    if (!hasReached) return;
    const faced = ahead(chef, chef.facing);
    const lock = view?.locks?.find(({ x, y }) => x === faced.x && y === faced.y);
    if (lock) setNotice({ role: lock.role });
  }, [chef?.reaches]);
  // An open station can still refuse one deed, such as filling a plate at a counter.
  useLayoutEffect(() => {
    if (refusal && 'missingRole' in refusal) setNotice({ role: refusal.missingRole });
  }, [refusal]);
  useEffect(() => {
    const timer = notice ? setTimeout(() => setNotice(null), NOTICE_MS) : undefined;
    return () => clearTimeout(timer);
  }, [notice]);

  return [notice?.role ?? null, () => setNotice(null)];
}
