import type { ComponentChildren } from 'preact';
import { useEffect, useLayoutEffect, useMemo, useRef } from 'preact/hooks';
import { BURGERS } from '../../../env/items.ts';
import type { Rules } from '../../../env/rules.ts';
import type { Ticket } from '../../../server/protocol.ts';
import type { GameView } from '../../../server/study-protocol.ts';
import { PERSON } from '../../art/chefs.ts';
import { BURGER_ART } from '../../art/items.ts';
import { Picture } from '../../art/picture.tsx';
import type { Character } from '../../kitchen/view.ts';
import { GamePanel } from '../../panel/game-panel.tsx';
import { TeamGame } from '../../panel/team/team-game.tsx';
import { hasTeamwork } from '../../panel/teamwork/use-teamwork.tsx';
import { useLivePlay } from '../../panel/use-live-play.ts';
import { useGameText } from '../../text/game-text.ts';
import { useParticipantText } from '../../text/participant-text.ts';
import { TutorialGame } from '../../tutorial/tutorial-game.tsx';
import { ChefCard } from '../frame/chef-card.tsx';
import { Heading } from '../frame/heading.tsx';
import { Mark } from '../frame/mark.tsx';
import { StudyBar } from '../frame/study-bar.tsx';
import { GameResult, withMinusSign } from './game-result.tsx';
import type { ScreenProps } from './screen-props.ts';

const ASK_AGAIN_MS = 400;
/** An ending that is not stored by now may have been lost in a crash, with the game's last second. */
const ENDING_PATIENCE_MS = 8000;

/** A game or the tutorial, filling the window. */
export function LiveGame({ visit, view, ticket }: ScreenProps<GameView> & { readonly ticket: Ticket }) {
  const text = useParticipantText().game;
  const { you } = useGameText();
  const play = useLivePlay(ticket);
  const { teammate } = view;
  const { link } = play.status;
  const isAwaitingWord = (play.isOver || link === 'replaced') && view.status !== 'over';
  const cast = useMemo((): Character[] => {
    const others = teammate ? [{ ...teammate, isRobot: true }] : [];
    return others.toSpliced(ticket.setup.seat - 1, 0, { ...PERSON, name: you });
  }, [you, teammate?.name, teammate?.hat]);

  const isInPlay = link === 'online' && play.status.prediction?.state.phase === 'playing';
  useEffect(() => {
    visit.isInPlay = isInPlay;
    return () => {
      visit.isInPlay = false;
    };
  }, [isInPlay]);

  // Only the server can say that the game is stored, or what became of one that this tab has lost.
  useEffect(() => {
    if (!isAwaitingWord) return undefined;
    void visit.pulse();
    const timer = setInterval(() => void visit.pulse(), ASK_AGAIN_MS);
    const patience = link === 'replaced' ? undefined : setTimeout(() => void visit.play(), ENDING_PATIENCE_MS);
    return () => {
      clearInterval(timer);
      clearTimeout(patience);
    };
  }, [isAwaitingWord, link]);

  // The server has restarted, or the game has moved. Without a ticket, the page asks for the way back in.
  useLayoutEffect(() => {
    if (link === 'gone') visit.dropTicket();
  }, [link]);

  // A game that ended before its first tick is not used up and is offered again.
  useEffect(() => {
    if (play.isOver && view.status === 'ready') visit.dropTicket();
  }, [play.isOver, view.status]);

  const afterword = view.status === 'over' ? <Afterword {...{ visit, view }} /> : <p>{text.storing}</p>;
  const { rules, maySpeak, mayHear, team } = ticket.setup;
  const points = <Points rules={rules} hasLosses={view.type === 'game'} />;
  // A plan takes the place of the points, which move under the recipes unless messages are there.
  const guide = (usual: ComponentChildren) => (
    <>
      {usual}
      {hasTeamwork(ticket.setup) && !maySpeak && !mayHear && points}
    </>
  );
  const bar = (pauseButton: ComponentChildren) => (
    <div class="card side-bar">
      <Heading>{view.title}</Heading>
      {pauseButton}
      <StudyBar visit={visit} />
    </div>
  );
  const aside = (pauseButton: ComponentChildren, teamwork?: ComponentChildren) => (
    <>
      {bar(teamwork && pauseButton)}
      {teamwork || (
        <>
          <section class="card side-team">
            <h2>{teammate ? text.teammate : text.solo}</h2>
            <ChefCard {...(teammate ?? { name: you, hat: PERSON.hat })} />
            {pauseButton}
          </section>
          {points}
        </>
      )}
    </>
  );
  return (
    <div class="study-game" data-screen={`live-${view.type}`}>
      {view.type === 'tutorial' ? (
        <TutorialGame play={play} aside={aside(null)} afterword={afterword} />
      ) : team ? (
        <TeamGame {...{ play, team, bar, afterword }} guide={points} mayPause={view.pauseButton} />
      ) : (
        <GamePanel
          {...{ play, cast, aside, guide, afterword }}
          phraseKeys={view.messageKeys}
          mayPause={view.pauseButton}
        />
      )}
    </div>
  );
}

/** The focus goes to the result and not to its button, which a hand still tapping Space would press unread. */
function Afterword(props: ScreenProps<GameView>) {
  const result = useRef<HTMLDivElement>(null);
  useLayoutEffect(() => result.current?.focus({ preventScroll: true }), []);
  return (
    <div ref={result} class="afterword" tabIndex={-1}>
      <GameResult {...props} />
    </div>
  );
}

function Points({ rules, hasLosses }: { readonly rules: Rules; readonly hasLosses: boolean }) {
  const { burgers, awards } = useGameText();
  const losses = [
    [awards.orderMissed, rules.missPenalty],
    [awards.wrongServe, rules.wrongServePenalty],
  ] as const;
  return (
    <section class="card side-points">
      <h2>{useParticipantText().game.points}</h2>
      <ul>
        {BURGERS.map((burger) => (
          <li key={burger}>
            <Picture of={BURGER_ART[burger]} /> {burgers[burger]} <b>+{rules.rewards[burger]}</b>
          </li>
        ))}
        {hasLosses &&
          losses.map(([name, points]) => (
            <li key={name}>
              <Mark isGood={false} /> {name} <b>{withMinusSign(-points)}</b>
            </li>
          ))}
      </ul>
    </section>
  );
}
