import type { ComponentChildren } from 'preact';
import type { LivePlay, PlayStatus } from '../play/live-play.ts';
import { type GameText, useGameText } from '../text/game-text.ts';
import { KeyGuide } from './key-guide.tsx';

export type SceneStatus = 'loading' | 'drawn' | 'failed';
type Notice = keyof GameText['notices'];

interface CurtainProps {
  readonly play: LivePlay;
  readonly scene: SceneStatus;
  readonly onResume: () => void;
  /** What the page offers once the game is over, however it ended. */
  readonly afterword: ComponentChildren;
}

const FINAL_NOTICES: readonly Notice[] = ['finished', 'abandoned', 'error', 'gone'];

function noticeFor({ link, presence, prediction }: PlayStatus, scene: SceneStatus): Notice | null {
  if (prediction?.state.ending) return prediction.state.ending;
  if (link !== 'online' && link !== 'connecting') return link;
  if (scene === 'failed') return 'broken';
  if (scene === 'loading' || !prediction) return 'loading';
  if (prediction.state.phase === 'stalled') return 'stalled';
  if (presence !== 'here') return 'paused';
  return prediction.state.phase === 'starting' ? 'starting' : null;
}

/** Covers the kitchen whenever it cannot be played, and says why. */
export function Curtain({ play, scene, onResume, afterword }: CurtainProps) {
  const text = useGameText();
  const { link, presence, prediction } = play.status;
  // Some games go on in a hidden tab, and a screen reader must not be told that they have stopped.
  if (link === 'online' && presence === 'hidden' && prediction?.state.phase === 'playing') return null;
  const notice = noticeFor(play.status, scene);
  if (!notice) {
    const count = prediction?.state.countdown || null;
    return play.isPlaying ? null : (
      <div class="curtain sheer" role="status">
        <div class="countdown">
          <b key={count}>{count}</b>
          {text.getReady}
        </div>
        <KeyGuide />
      </div>
    );
  }
  const { title, body } = text.notices[notice];
  const remedies: Partial<Record<Notice, readonly [string, () => void]>> = {
    replaced: [text.reclaim, () => play.reclaim()],
    broken: [text.reload, () => location.reload()],
    ...(presence === 'paused' && { paused: [text.resume, onResume] }),
  };
  const remedy = remedies[notice];
  return (
    <div class="curtain" role="status">
      <div key={notice} class="notice card">
        <h2>{title}</h2>
        {body && <p>{body}</p>}
        {remedy && (
          <button type="button" class="button primary" onClick={remedy[1]}>
            {remedy[0]}
          </button>
        )}
        {FINAL_NOTICES.includes(notice) && afterword}
      </div>
    </div>
  );
}
