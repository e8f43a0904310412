import type { RefObject } from 'preact';
import { useRef, useState } from 'preact/hooks';
import type { Referent } from '../../../env/directives.ts';
import type { Burger } from '../../../env/items.ts';
import type { Point } from '../../../env/layout.ts';
import { toggled } from '../../play/draft.ts';
import type { LivePlay } from '../../play/live-play.ts';
import { type FormFocus, useFormFocus } from '../typing/use-form-focus.ts';
import { type DraftKeeper, type Means, useDraft } from './use-draft.ts';
import { type Speech, useSpeech } from './use-speech.ts';

/** All that the person is doing to direct the teammate. The kitchen, the tickets and the form share it. */
export interface Desk extends DraftKeeper, FormFocus {
  readonly box: RefObject<HTMLInputElement | null>;
  readonly speech: Speech | null;
  /** The tile that the arrow keys have reached, while they point. */
  readonly cursor: Point | null;
  /** Every order that has been open, by id, since a direction can outlast its order. */
  readonly burgers: ReadonlyMap<number, Burger>;
  setCursor(cursor: Point | null): void;
  point(referent: Referent): void;
  stop(): void;
}

/** Null in a game that takes no directions. */
export function useDesk(play: LivePlay): Desk | null {
  const keeper = useDraft(play);
  const speech = useSpeech(play, { ...keeper, send });
  const box = useRef<HTMLInputElement>(null);
  const focus = useFormFocus(play, { isSpeaking: !!speech?.isListening, onKey });
  const { leave } = focus;
  const [cursor, setCursor] = useState<Point | null>(null);
  const [burgers] = useState(() => new Map<number, Burger>());
  if (!play.setup.directing) return null;
  for (const { id, type } of play.status.prediction?.state.orders ?? []) burgers.set(id, type);

  function point(referent: Referent): void {
    keeper.edit((draft) => toggled(draft, referent));
    if (!speech?.isListening) box.current?.focus();
  }

  function onKey(key: string, target: EventTarget | null): void {
    const { text, pointing } = keeper.draft;
    const last = pointing.at(-1);
    if (key === 'Backspace' && target === box.current && !text && last) point(last);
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

  return { ...keeper, ...focus, box, speech, cursor, burgers, setCursor, point, send, stop };
}
