import { useLayoutEffect, useRef, useState } from 'preact/hooks';
import { MAX_DIRECTIVE_CHARACTERS } from '../../../env/directives.ts';
import { ahead } from '../../kitchen/chef-sprite.ts';
import { type Staging, viewOf } from '../../kitchen/view-of.ts';
import type { LivePlay } from '../../play/live-play.ts';
import { SendButton } from '../typing/send-button.tsx';
import { useShortcutKeys } from '../typing/use-shortcut-keys.ts';
import { AimButton } from './aim-button.tsx';
import { Chips } from './chips.tsx';
import { Examples } from './examples.tsx';
import { Microphone, SpeechNote } from './microphone.tsx';
import { likenessOf, referentAt } from './referents.ts';
import type { Desk } from './use-desk.ts';
import './direction-form.css';

interface DirectionFormProps {
  readonly play: LivePlay;
  readonly staging: Staging;
  readonly desk: Desk;
}

/** Where a direction is typed, spoken and pointed. While it has the focus, no key reaches the game. */
export function DirectionForm({ play, staging, desk }: DirectionFormProps) {
  const text = staging.text.directing;
  const { draft, box, speech, cursor } = desk;
  const aimButton = useRef<HTMLButtonElement>(null);
  const [showsExamples, setShowsExamples] = useState(false);
  const { isOver } = play;
  const state = play.status.prediction?.state;
  const aimedAt = cursor && state && referentAt(viewOf(staging, state), cursor);
  const trouble = speech?.fault ? text.speech.errors[speech.fault] : desk.hitch && text.notSent[desk.hitch];
  const write = (words: string) => desk.edit((now) => ({ ...now, text: words }));
  const openBox = () => box.current?.focus();

  function aim(): void {
    const chef = state?.chefs[play.setup.seat - 1];
    if (aimedAt) desk.point(aimedAt);
    else if (chef) {
      aimButton.current?.focus();
      desk.setCursor(ahead(chef, chef.facing));
    }
  }

  function listen(): void {
    speech?.toggle();
    desk.leave();
  }

  function submit(event: Event): void {
    event.preventDefault();
    speech?.cancel();
    desk.send('typed');
  }

  useLayoutEffect(() => {
    if (!desk.hasFocus) setShowsExamples(false);
  }, [desk.hasFocus]);

  useShortcutKeys(
    {
      enter: openBox,
      x: desk.stop,
      t: aim,
      m: speech ? listen : undefined,
      escape: speech?.isListening ? speech.cancel : undefined,
    },
    !isOver,
  );

  return (
    <form class="direction-form" onSubmit={submit} {...desk.formProps}>
      <div class="direction-row">
        <input
          ref={box}
          type="text"
          aria-label={text.box}
          aria-keyshortcuts="Enter"
          placeholder={speech?.isListening ? text.speech.listening : desk.hasFocus ? text.typing : text.idle}
          maxLength={MAX_DIRECTIVE_CHARACTERS}
          autocomplete="off"
          disabled={isOver}
          value={draft.text}
          onInput={({ currentTarget }) => write(currentTarget.value)}
        />
        {speech && <Microphone speech={speech} isDisabled={!play.isPlaying} onPress={listen} />}
        <SendButton isDisabled={isOver} />
      </div>
      <div class="direction-row pointing">
        <AimButton
          button={aimButton}
          layout={staging.layout}
          cursor={cursor}
          isDisabled={isOver}
          onPress={aim}
          onMove={desk.setCursor}
        />
        <div class="chips" aria-live="polite">
          {aimedAt || draft.pointing.length === 0 ? (
            <p>
              {aimedAt ? text.pointing.aiming(likenessOf(aimedAt, staging, desk.burgers).name) : text.pointing.hint}
            </p>
          ) : (
            <Chips {...{ desk, staging }} />
          )}
        </div>
        <button
          type="button"
          class="button icon"
          title={text.help.open}
          aria-label={text.help.open}
          aria-expanded={showsExamples}
          disabled={isOver}
          onClick={() => {
            if (!desk.hasFocus) openBox();
            setShowsExamples(!showsExamples);
          }}
        >
          ?
        </button>
      </div>
      {speech && <SpeechNote />}
      <div class="direction-notes">
        {showsExamples && (
          <Examples
            onChoose={(words) => {
              openBox();
              write(words);
              setShowsExamples(false);
            }}
          />
        )}
        {trouble && !isOver && (
          <p class="alarm" role="alert">
            {trouble}
          </p>
        )}
      </div>
    </form>
  );
}
