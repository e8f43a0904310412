import { type GivenAct, TOP_RATING } from '../../../env/team/acts.ts';
import { statusOf } from '../../../env/team/talk.ts';
import type { Drawing } from '../../art/drawing.ts';
import { placed } from '../../art/drawing.ts';
import { BURGER_ART } from '../../art/items.ts';
import { Picture } from '../../art/picture.tsx';
import { FLAME, WARNING_BADGE } from '../../art/signs.ts';
import { WORK_ART } from '../../art/team.ts';
import { clockFace } from '../../panel/clock-face.ts';
import { ROLE_ART } from '../../team/role-art.ts';
import { useFormationText } from '../../text/formation-text.ts';
import { useGameText } from '../../text/game-text.ts';
import { useReflectText } from '../../text/reflect-text.ts';
import { withMinusSign } from '../screens/game-result.tsx';
import { nameAt, type ReviewProps, Who } from './review-parts.tsx';
import type { Entry } from './timeline-entries.ts';

const MISHAP = placed(0, 0, 2, WARNING_BADGE);
const ART = {
  request: ROLE_ART.request,
  feedback: ROLE_ART.feedback,
  rating: ROLE_ART.evaluate,
  broadcast: ROLE_ART.request,
  sharedModel: ROLE_ART.feedback,
  wrongServe: MISHAP,
  missed: MISHAP,
  fire: placed(0, 22, 1, FLAME),
};

/** In a member's lane, a burger stands for assembling, and so a bell for serving. */
export function artOf(entry: Entry, isInOwnLane = false): Drawing {
  if (entry.kind === 'served') return isInOwnLane ? WORK_ART.serve : BURGER_ART[entry.burger];
  return entry.kind === 'work' ? WORK_ART[entry.work] : ART[entry.kind];
}

type EntryProps = ReviewProps & { readonly entry: Entry };

export function TimelineEntry({ review, entry }: EntryProps) {
  const { statuses } = useGameText().team;
  const { sharedModel } = useFormationText();
  return (
    <li data-kind={entry.kind}>
      <span class="review-clock">{clockFace(entry.t, review.tickMs)}</span>
      <Picture of={artOf(entry)} />
      <div>
        <p>
          <Headline {...{ review, entry }} />{' '}
          {entry.kind === 'request' && <span class={`pill ${statusOf(entry)}`}>{statuses[statusOf(entry)]}</span>}
          {'points' in entry && (
            <b class={entry.points > 0 ? 'gain' : 'loss'}>
              {entry.points > 0 && '+'}
              {withMinusSign(entry.points)}
            </b>
          )}
        </p>
        {actsIn(entry).map(
          (act) =>
            'text' in act &&
            act.text && (
              <p key={`${act.t} ${act.seat}`} class="review-words">
                <Who review={review} seat={act.seat} /> <span class="bubble-words">{act.text}</span>
              </p>
            ),
        )}
        {entry.kind === 'sharedModel' &&
          (['task', 'team'] as const).map(
            (part) =>
              entry[part] && (
                <p key={part} class="review-words">
                  <span class="review-who">{sharedModel[part]}</span> <span class="bubble-words">{entry[part]}</span>
                </p>
              ),
          )}
      </div>
    </li>
  );
}

function actsIn(entry: Entry): readonly GivenAct[] {
  if (entry.kind === 'request') return [entry.request, ...entry.answers];
  if (entry.kind === 'feedback') return entry.turns;
  return entry.kind === 'rating' || entry.kind === 'broadcast' ? [entry] : [];
}

function Headline({ review, entry }: EntryProps) {
  const { timeline: text, did } = useReflectText();
  const { burgers, team } = useGameText();
  const from = 'seat' in entry ? nameAt(review, entry.seat) : '';
  const to = 'to' in entry ? nameAt(review, entry.to) : '';
  switch (entry.kind) {
    case 'request':
      return [text.asked(from, to), entry.work && ` · ${team.work[entry.work]}`];
    case 'feedback':
      return text.talked(from, to);
    case 'rating':
      return text.rated(from, to, entry.rating, TOP_RATING);
    case 'work':
      return did[entry.work];
    case 'served':
      return text.served(from, burgers[entry.burger]);
    case 'missed':
      return text.missed(burgers[entry.burger]);
    case 'fire':
      return text.fire;
    default:
      return text[entry.kind](from);
  }
}
