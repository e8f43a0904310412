import { Picture } from '../../art/picture.tsx';
import { ICONS } from '../../art/teamwork.ts';
import { useGameText } from '../../text/game-text.ts';
import type { Speech } from './use-speech.ts';

const NOTE_ID = 'speech-note';

interface MicrophoneProps {
  readonly speech: Speech;
  readonly isDisabled: boolean;
  readonly onPress: () => void;
}

export function Microphone({ speech, isDisabled, onPress }: MicrophoneProps) {
  const { button } = useGameText().directing.speech;
  return (
    <button
      type="button"
      class="button icon microphone"
      title={`${button} (M)`}
      aria-label={button}
      aria-describedby={NOTE_ID}
      aria-keyshortcuts="M"
      aria-pressed={speech.isListening}
      disabled={isDisabled}
      onClick={onPress}
    >
      <Picture of={ICONS.microphone} />
    </button>
  );
}

/** That audio may leave the machine. It is in view before the microphone is first used. */
export function SpeechNote() {
  return (
    <p class="speech-note" id={NOTE_ID}>
      {useGameText().directing.speech.note}
    </p>
  );
}
