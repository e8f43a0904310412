import type { ComponentChildren } from 'preact';
import type { Film } from './film.ts';
import { elapsedAt } from './words.ts';

/** In game time: how long a change stays marked. */
const FRESH_MS = 3000;

interface MindPartProps {
  readonly film: Film;
  readonly t: number;
  readonly title: string;
  /** The tick of its last change. */
  readonly since: number | undefined;
  readonly onSeek: (tick: number) => void;
  readonly children: ComponentChildren;
}

export function MindPart({ film, t, title, since, onSeek, children }: MindPartProps) {
  const isFresh = since !== undefined && (t - since) * film.rules.tickMs < FRESH_MS;
  return (
    <section class={isFresh ? 'mind-part fresh' : 'mind-part'} aria-label={title}>
      <header>
        <h3>{title}</h3>
        {isFresh && <b>new</b>}
        {since !== undefined && (
          <button type="button" title={`Go to tick ${since}, when this changed`} onClick={() => onSeek(since)}>
            since {elapsedAt(since, film)}
          </button>
        )}
      </header>
      {children}
    </section>
  );
}

interface RevisionsProps {
  readonly value?: readonly string[] | undefined;
  readonly before?: readonly string[] | undefined;
  readonly otherwise: string;
}

/** A list in which new lines are marked, and those that have just gone are struck out, while the change is fresh. */
export function Revisions({ value = [], before = [], otherwise }: RevisionsProps) {
  return (
    <ul class="mind-task-list">
      {value.length === 0 && <li class="theatre-hint">{otherwise}</li>}
      {value.map((line) => (
        <li key={line}>{before.includes(line) ? line : <ins>{line}</ins>}</li>
      ))}
      {before
        .filter((line) => !value.includes(line))
        .map((line) => (
          <li key={line} class="gone">
            <del>{line}</del>
          </li>
        ))}
    </ul>
  );
}
