import { useMemo } from 'preact/hooks';
import type { GivenDirective } from '../../../env/directives.ts';
import {
  CATEGORY_NAMES,
  categoriesOf,
  finalCodes,
  isBlank,
  type Turn,
} from '../../../server/console/interview-protocol.ts';
import type { Work } from '../../../server/console/replay-protocol.ts';
import { characterIn } from '../../kitchen/view-of.ts';
import { type Film, spanOf } from '../replay/film.ts';
import { elapsedAt } from '../replay/words.ts';
import type { Pages } from './notebook.ts';
import type { TurnChoice } from './use-turn.ts';
import { WORK_NAMES } from './words.ts';
import './turn-lanes.css';

interface TurnLanesProps {
  readonly film: Film;
  readonly work: Work;
  readonly t: number;
  readonly choice: TurnChoice;
  readonly pages: Pages['byTurn'];
}

/** What each chef did, on the timeline's scale. Each turn is a button across the lanes. */
export function TurnLanes({ film, work, t, choice, pages }: TurnLanesProps) {
  const span = spanOf(film);
  const percent = (ticks: number): string => `${(100 * ticks) / span}%`;
  const across = ({ from, to }: Pick<Turn, 'from' | 'to'>) => ({ left: percent(from), width: percent(to - from) });
  const seats = film.frames[0]?.chefs.map((_, index) => index + 1) ?? [];
  const lanes = useMemo(
    () =>
      seats.map((seat) => (
        <div key={seat} class="chef-lane">
          {work.stretches
            .filter((stretch) => stretch.seat === seat)
            .map((stretch) => (
              <i
                key={stretch.from}
                class={`stretch is-${stretch.work}`}
                style={across(stretch)}
                title={`${elapsedAt(stretch.to, film)} ${characterIn(film.cast, seat).name} ${stretch.words}`}
              />
            ))}
          {work.directives
            .filter((directive) => directive.seat === seat)
            .map((directive) => (
              <i
                key={`${directive.t} ${directive.kind}`}
                class={`directive-sign is-${directive.kind}`}
                style={{ left: percent(directive.t) }}
                title={`${elapsedAt(directive.t, film)} ${wordsOfDirective(directive)}`}
              />
            ))}
        </div>
      )),
    [film],
  );
  /** The lanes lie over the buttons, so that their parts can be pointed at. */
  const playTurnAt = ({ currentTarget, clientX }: MouseEvent): void => {
    const { left, width } = (currentTarget as HTMLElement).getBoundingClientRect();
    choice.play(work.turns.findLast(({ from }) => from - 1 <= ((clientX - left) / width) * span));
  };

  return (
    <section class="turn-lanes" aria-label="Turns">
      <div class="lane-names" aria-hidden="true">
        <span class="lane turn-row">
          <span>Turns</span> <b>{work.turns.length}</b>
        </span>
        {seats.map((seat) => (
          <span key={seat} class="lane chef-lane">
            <span>{characterIn(film.cast, seat).name}</span>
          </span>
        ))}
      </div>
      <div class="turn-track">
        {work.turns.map((turn) => {
          const page = pages?.get(turn.number);
          const categories = categoriesOf(finalCodes(turn, page?.annotation));
          const isAnnotated = page && !isBlank(page.annotation);
          const facts = [turn.summary, ...categories.map((one) => CATEGORY_NAMES[one]), isAnnotated && 'annotated'];
          const label = `Play turn ${turn.number}: ${facts.filter(Boolean).join(', ')}`;
          const isSelected = turn === choice.turn;
          return (
            <button
              key={turn.number}
              type="button"
              class={isAnnotated ? 'turn annotated' : 'turn'}
              style={across({ from: turn.from - 1, to: turn.to })}
              tabIndex={isSelected ? 0 : -1}
              aria-current={isSelected}
              aria-label={label}
              title={label}
              onClick={() => choice.play(turn)}
            >
              <span>{turn.number}</span>
            </button>
          );
        })}
        <div class="chef-lanes" aria-hidden="true" onClick={playTurnAt}>
          {lanes}
          {work.turns.map(({ number, from }) => (
            <i key={number} class="turn-cut" style={{ left: percent(from - 1) }} />
          ))}
        </div>
        <div class="turn-playhead" style={{ left: percent(t) }} />
      </div>
      <ul class="turn-legend" aria-hidden="true">
        {Object.entries(WORK_NAMES).map(([kind, name]) => (
          <li key={kind}>
            <i class={`stretch is-${kind}`} /> {name}
          </li>
        ))}
        {work.takesDirections && (
          <>
            <li>
              <i class="directive-sign is-instruct" /> Direction
            </li>
            <li>
              <i class="directive-sign is-stop" /> Stop
            </li>
          </>
        )}
      </ul>
    </section>
  );
}

function wordsOfDirective(directive: GivenDirective): string {
  return directive.kind === 'stop' ? 'Stop' : `“${directive.text}”`;
}
