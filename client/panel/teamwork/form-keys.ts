import type { Desk } from './use-desk.ts';

/** Safari reports the Enter that ends a composition after the composition, with only this code to tell it by. */
const IME_KEY_CODE = 229;

/** A key pressed in the form never reaches the game. Those of an input method are left to it. */
export function takeFormKey(event: KeyboardEvent, desk: Desk): void {
  const { key, repeat, target } = event;
  const { text, pointing } = desk.draft;
  event.stopPropagation();
  if (event.isComposing) return;
  const isInputMethods = event.keyCode === IME_KEY_CODE;
  if (key === 'Enter' && (repeat || isInputMethods)) event.preventDefault();
  if (isInputMethods || repeat) return;
  const last = pointing.at(-1);
  if (key === 'Escape') desk.leave();
  else if (key === 'Backspace' && target === desk.box.current && !text && last) desk.point(last);
}
