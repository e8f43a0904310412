import { PHRASES, type Phrase } from '../../env/messages.ts';
import type { Drawing } from '../art/drawing.ts';
import { BURGER_ART, PART_ART } from '../art/items.ts';
import { Picture } from '../art/picture.tsx';
import { THUMB_DOWN, THUMB_UP } from '../art/signs.ts';
import { WORK_ART } from '../art/team.ts';
import { PHRASE_KEYS } from '../play/keyboard.ts';
import { useGameText } from '../text/game-text.ts';

export const PHRASE_ART: Readonly<Record<Phrase, Drawing>> = {
  needLettuceBurger: BURGER_ART.LettuceBurger,
  needBeefBurger: BURGER_ART.BeefBurger,
  needBeefLettuceBurger: BURGER_ART.BeefLettuceBurger,
  needLettuce: PART_ART.lettuce,
  needBeef: PART_ART.beef,
  needBread: PART_ART.bread,
  needPlate: WORK_ART.plate,
  serve: WORK_ART.serve,
  fire: WORK_ART.fire,
  praise: THUMB_UP,
  criticism: THUMB_DOWN,
};

interface PhrasePadProps {
  readonly showKeys: boolean;
  readonly isEnabled: boolean;
  readonly onSay: (phrase: Phrase) => void;
}

/** The 11 messages. */
export function PhrasePad({ showKeys, isEnabled, onSay }: PhrasePadProps) {
  const { phrases } = useGameText();
  return (
    <div class="phrase-pad">
      {PHRASES.map((phrase, index) => (
        <button
          key={phrase}
          type="button"
          disabled={!isEnabled}
          title={phrases[phrase].words}
          aria-label={phrases[phrase].words}
          aria-keyshortcuts={showKeys ? PHRASE_KEYS[index] : undefined}
          onClick={() => onSay(phrase)}
        >
          <Picture of={PHRASE_ART[phrase]} />
          {phrases[phrase].button}
          {showKeys && <kbd data-key={PHRASE_KEYS[index]} />}
        </button>
      ))}
    </div>
  );
}
