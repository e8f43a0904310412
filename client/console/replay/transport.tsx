import { Fragment } from 'preact';
import { useId } from 'preact/hooks';
import type { Film } from './film.ts';
import { type Playhead, SPEEDS, tickOf } from './playhead.ts';
import type { Shortcut } from './shortcuts.ts';
import type { Controls } from './use-playback.ts';
import { elapsedAt } from './words.ts';

/** On a grid of 16. */
const ICONS = {
  play: 'M4.5 2.5v11l9-5.5z',
  pause: 'M3.5 2.5h3v11h-3zM9.5 2.5h3v11h-3z',
  back: 'M10.5 4v8l-6-4z',
  on: 'M5.5 4v8l6-4z',
  previous: 'M3 3.5h1.5v9H3zM13 3.5v9L6 8z',
  next: 'M11.5 3.5H13v9h-1.5zM3 3.5v9L10 8z',
} as const;

interface KeyProps {
  readonly icon: keyof typeof ICONS;
  readonly label: string;
  readonly shortcut: string;
  readonly onPress: () => void;
}

/** A click leaves the focus where it was, so that Space goes on meaning play or pause. */
function keepFocus(event: MouseEvent): void {
  event.preventDefault();
  (event.currentTarget as HTMLElement).closest<HTMLElement>('.theatre')?.focus({ preventScroll: true });
}

function Key({ icon, label, shortcut, onPress }: KeyProps) {
  return (
    <button
      type="button"
      class={`transport-key ${icon}`}
      aria-label={label}
      title={`${label} (${shortcut})`}
      onMouseDown={keepFocus}
      onClick={onPress}
    >
      <svg viewBox="0 0 16 16" aria-hidden="true">
        <path d={ICONS[icon]} />
      </svg>
    </button>
  );
}

interface TransportProps {
  readonly film: Film;
  readonly head: Playhead;
  readonly controls: Controls;
  readonly shortcuts: readonly Shortcut[];
}

export function Transport({ film, head, controls, shortcuts }: TransportProps) {
  const help = useId();
  const t = tickOf(head);
  const isPaused = head.mode === 'paused';
  return (
    <div class="transport">
      <Key icon="previous" label="Previous event" shortcut="P" onPress={() => controls.toEvent(-1)} />
      <Key icon="back" label="Step back" shortcut="←" onPress={() => controls.step(-1)} />
      <Key
        icon={isPaused ? 'play' : 'pause'}
        label={isPaused ? 'Play' : 'Pause'}
        shortcut="Space"
        onPress={controls.toggle}
      />
      <Key icon="on" label="Step forward" shortcut="→" onPress={() => controls.step(1)} />
      <Key icon="next" label="Next event" shortcut="N" onPress={() => controls.toEvent(1)} />
      <p class="transport-time">
        <b>{elapsedAt(t, film)}</b> / {elapsedAt(film.lastTick, film)} <span>tick {t}</span>
      </p>
      {film.ending === null &&
        (head.mode === 'live' ? (
          <b class="transport-live on">LIVE</b>
        ) : (
          <button
            type="button"
            class="transport-live"
            title="Go live (End)"
            onMouseDown={keepFocus}
            onClick={controls.goLive}
          >
            Go live
          </button>
        ))}
      <fieldset class="transport-speeds" aria-label="Speed">
        {SPEEDS.map((speed) => (
          <button
            key={speed}
            type="button"
            aria-pressed={speed === head.speed}
            onMouseDown={keepFocus}
            onClick={() => controls.setSpeed(speed)}
          >
            {speed}×
          </button>
        ))}
      </fieldset>
      <button
        type="button"
        class="transport-key"
        popovertarget={help}
        aria-label="Keyboard shortcuts"
        title="Keyboard shortcuts"
      >
        ?
      </button>
      <dl id={help} popover="auto" class="transport-help">
        {shortcuts.map(({ label, does }) => (
          <Fragment key={label}>
            <dt>
              {label.split(' ').map((key) => (
                <kbd key={key}>{key}</kbd>
              ))}
            </dt>
            <dd>{does}</dd>
          </Fragment>
        ))}
      </dl>
    </div>
  );
}
