import type { ComponentChildren } from 'preact';
import { useState } from 'preact/hooks';
import type { DemoChoice, DemoInfo, Ticket } from '../../server/protocol.ts';
import { GamePanel } from '../panel/game-panel.tsx';
import { useLivePlay } from '../panel/use-live-play.ts';
import { useDemoText } from '../text/demo-text.ts';
import { useGameText } from '../text/game-text.ts';
import { demoCast } from './cast.ts';
import { MindPanel } from './mind-panel.tsx';
import { ResultSheet } from './result-sheet.tsx';
import { mindlessIn, TeammatePanel } from './teammate-panel.tsx';
import './demo-game.css';

interface DemoGameProps {
  readonly ticket: Ticket;
  readonly info: DemoInfo;
  readonly choice: DemoChoice;
  readonly onAgain: () => void;
  readonly onLeave: () => void;
}

/** The game, with the teammate's mind beside it and the metrics after it. */
export function DemoGame({ ticket, info, choice, onAgain, onLeave }: DemoGameProps) {
  const text = useDemoText();
  const cast = demoCast(useGameText());
  const play = useLivePlay(ticket);
  const [showsMind, setShowsMind] = useState(false);
  const { mind, result, prediction } = play.status;
  const mindless = mindlessIn(info);
  const hasTom = info.teammate ? info.teammate.kind === 'tom' : choice.tom;
  const quit = () => {
    play.quit();
    onLeave();
  };
  const mindPanel = mindless ? (
    <TeammatePanel teammate={mindless} mind={mind} />
  ) : (
    <MindPanel mind={mind} source={info.mind} hasTom={hasTom} />
  );
  // A plan takes the mind's column, and the mind can then be called up in place of the recipes.
  const guide = (usual: ComponentChildren) => (showsMind ? mindPanel : usual);
  const aside = (pauseButton: ComponentChildren, teamwork?: ComponentChildren) => (
    <>
      <header class="demo-bar">
        <h1 class={teamwork ? 'unseen' : undefined}>{text.name}</h1>
        {teamwork && (
          <button type="button" class="button mind-switch" onClick={() => setShowsMind(!showsMind)}>
            {showsMind ? text.mind.hide : text.mind.show}
          </button>
        )}
        {pauseButton}
        <button type="button" class="button" onClick={quit}>
          {text.quit}
        </button>
      </header>
      {teamwork || mindPanel}
    </>
  );
  const afterword = (
    <>
      {result && prediction?.state.ending === 'finished' && <ResultSheet result={result} hasMind={!mindless} />}
      <div class="button-row">
        <button type="button" class="button primary" onClick={onAgain}>
          {text.result.again}
        </button>
        <button type="button" class="button" onClick={onLeave}>
          {text.result.change}
        </button>
      </div>
    </>
  );
  return <GamePanel {...{ play, cast, aside, guide, afterword }} phraseKeys mayPause />;
}
