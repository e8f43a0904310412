import { useEffect, useRef } from 'preact/hooks';

/** What each key does while the game has the keyboard. A key that does nothing here is left to the game. */
export type ShortcutKeys = Readonly<Record<string, (() => void) | undefined>>;

/** Keys are named as `KeyboardEvent.key` names them, in lower case, and digits as `digit1`. */
export function useShortcutKeys(keys: ShortcutKeys, isOn: boolean): void {
  const latest = useRef(keys);
  latest.current = keys;
  useEffect(() => {
    if (!isOn) return undefined;
    const stop = new AbortController();
    const options = { signal: stop.signal, capture: true };
    /** A button that was clicked keeps the focus, but Enter is then not meant for it. */
    let clicked: Element | null = null;

    function onKeyDown(event: KeyboardEvent): void {
      const { target, key, code, repeat, ctrlKey, metaKey, altKey } = event;
      if (key === 'Tab') clicked = null;
      if (repeat || ctrlKey || metaKey || altKey || !(target instanceof Element)) return;
      if (target.closest('form, dialog, input, textarea')) return;
      if (key === 'Enter' && target !== clicked && target.matches('button, a, summary')) return;
      // A layout with no Latin letters, or an input method, gives the key's place instead.
      const name = /^[a-z]$|^Enter$|^Escape$/i.test(key) ? key : code.replace('Key', '');
      const act = latest.current[name.toLowerCase()];
      if (!act) return;
      event.preventDefault();
      event.stopPropagation();
      act();
    }

    const onPointerDown = ({ target }: PointerEvent): void => {
      clicked = (target instanceof Element && target.closest('button')) || clicked;
    };
    addEventListener('keydown', onKeyDown, options);
    addEventListener('pointerdown', onPointerDown, options);
    return () => stop.abort();
  }, [isOn]);
}
