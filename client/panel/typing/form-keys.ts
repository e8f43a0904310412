/** Safari reports the Enter that ends a composition after the composition, with only this code to tell it by. */
const IME_KEY_CODE = 229;

/** A key pressed in a form never reaches the game. Gives the key, unless it is a repeat or an input method's. */
export function takeFormKey(event: KeyboardEvent): string | null {
  const { key, repeat } = event;
  event.stopPropagation();
  if (event.isComposing) return null;
  const isInputMethods = event.keyCode === IME_KEY_CODE;
  if (key === 'Enter' && (repeat || isInputMethods)) event.preventDefault();
  return isInputMethods || repeat ? null : key;
}
