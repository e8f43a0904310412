import { PHRASES, type Phrase } from '../../env/messages.ts';
import type { Input } from '../../server/protocol.ts';

/** By a key's place, so that W, A, S and D keep their shape on any keyboard layout. */
export const ACTION_CODES: Readonly<Record<string, Input['action']>> = {
  ArrowUp: 'up',
  ArrowDown: 'down',
  ArrowLeft: 'left',
  ArrowRight: 'right',
  KeyW: 'up',
  KeyS: 'down',
  KeyA: 'left',
  KeyD: 'right',
  Space: 'interact',
};
const SCROLL_CODES = ['PageUp', 'PageDown', 'Home', 'End'];
const PAUSE_KEYS = ['p', 'P', 'Escape'];

/** In the order of `PHRASES`. */
export const PHRASE_KEYS = [...'123456789=-'];

export interface KeyListener {
  press(action: Input['action']): void;
  release(action: Input['action']): void;
  releaseAll(): void;
  say(phrase: Phrase): void;
  togglePause(): void;
  /** While the game is under way, Space belongs to the chef even if a button has the focus. */
  isUnderWay(): boolean;
}

/** Sends the window's keys to the game, except those typed into a form. Returns a function that stops it. */
export function listenToKeys(listener: KeyListener): () => void {
  const stop = new AbortController();
  const options = { signal: stop.signal };
  const isOurs = ({ target, code }: KeyboardEvent): boolean => {
    if (!(target instanceof HTMLElement)) return true;
    if (target.isContentEditable || target.matches('input, textarea, select')) return false;
    return code !== 'Space' || listener.isUnderWay() || !target.matches('button, summary');
  };

  function onKeyDown(event: KeyboardEvent): void {
    // A shortcut may swallow the release of any key that is down.
    if (event.ctrlKey || event.metaKey || event.altKey) listener.releaseAll();
    else if (isOurs(event)) handle(event);
  }

  function handle(event: KeyboardEvent): void {
    const action = ACTION_CODES[event.code];
    // On some layouts the top row gives digits only with Shift, so its keys also count by their place.
    const symbol = PHRASE_KEYS.includes(event.key) ? event.key : event.code.replace('Digit', '');
    const phrase = PHRASES[PHRASE_KEYS.indexOf(symbol)];
    if (action || SCROLL_CODES.includes(event.code)) event.preventDefault();
    if (event.repeat) return;
    if (action) listener.press(action);
    else if (PAUSE_KEYS.includes(event.key)) listener.togglePause();
    else if (phrase) listener.say(phrase);
  }

  function onKeyUp(event: KeyboardEvent): void {
    const action = ACTION_CODES[event.code];
    if (!action) return;
    listener.release(action);
    // Some browsers click a focused button when Space comes up.
    if (isOurs(event)) event.preventDefault();
  }

  addEventListener('keydown', onKeyDown, options);
  addEventListener('keyup', onKeyUp, options);
  for (const type of ['blur', 'contextmenu']) addEventListener(type, () => listener.releaseAll(), options);
  return () => {
    stop.abort();
    listener.releaseAll();
  };
}
