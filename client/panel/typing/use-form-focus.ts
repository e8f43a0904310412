import type { RefObject } from 'preact';
import { useLayoutEffect, useRef, useState } from 'preact/hooks';
import type { LivePlay } from '../../play/live-play.ts';
import { takeFormKey } from './form-keys.ts';

export interface FormFocus {
  /** Whether the form has the keyboard, and the chef does not. */
  readonly hasFocus: boolean;
  /** To spread on the form. */
  readonly formProps: {
    readonly ref: RefObject<HTMLFormElement | null>;
    onFocusIn(): void;
    onFocusOut(event: FocusEvent): void;
    onKeyDown(event: KeyboardEvent): void;
    onKeyUp(event: KeyboardEvent): void;
  };
  /** Gives the keyboard back to the chef. */
  leave(): void;
}

interface FormHabits {
  /** Speech holds the clock back as typing does. */
  readonly isSpeaking?: boolean;
  /** For a key that is the form's own. */
  readonly onKey?: (key: string, target: EventTarget | null) => void;
}

/** Passes the keyboard between the chef and a form, and tells the server, whose clock may slow while the form has it. */
export function useFormFocus(play: LivePlay, { isSpeaking = false, onKey }: FormHabits = {}): FormFocus {
  const form = useRef<HTMLFormElement>(null);
  const [hasFocus, setFocus] = useState(false);
  const holds = (target: unknown): target is HTMLElement =>
    target instanceof HTMLElement && !!form.current?.contains(target);
  const isComposing = hasFocus || isSpeaking;
  useLayoutEffect(() => play.compose(isComposing), [isComposing]);
  // Not every browser tells of a focus that goes because its field does.
  useLayoutEffect(() => {
    if (hasFocus && !holds(document.activeElement)) setFocus(false);
  });

  function leave(): void {
    const { activeElement } = document;
    if (holds(activeElement)) activeElement.blur();
  }

  const formProps: FormFocus['formProps'] = {
    ref: form,
    onFocusIn() {
      play.releaseAll();
      setFocus(true);
    },
    onFocusOut({ relatedTarget }) {
      if (!holds(relatedTarget)) setFocus(false);
    },
    onKeyDown(event) {
      const key = takeFormKey(event);
      if (key === 'Escape') leave();
      else if (key) onKey?.(key, event.target);
    },
    onKeyUp: (event) => event.stopPropagation(),
  };
  return { hasFocus, formProps, leave };
}
