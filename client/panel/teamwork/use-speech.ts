import { useEffect, useState } from 'preact/hooks';
import { MAX_DIRECTIVE_CHARACTERS } from '../../../env/directives.ts';
import { canDictate, type Dictation, dictate, type SpeechFault } from '../../play/dictation.ts';
import type { LivePlay } from '../../play/live-play.ts';
import type { DraftKeeper } from './use-draft.ts';

const FAULT_SHOWN_MS = 6000;

export interface Speech {
  readonly isListening: boolean;
  readonly fault: SpeechFault | null;
  /** Starts to listen, or stops and sends what was heard. */
  toggle(): void;
  cancel(): void;
}

/** Spoken words go into the draft, which is sent when the person falls silent. Null where speech is not offered. */
export function useSpeech(play: LivePlay, { draft, edit, send }: DraftKeeper): Speech | null {
  const [dictation, setDictation] = useState<Dictation | null>(null);
  const [fault, setFault] = useState<SpeechFault | null>(null);
  const { isPlaying } = play;
  const cancel = (): void => {
    dictation?.cancel();
    setDictation(null);
  };

  // The microphone is never left open behind a pause, a hidden tab or the end of the game.
  useEffect(() => () => dictation?.cancel(), [dictation]);
  useEffect(() => {
    if (!isPlaying) cancel();
  }, [isPlaying]);
  useEffect(() => {
    const timer = fault ? setTimeout(() => setFault(null), FAULT_SHOWN_MS) : undefined;
    return () => clearTimeout(timer);
  }, [fault]);

  function toggle(): void {
    if (dictation) return void dictation.finish();
    if (!isPlaying) return;
    const started = dictate(document.documentElement.lang, {
      onWords: (words) =>
        edit((now) => ({ ...now, text: `${draft.text} ${words}`.trim().slice(0, MAX_DIRECTIVE_CHARACTERS) })),
      onEnd(fault) {
        setDictation(null);
        setFault(fault);
        if (!fault) send('spoken');
      },
    });
    setDictation(started);
    setFault(started ? null : 'failed');
  }

  return play.setup.directing?.speech && canDictate() ? { isListening: !!dictation, fault, toggle, cancel } : null;
}
