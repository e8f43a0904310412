import type { ComponentChildren } from 'preact';
import { useMemo } from 'preact/hooks';
import type { Seat } from '../../../env/actions.ts';
import type { Referent } from '../../../env/directives.ts';
import type { Point } from '../../../env/layout.ts';
import type { GameSetup } from '../../../server/protocol.ts';
import type { KitchenView } from '../../kitchen/view.ts';
import type { Staging } from '../../kitchen/view-of.ts';
import { withProcess } from '../../kitchen/with-process.ts';
import { identityOf } from '../../play/draft.ts';
import type { LivePlay } from '../../play/live-play.ts';
import { likenessOf, marksOf, referentAt } from './referents.ts';
import { type Desk, useDesk } from './use-desk.ts';

/** The ways to point at what is on the screen. */
interface Pointers {
  tile(tile: Point): void;
  order(id: number): ComponentChildren;
  chef(seat: Seat): ComponentChildren;
  /** A click that points, or works the form, leaves the keyboard where it is. */
  keepFocus(event: MouseEvent): void;
}

export const hasTeamwork = ({ showsProcess, directing }: GameSetup): boolean => !!(showsProcess || directing);

export const teammateSeatIn = ({ seat }: GameSetup): Seat => (seat === 1 ? 2 : 1);

/** Adds to a live game's view what its teammate shows and what the person points at, where it has either. */
export function useTeamwork(
  play: LivePlay,
  staging: Staging,
  plain: KitchenView | null,
): { readonly view: KitchenView | null; readonly desk: Desk | null; readonly pointers: Pointers | null } {
  const desk = useDesk(play);
  const { setup, tickMs } = play;
  const { process, prediction } = play.status;
  const view = useMemo(() => {
    if (!plain || !hasTeamwork(setup)) return plain;
    const moment = { seat: teammateSeatIn(setup), t: prediction?.state.t ?? 0, tickMs: setup.rules.tickMs };
    return {
      ...(process ? withProcess(plain, process, moment) : plain),
      stepMs: tickMs ?? plain.stepMs,
      marks: desk ? marksOf(plain, desk.draft.pointing, desk.cursor) : [],
    };
  }, [plain, process, tickMs, desk?.draft.pointing, desk?.cursor]);
  return { view, desk, pointers: desk && view && !play.isOver ? pointersFor(desk, view, staging) : null };
}

function pointersFor(desk: Desk, view: KitchenView, staging: Staging): Pointers {
  const button = (referent: Referent, whose?: string) => {
    const number = desk.draft.pointing.findIndex((other) => identityOf(other) === identityOf(referent)) + 1;
    return (
      <button
        type="button"
        class="point-at"
        aria-label={staging.text.directing.pointing.at(whose ?? likenessOf(referent, staging, desk.burgers).name)}
        aria-pressed={number > 0}
        data-number={number}
        onClick={() => desk.point(referent)}
      />
    );
  };
  return {
    tile: (tile) => desk.point(referentAt(view, tile)),
    order: (id) => button({ kind: 'order', id }),
    chef(seat) {
      const chef = view.chefs[seat - 1];
      return chef && button(referentAt(view, chef), chef.character.name);
    },
    keepFocus(event) {
      const isOurs = event.target instanceof Element && event.target.closest('canvas, .point-at, .directions button');
      if (isOurs) event.preventDefault();
    },
  };
}
