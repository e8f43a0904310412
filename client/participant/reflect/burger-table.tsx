import type { Requestable } from '../../../env/team/acts.ts';
import type { KeyEvent } from '../../../server/study-protocol.ts';
import { BURGER_ART, ITEM_ART } from '../../art/items.ts';
import { Picture } from '../../art/picture.tsx';
import { WORK_ART } from '../../art/team.ts';
import { clockFace } from '../../panel/clock-face.ts';
import { useGameText } from '../../text/game-text.ts';
import { useReflectText } from '../../text/reflect-text.ts';
import { type ReviewProps, Scroller, Who } from './review-parts.tsx';

const COLUMNS: readonly (readonly [Requestable, readonly KeyEvent[]])[] = [
  ['beef', ['cookBeef']],
  ['lettuce', ['prepareLettuce']],
  ['plate', ['usePlate']],
  ['assemble', ['useBeef', 'useLettuce', 'useBread']],
  ['serve', ['serve']],
];

/** Each burger that filled an order, with who did each step of it. */
export function BurgerTable({ review }: ReviewProps) {
  const { burgers: text, did } = useReflectText();
  const names = useGameText().burgers;
  if (review.burgers.length === 0)
    return (
      <section>
        <h2>{text.title}</h2>
        <p class="review-blank">
          <Picture of={ITEM_ART.plate} /> {text.none}
        </p>
      </section>
    );
  return (
    <section>
      <h2>{text.title}</h2>
      <Scroller label={text.title}>
        <table class="review-burgers">
          <thead>
            <tr>
              <th scope="col">{text.time}</th>
              <th scope="col">{text.burger}</th>
              {COLUMNS.map(([work]) => (
                <th key={work} scope="col">
                  <Picture of={WORK_ART[work]} /> {work === 'assemble' ? text.plated : did[work]}
                </th>
              ))}
            </tr>
          </thead>
          <tbody>
            {review.burgers.map(({ t, burger, points, credits }, index) => (
              <tr key={index}>
                <td class="review-clock">{clockFace(t, review.tickMs)}</td>
                <th scope="row">
                  <Picture of={BURGER_ART[burger]} /> {names[burger]} <b class="gain">+{points}</b>
                </th>
                {COLUMNS.map(([work, steps]) => {
                  const seats = new Set(credits.flatMap(([seat, step]) => (steps.includes(step) ? seat : [])));
                  return (
                    <td key={work}>
                      {[...seats].map((seat) => (
                        <Who key={seat} {...{ review, seat }} />
                      ))}
                      {seats.size === 0 && <span class="unseen">{text.nobody}</span>}
                    </td>
                  );
                })}
              </tr>
            ))}
          </tbody>
        </table>
      </Scroller>
    </section>
  );
}
