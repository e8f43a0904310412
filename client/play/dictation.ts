/** The part of the Web Speech API that is used here. TypeScript's DOM types lack it. */
interface Recogniser {
  lang: string;
  interimResults: boolean;
  onresult: ((event: { readonly results: ArrayLike<ArrayLike<{ readonly transcript: string }>> }) => void) | null;
  onerror: ((event: { readonly error: string }) => void) | null;
  onend: (() => void) | null;
  start(): void;
  stop(): void;
  abort(): void;
}

export type SpeechFault = 'blocked' | 'noMicrophone' | 'silence' | 'failed';

const FAULTS: Readonly<Record<string, SpeechFault>> = {
  'not-allowed': 'blocked',
  'audio-capture': 'noMicrophone',
  'no-speech': 'silence',
};

export interface DictationListener {
  /** All that has been heard so far. Later words may revise it. */
  onWords(words: string): void;
  /** Called once, unless the dictation is cancelled. */
  onEnd(fault: SpeechFault | null): void;
}

export interface Dictation {
  /** Stops listening, and ends with what was heard. */
  finish(): void;
  cancel(): void;
}

function recogniserClass(): (new () => Recogniser) | undefined {
  const scope = globalThis as Partial<Record<'SpeechRecognition' | 'webkitSpeechRecognition', new () => Recogniser>>;
  return scope.SpeechRecognition ?? scope.webkitSpeechRecognition;
}

export const canDictate = (): boolean => recogniserClass() !== undefined;

/** Listens for one utterance with the browser's own recogniser. Null if that would not start. */
export function dictate(language: string, listener: DictationListener): Dictation | null {
  const Class = recogniserClass();
  if (!Class) return null;
  const recogniser = Object.assign(new Class(), { lang: language === 'zh' ? 'zh-CN' : language, interimResults: true });
  let words = '';
  const detach = () => Object.assign(recogniser, { onresult: null, onerror: null, onend: null });
  const end = (fault: SpeechFault | null): void => {
    detach();
    listener.onEnd(fault);
  };
  recogniser.onresult = ({ results }) => {
    words = Array.from(results, (result) => result[0]?.transcript ?? '').join('');
    listener.onWords(words.trim());
  };
  recogniser.onerror = ({ error }) => end(FAULTS[error] ?? 'failed');
  recogniser.onend = () => end(words.trim() ? null : 'silence');
  try {
    recogniser.start();
  } catch {
    return null;
  }
  return { finish: () => recogniser.stop(), cancel: () => detach().abort() };
}
