import type { GameView } from '../../../server/study-protocol.ts';
import { TeamLineUp } from '../../panel/team/line-up.tsx';
import { useParticipantText } from '../../text/participant-text.ts';
import { MoveButton } from '../frame/move-button.tsx';
import type { ScreenProps } from './screen-props.ts';

export const withMinusSign = (points: number): string => String(points).replace('-', '−');

/** How a stored game went, and the way on. */
export function GameResult({ visit, view }: ScreenProps<GameView>) {
  const { game: text, next } = useParticipantText();
  const { result } = view;
  return (
    <>
      {view.team && <TeamLineUp team={view.team} isBrief />}
      {view.type === 'game' && !result?.isFinished && <p>{text.cutShort}</p>}
      {view.type === 'game' && result && (
        <dl class="figures">
          <div>
            <dt>{text.score}</dt>
            <dd>{withMinusSign(result.score)}</dd>
          </div>
          <div>
            <dt>{text.served}</dt>
            <dd>{result.served}</dd>
          </div>
        </dl>
      )}
      <MoveButton visit={visit} onClick={() => void visit.submit()}>
        {next}
      </MoveButton>
    </>
  );
}
