import type { Seat } from '../../../env/actions.ts';
import { REQUESTABLE, TOP_RATING } from '../../../env/team/acts.ts';
import { mayDo } from '../../../env/team/role-rules.ts';
import { Picture } from '../../art/picture.tsx';
import { WORK_ART } from '../../art/team.ts';
import { useGameText } from '../../text/game-text.ts';
import type { TeamDesk } from './use-team-desk.ts';

const RATINGS = Array.from({ length: TOP_RATING }, (_, index) => index + 1);

interface PadProps {
  readonly desk: TeamDesk;
  readonly to: Seat;
  readonly name: string;
}

/** One click asks for a piece of work. Each keeps its place, whoever is asked. */
export function WorkPad({ desk, to, name }: PadProps) {
  const text = useGameText().team;
  const roles = desk.team.members[to - 1]?.roles ?? [];
  return (
    <div class="work-pad">
      {REQUESTABLE.map((work) => (
        <button
          key={work}
          type="button"
          data-work={work}
          disabled={desk.isOver || !mayDo(roles, work)}
          title={mayDo(roles, work) ? undefined : text.desk.notTheirs(name)}
          onClick={({ detail }) => detail <= 1 && desk.send({ kind: 'request', to, work, text: '' })}
        >
          <Picture of={WORK_ART[work]} />
          {text.work[work]}
        </button>
      ))}
    </div>
  );
}

/** Choosing a number opens the box for the comment, from which the rating is sent. */
export function RatingPad({ desk, to, name }: PadProps) {
  const { scale } = useGameText().team.desk;
  function choose(rating: number): void {
    desk.edit((drafts) => ({ ...drafts, ratings: { ...drafts.ratings, [to]: rating } }));
    desk.openBox();
  }
  return (
    <fieldset class="rating-pad" disabled={desk.isOver}>
      <legend>{scale.question(name)}</legend>
      {RATINGS.map((rating) => (
        <button
          key={rating}
          type="button"
          data-rating={rating}
          aria-pressed={desk.drafts.ratings[to] === rating}
          onClick={() => choose(rating)}
        >
          {rating}
        </button>
      ))}
      <small>{scale.low}</small>
      <small>{scale.high}</small>
    </fieldset>
  );
}
