import { useEffect } from 'preact/hooks';
import type { GameView } from '../../../server/study-protocol.ts';
import { PERSON } from '../../art/chefs.ts';
import { BELL } from '../../art/fixtures.ts';
import { clockFace } from '../../panel/clock-face.ts';
import { KeyGuide } from '../../panel/key-guide.tsx';
import { TeamLineUp } from '../../panel/team/line-up.tsx';
import { useGameText } from '../../text/game-text.ts';
import { useParticipantText } from '../../text/participant-text.ts';
import { ChefCard } from '../frame/chef-card.tsx';
import { Heading } from '../frame/heading.tsx';
import { Mark } from '../frame/mark.tsx';
import { Markup } from '../frame/markup.tsx';
import { MessageSheet } from '../frame/message-sheet.tsx';
import { MoveButton } from '../frame/move-button.tsx';
import { GameResult } from './game-result.tsx';
import type { ScreenProps } from './screen-props.ts';

/** A game's screen while this tab is not in its kitchen: before it, on the way back in, or reopened after it. */
export function GameScreen({ visit, view }: ScreenProps<GameView>) {
  const text = useParticipantText().game;
  const { ahead } = visit.state;
  if (ahead !== null) return <KitchenWait ahead={ahead} />;
  if (view.status === 'ready') return <GameIntro {...{ visit, view }} />;
  if (view.status === 'running') return <Rejoining {...{ visit, view }} />;
  return (
    <MessageSheet
      art={BELL}
      title={view.title}
      body={view.type === 'tutorial' ? text.tutorialOver : view.result?.isFinished ? text.over : ''}
    >
      <GameResult {...{ visit, view }} />
    </MessageSheet>
  );
}

function GameIntro({ visit, view }: ScreenProps<GameView>) {
  const text = useParticipantText().game;
  const { you, team } = useGameText();
  const isGame = view.type === 'game';
  return (
    <div class="sheet message-sheet game-intro">
      <Heading>{view.title}</Heading>
      {view.team ? (
        <TeamLineUp team={view.team} />
      ) : (
        <div class="line-up">
          <ChefCard name={you} hat={PERSON.hat} />
          {view.teammate && <ChefCard {...view.teammate} />}
        </div>
      )}
      {view.isRetry && (
        <p class="pill" role="status">
          <Mark isGood /> {text.retry}
        </p>
      )}
      {view.isRestart || visit.state.hasLostGame ? (
        <p class="callout" role="alert">
          <Mark isGood={false} /> {text.interrupted}
        </p>
      ) : (
        <Markup source={view.body} />
      )}
      {view.team && <p class="aside-note">{team.intro}</p>}
      {isGame && (
        <ul class="pills">
          <li class="pill">{text.length(clockFace(view.seconds, 1000))}</li>
          <li class="pill">{view.isScored ? text.scored : text.unscored}</li>
        </ul>
      )}
      <KeyGuide />
      <MoveButton visit={visit} onClick={() => void visit.play()}>
        {isGame ? text.start : text.startTutorial}
      </MoveButton>
    </div>
  );
}

function KitchenWait({ ahead }: { readonly ahead: number }) {
  const { kitchenWait, waiting } = useParticipantText();
  return (
    <MessageSheet art={BELL} title={kitchenWait.title} body={kitchenWait.body}>
      <p class="pill" role="status">
        {ahead > 0 ? waiting.ahead(ahead) : waiting.first}
      </p>
      <p class="aside-note">{kitchenWait.note}</p>
    </MessageSheet>
  );
}

function Rejoining({ visit, view }: ScreenProps<GameView>) {
  const text = useParticipantText();
  const { isBusy } = visit.state;
  useEffect(() => void visit.play(), []);
  // The button is for when that brings no ticket.
  return (
    <MessageSheet art={BELL} title={view.title} body={text.game.rejoining}>
      <p class="aside-note">{text.game.goesOn}</p>
      {!isBusy && (
        <MoveButton visit={visit} onClick={() => void visit.play()}>
          {text.next}
        </MoveButton>
      )}
    </MessageSheet>
  );
}
