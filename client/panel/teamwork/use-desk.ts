import type { RefObject } from 'preact';
import { useLayoutEffect, useRef, useState } from 'preact/hooks';
import type { Referent } from '../../../env/directives.ts';
import type { Burger } from '../../../env/items.ts';
import type { Point } from '../../../env/layout.ts';
import { toggled } from '../../play/draft.ts';
import type { LivePlay } from '../../play/live-play.ts';
import { type DraftKeeper, type Means, useDraft } from './use-draft.ts';
import { type Speech, useSpeech } from './use-speech.ts';

/** All that the person is doing to direct the teammate. The kitchen, the tickets and the form share it. */
export interface Desk extends DraftKeeper {
  readonly box: RefObject<HTMLInputElement | null>;
  readonly speech: Speech | null;
  /** Whether the form has the keyboard, and the chef does not. */
  readonly hasFocus: boolean;
  /** The tile that the arrow keys have reached, while they point. */
  readonly cursor: Point | null;
  /** Every order that has been open, by id, since a direction can outlast its order. */
  readonly burgers: ReadonlyMap<number, Burger>;
  setFocus(hasFocus: boolean): void;
  setCursor(cursor: Point | null): void;
  point(referent: Referent): void;
  /** Gives the keyboard back to the chef. */
  leave(): void;
  stop(): void;
}

/** Null in a game that takes no directions. */
export function useDesk(play: LivePlay): Desk | null {
  const keeper = useDraft(play);
  const speech = useSpeech(play, { ...keeper, send });
  const box = useRef<HTMLInputElement>(null);
  const [hasFocus, setFocus] = useState(false);
  const [cursor, setCursor] = useState<Point | null>(null);
  const [burgers] = useState(() => new Map<number, Burger>());
  const isComposing = hasFocus || !!speech?.isListening;
  useLayoutEffect(() => play.compose(isComposing), [isComposing]);
  if (!play.setup.directing) return null;
  for (const { id, type } of play.status.prediction?.state.orders ?? []) burgers.set(id, type);

  function point(referent: Referent): void {
    keeper.edit((draft) => toggled(draft, referent));
    if (!speech?.isListening) box.current?.focus();
  }

  function leave(): void {
    const { activeElement } = document;
    if (activeElement instanceof HTMLElement && box.current?.form?.contains(activeElement)) activeElement.blur();
  }

  function send(via: Means): void {
    keeper.send(via);
    leave();
  }

  // The person's typing may be holding the clock, and a stop must not wait for it.
  function stop(): void {
    if (play.isPlaying) play.direct({ kind: 'stop' });
    speech?.cancel();
    leave();
  }

  return { ...keeper, box, speech, hasFocus, cursor, burgers, setFocus, setCursor, point, leave, send, stop };
}
