import { useState } from 'preact/hooks';
import {
  CATEGORY_NAMES,
  CATEGORY_OF,
  CODE_NAMES,
  CODES,
  type Code,
  INFERRED_CODES,
  type Turn,
} from '../../../server/console/interview-protocol.ts';
import type { Film } from '../replay/film.ts';
import { elapsedAt } from '../replay/words.ts';

interface CodeListProps {
  readonly film: Film;
  readonly turn: Turn;
  /** Null where the log's codes stand. */
  readonly corrected: readonly Code[] | null;
  /** Without it, the codes are read-only. */
  readonly onChange: ((codes: readonly Code[] | null) => void) | undefined;
  readonly onPlay: (from: number, to: number) => void;
}

/** A turn's codes, each with what the log shows for it. */
export function CodeList({ film, turn, corrected, onChange, onPlay }: CodeListProps) {
  const [showsAll, setShowsAll] = useState(false);
  const codes = corrected ?? turn.codes;
  const listed = CODES.filter((code) => showsAll || codes.includes(code) || turn.codes.includes(code));
  function toggle(code: Code): void {
    const next = CODES.filter((some) => codes.includes(some) !== (some === code));
    onChange?.(next.join() === turn.codes.join() ? null : next);
  }
  return (
    <section class="interview-codes" aria-label="Codes">
      <header>
        <h3>Codes</h3>
        {onChange && corrected && (
          <button type="button" class="interview-link" onClick={() => onChange(null)}>
            Reset to the log’s
          </button>
        )}
        {onChange && (
          <button type="button" class="interview-link" aria-expanded={showsAll} onClick={() => setShowsAll(!showsAll)}>
            {showsAll ? 'Show fewer' : 'Add a code'}
          </button>
        )}
      </header>
      {listed.length === 0 && <p class="theatre-hint">None so far.</p>}
      <ul>
        {listed.map((code) => {
          const [isSet, isLogged] = [codes.includes(code), turn.codes.includes(code)];
          return (
            <li key={code} class={isSet ? `code is-${CATEGORY_OF[code]}` : 'code'}>
              <div>
                <label>
                  <input type="checkbox" checked={isSet} disabled={!onChange} onChange={() => toggle(code)} />
                  {CODE_NAMES[code]}
                </label>
                {isSet !== isLogged && <em class="code-tag corrected">{isSet ? 'added' : 'removed'}</em>}
                {isSet && isLogged && INFERRED_CODES.includes(code) && (
                  <em class="code-tag" title="A log cannot show where a person looks. Ask them.">
                    inferred
                  </em>
                )}
                <small>{CATEGORY_NAMES[CATEGORY_OF[code]]}</small>
              </div>
              {turn.episodes
                .filter((episode) => episode.code === code)
                .map(({ from, to, evidence }) => (
                  <button
                    key={`${from} ${evidence}`}
                    type="button"
                    class="code-evidence"
                    title="Play this"
                    onClick={() => onPlay(from, to)}
                  >
                    <time>{elapsedAt(from, film)}</time> {evidence}
                  </button>
                ))}
            </li>
          );
        })}
      </ul>
    </section>
  );
}
