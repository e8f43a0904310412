import { useMemo, useState } from 'preact/hooks';
import type { Seat } from '../../../env/actions.ts';
import { Picture } from '../../art/picture.tsx';
import { clockFace } from '../../panel/clock-face.ts';
import { seatsOf } from '../../team/graph-places.ts';
import { useReflectText } from '../../text/reflect-text.ts';
import { type ReviewProps, Scroller, Who } from './review-parts.tsx';
import { concerns, type Entry, entriesOf, isRoutine } from './timeline-entries.ts';
import { artOf, TimelineEntry } from './timeline-entry.tsx';
import './timeline.css';

const CLOCK_MARKS = [0, 0.25, 0.5, 0.75, 1];

/** A lane of pictures for each member, which is also the filter of the list below it. */
export function Timeline({ review }: ReviewProps) {
  const text = useReflectText().timeline;
  const [chosen, setChosen] = useState<Seat | null>(null);
  const entries = useMemo(() => entriesOf(review), [review]);
  const shown = entries.filter((entry) => concerns(entry, chosen));
  const isInLane = (entry: Entry, seat: Seat | null): boolean =>
    seat === null ? !('seat' in entry) || entry.kind === 'served' : 'seat' in entry && entry.seat === seat;
  return (
    <section>
      <h2>{text.title}</h2>
      <p class="aside-note" id="lanes-hint">
        {text.filter}
      </p>
      <div class="review-lanes" role="radiogroup" aria-labelledby="lanes-hint">
        {[null, ...seatsOf(review.team)].map((seat) => (
          <label key={seat} class="review-choice">
            <input type="radio" name="lane" checked={seat === chosen} onChange={() => setChosen(seat)} />
            {seat === null ? <span>{text.everyone}</span> : <Who {...{ review, seat }} />}
            <span class="lane">
              {entries
                .filter((entry) => isInLane(entry, seat))
                .map((entry, index) => (
                  <span
                    key={index}
                    class={isRoutine(entry) ? 'routine' : 'notable'}
                    style={{ left: `${(100 * entry.t) / review.ticks}%` }}
                  >
                    <Picture of={artOf(entry, seat !== null)} />
                  </span>
                ))}
            </span>
          </label>
        ))}
        <p class="lane-clock" aria-hidden="true">
          {CLOCK_MARKS.map((share) => (
            <span key={share}>{clockFace(share * review.ticks, review.tickMs)}</span>
          ))}
        </p>
      </div>
      {shown.length === 0 ? (
        <p class="review-blank">{text.empty}</p>
      ) : (
        <Scroller key={chosen} label={text.title}>
          <ol class="review-entries">
            {shown.map((entry, index) => (
              <TimelineEntry key={index} {...{ review, entry }} />
            ))}
          </ol>
        </Scroller>
      )}
    </section>
  );
}
