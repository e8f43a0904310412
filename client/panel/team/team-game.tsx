import type { ComponentChildren } from 'preact';
import { useMemo, useState } from 'preact/hooks';
import type { Formation } from '../../../env/team/formation.ts';
import { KitchenCanvas } from '../../kitchen/kitchen-canvas.tsx';
import { type Staging, viewOf } from '../../kitchen/view-of.ts';
import { withTeam } from '../../kitchen/with-team.ts';
import type { LivePlay } from '../../play/live-play.ts';
import { useGameText } from '../../text/game-text.ts';
import { Curtain, type SceneStatus } from '../curtain.tsx';
import { KeyGuide } from '../key-guide.tsx';
import { PauseButton } from '../pause-button.tsx';
import { Recipes } from '../recipes.tsx';
import { NO_STATE, Scoreboard } from '../scoreboard.tsx';
import { useShortcutKeys } from '../typing/use-shortcut-keys.ts';
import { useControls } from '../use-controls.ts';
import { DeskCard } from './desk-card.tsx';
import { DigestList } from './digest-list.tsx';
import { Inbox } from './inbox.tsx';
import { MemberList } from './member-list.tsx';
import { OwnStrip } from './own-strip.tsx';
import { teamCast } from './team-cast.ts';
import { useTeamDesk } from './use-team-desk.ts';
import './team-game.css';

interface TeamGameProps {
  readonly play: LivePlay;
  readonly team: Formation;
  readonly mayPause: boolean;
  /** The page's own card. It is handed the pause button, if the game has one. */
  readonly bar: (pauseButton: ComponentChildren) => ComponentChildren;
  /** What the page adds to the recipes. */
  readonly guide?: ComponentChildren;
  readonly afterword?: ComponentChildren;
}

/** A team's live game, filling the window. */
export function TeamGame({ play, team, mayPause, bar, guide, afterword }: TeamGameProps) {
  const text = useGameText();
  const [scene, setScene] = useState<SceneStatus>('loading');
  const [showsRecipes, setShowsRecipes] = useState(false);
  const togglePause = useControls(play, scene === 'drawn', { phraseKeys: false, mayPause });
  const desk = useTeamDesk(play, team);
  const { layout, setup, tickMs } = play;
  const { rules, seat } = setup;
  const { prediction, members, teamRefusal } = play.status;
  const { acts } = desk;
  const cast = useMemo(() => teamCast(team, text.you), [text]);
  const staging: Staging = { layout, rules, cast, focus: seat, text };
  const view = useMemo(() => {
    if (!prediction) return null;
    const plain = viewOf(staging, prediction.state, prediction.leaning);
    return { ...withTeam(plain, staging, { team, acts, t: prediction.state.t }), stepMs: tickMs ?? plain.stepMs };
  }, [prediction, acts, tickMs, text]);
  const memberKeys = team.members.slice(1).map((_, index) => [`digit${index + 1}`, () => desk.choose(index + 2)]);
  useShortcutKeys(
    { ...Object.fromEntries(memberKeys), enter: desk.openBox, b: () => desk.open({ kind: 'broadcast', to: null }) },
    !play.isOver,
  );

  return (
    <main class="team-game">
      <Scoreboard state={prediction?.state ?? NO_STATE} rules={rules} />
      <div class="column team-news">
        {bar(mayPause && !play.isOver && <PauseButton play={play} onPress={togglePause} />)}
        <section class="card team-talk">
          <div class="team-tabs">
            {[false, true].map((isRecipes) => (
              <button
                key={isRecipes}
                type="button"
                aria-pressed={isRecipes === showsRecipes}
                onClick={() => setShowsRecipes(isRecipes)}
              >
                {isRecipes ? text.recipes.title : text.team.digest.title}
              </button>
            ))}
          </div>
          {showsRecipes ? (
            // biome-ignore lint/a11y/noNoninteractiveTabindex: it scrolls, and the keyboard must reach it
            <div class="team-guide" tabIndex={0}>
              <Recipes rules={rules} />
              <KeyGuide />
              {guide}
            </div>
          ) : (
            <DigestList {...{ team, acts, staging }} />
          )}
        </section>
        <Inbox {...{ desk, staging }} />
      </div>
      <div class="column arena">
        <KitchenCanvas view={view} label={text.kitchen} onSettled={setScene} />
        <OwnStrip {...{ desk, staging, view }} refusal={teamRefusal} />
        <Curtain play={play} scene={scene} onResume={togglePause} afterword={afterword} />
      </div>
      <aside class="column">
        <MemberList {...{ desk, staging }} states={members} chefs={view?.chefs} />
        <DeskCard {...{ play, desk, staging }} />
      </aside>
    </main>
  );
}
