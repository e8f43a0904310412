import { useEffect, useState } from 'preact/hooks';
import type { ReflectView, TeamReview } from '../../../server/study-protocol.ts';
import { useParticipantText } from '../../text/participant-text.ts';
import { useReflectText } from '../../text/reflect-text.ts';
import { Heading } from '../frame/heading.tsx';
import { Markup } from '../frame/markup.tsx';
import { MoveButton } from '../frame/move-button.tsx';
import type { ScreenProps } from '../screens/screen-props.ts';
import { BurgerTable } from './burger-table.tsx';
import { MemberCards } from './member-cards.tsx';
import { Summary } from './summary.tsx';
import { TalkFlow } from './talk-flow.tsx';
import { Timeline } from './timeline.tsx';
import './review.css';

/** The look back at a team's game. The way on never depends on it. */
export function ReflectScreen({ visit, view }: ScreenProps<ReflectView>) {
  const text = useReflectText();
  const { next } = useParticipantText();
  const [review, setReview] = useState<TeamReview | null>();
  useEffect(() => void visit.review().then(setReview), []);
  return (
    <div class="sheet wide review">
      <Heading>{view.title}</Heading>
      <Markup source={view.body} />
      {review ? (
        <>
          <div class="review-top">
            <Summary review={review} />
            <TalkFlow review={review} />
          </div>
          <MemberCards review={review} />
          <Timeline review={review} />
          <BurgerTable review={review} />
        </>
      ) : (
        <p role="status">{review === null ? text.missing : text.loading}</p>
      )}
      <div class="actions">
        <MoveButton visit={visit} onClick={() => void visit.submit()}>
          {next}
        </MoveButton>
      </div>
    </div>
  );
}
