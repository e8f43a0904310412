import type { ComponentChildren } from 'preact';
import { useMemo, useState } from 'preact/hooks';
import type { BySeat } from '../../env/actions.ts';
import { KitchenCanvas } from '../kitchen/kitchen-canvas.tsx';
import type { Character } from '../kitchen/view.ts';
import { type Staging, viewOf } from '../kitchen/view-of.ts';
import type { LivePlay } from '../play/live-play.ts';
import { useGameText } from '../text/game-text.ts';
import { Curtain, type SceneStatus } from './curtain.tsx';
import { Hands } from './hands.tsx';
import { KeyGuide } from './key-guide.tsx';
import { MessageLog } from './message-log.tsx';
import { PauseButton } from './pause-button.tsx';
import { PhrasePad } from './phrase-pad.tsx';
import { Recipes } from './recipes.tsx';
import { NO_STATE, Scoreboard } from './scoreboard.tsx';
import { Teamwork } from './teamwork/teamwork.tsx';
import { hasTeamwork, useTeamwork } from './teamwork/use-teamwork.tsx';
import { type ControlSettings, useControls } from './use-controls.ts';
import './game-panel.css';
import './scoreboard.css';
import './messages.css';

interface GamePanelProps extends ControlSettings {
  readonly play: LivePlay;
  readonly cast: BySeat<Character>;
  /** The page's own column, beside the kitchen. It is handed the pause button and the plan, if the game has them. */
  readonly aside?: (pauseButton: ComponentChildren, teamwork?: ComponentChildren) => ComponentChildren;
  /** The other column. It is handed the recipes and messages, which are all that it holds by default. */
  readonly guide?: (usual: ComponentChildren) => ComponentChildren;
  readonly afterword?: ComponentChildren;
}

/** A whole live game, filling the window. It knows nothing of what kind of teammate plays. */
export function GamePanel({
  play,
  cast,
  aside,
  guide = (usual) => usual,
  afterword,
  phraseKeys,
  mayPause,
}: GamePanelProps) {
  const text = useGameText();
  const [scene, setScene] = useState<SceneStatus>('loading');
  const togglePause = useControls(play, scene === 'drawn', { phraseKeys, mayPause });
  const { layout, setup, status } = play;
  const { rules, seat, maySpeak, mayHear } = setup;
  const { prediction } = status;
  const staging: Staging = { layout, rules, cast, focus: seat, text };
  const plain = useMemo(() => prediction && viewOf(staging, prediction.state, prediction.leaning), [prediction, text]);
  const { view, desk, pointers } = useTeamwork(play, staging, plain);
  const pauseButton = mayPause && !play.isOver && <PauseButton play={play} onPress={togglePause} />;
  const usual = (
    <>
      <section class="card">
        <h2>{text.recipes.title}</h2>
        <Recipes rules={rules} />
        <KeyGuide />
      </section>
      {(maySpeak || mayHear) && (
        <section class="card messages">
          <h2>{text.chat.title}</h2>
          <MessageLog
            chat={prediction?.state.chat ?? []}
            staging={staging}
            hint={text.chat[!maySpeak ? 'hearOnly' : mayHear ? 'both' : 'speakOnly']}
          />
          {maySpeak && <PhrasePad showKeys={phraseKeys} isEnabled={play.isPlaying} onSay={(said) => play.say(said)} />}
        </section>
      )}
    </>
  );
  const teamwork = hasTeamwork(setup) && <Teamwork {...{ play, staging, desk }} />;

  return (
    <main class={teamwork ? 'game-panel with-teamwork' : 'game-panel'} onMouseDown={pointers?.keepFocus}>
      <div class="column">{guide(usual)}</div>
      <div class="column arena">
        <Scoreboard state={prediction?.state ?? NO_STATE} rules={rules} overlay={pointers?.order} />
        <div class="column stage">
          <KitchenCanvas view={view} label={text.kitchen} onSettled={setScene} onPoint={pointers?.tile} />
          <Hands chefs={view?.chefs ?? []} overlay={pointers?.chef} />
          <Curtain play={play} scene={scene} onResume={togglePause} afterword={afterword} />
        </div>
      </div>
      {aside && <aside class="column">{aside(pauseButton, teamwork)}</aside>}
    </main>
  );
}
