import { useEffect, useMemo, useRef, useState } from 'preact/hooks';
import type { Seat } from '../../../env/actions.ts';
import type { Call } from '../../../server/console/replay-protocol.ts';
import { GAME_EN } from '../../text/en/game.ts';
import { GameTextContext } from '../../text/game-text.ts';
import { InterviewPane } from '../interview/interview-pane.tsx';
import { TurnLanes } from '../interview/turn-lanes.tsx';
import { useNotebook } from '../interview/use-notebook.ts';
import { useTurn } from '../interview/use-turn.ts';
import { Tabs } from '../kit/index.ts';
import { CallSheet, type DetailSource } from './call-sheet.tsx';
import { type Film, thinkersIn } from './film.ts';
import { MindColumn } from './mind-column.tsx';
import { tickOf } from './playhead.ts';
import { SHORTCUTS, useShortcuts } from './shortcuts.ts';
import { Stage } from './stage.tsx';
import { Timeline } from './timeline.tsx';
import { Transport } from './transport.tsx';
import { usePlayback } from './use-playback.ts';
import './theatre.css';
import './timeline.css';
import './mind.css';
import './teamwork.css';

const TEXT = { ...GAME_EN, timeLeft: 'Time left' };
const SIDES = [
  { id: 'turns', label: 'Interview' },
  { id: 'mind', label: 'Mind and calls' },
] as const;

export interface TheatreProps {
  readonly film: Film;
  /** Of a stored game, whose turns can be annotated. */
  readonly gameId?: string | undefined;
  readonly showMind: boolean;
  /** For a player that shares its page. */
  readonly compact?: boolean | undefined;
  /** Null opens a running game live, and another at its start. */
  readonly startTick?: number | null | undefined;
  readonly onTick?: ((t: number, isPaused: boolean) => void) | undefined;
  readonly detailOf: DetailSource;
}

/** Plays one film: the game's own scene, the controls, the timeline, and the mind or the turns. */
export function Theatre({ film, gameId, showMind, compact = false, startTick = null, onTick, detailOf }: TheatreProps) {
  const root = useRef<HTMLElement>(null);
  const [head, controls] = usePlayback(film, startTick);
  const [chosenSeat, setSeat] = useState<Seat | null>(null);
  const [openId, setOpenId] = useState<number | null>(null);
  const [side, setSide] = useState<(typeof SIDES)[number]['id']>('turns');
  const t = tickOf(head);
  useEffect(() => onTick?.(t, head.mode === 'paused'), [head]);

  const work = film.backstage?.work;
  const choice = useTurn(work?.turns ?? [], t, controls);
  const [notebook, pages] = useNotebook((work && gameId) ?? null);
  const shortcuts = [...SHORTCUTS, ...choice.shortcuts];
  useShortcuts(shortcuts, controls, root, !compact);

  const backstage = showMind && (!work || side === 'mind') ? film.backstage : null;
  const seat = useMemo(() => {
    if (!backstage) return null;
    const thinkers = thinkersIn(backstage);
    return chosenSeat ?? thinkers.find((some) => some > 1) ?? thinkers[0] ?? null;
  }, [backstage, chosenSeat]);
  const isCalm = head.mode === 'paused' || head.speed > 2;
  const opened = backstage?.calls.find(({ id }) => id === openId);
  const open = ({ id }: Call): void => {
    if (head.mode === 'playing') controls.toggle();
    setOpenId(id);
  };
  const mind = backstage && seat !== null && (
    <MindColumn {...{ film, backstage, t, seat }} onSeat={setSeat} onSeek={controls.stopAt} onOpen={open} />
  );

  return (
    <GameTextContext.Provider value={TEXT}>
      <section
        ref={root}
        class={`theatre game-theme${compact ? ' compact' : ''}${isCalm ? ' still' : ''}`}
        tabIndex={-1}
        aria-label="Replay"
      >
        <div class="theatre-main">
          <Stage film={film} head={head} />
          <div class="theatre-deck">
            <Transport {...{ film, head, controls, shortcuts }} />
            {work && <TurnLanes {...{ film, work, t, choice }} pages={pages.byTurn} />}
            <Timeline film={film} t={t} seat={seat} onSeek={controls.seek} />
          </div>
        </div>
        {work ? (
          <div class="theatre-side">
            {showMind && <Tabs label="Beside the kitchen" tabs={SIDES} value={side} onChange={setSide} />}
            {mind || <InterviewPane {...{ film, choice, controls, notebook, pages }} turns={work.turns} />}
          </div>
        ) : (
          mind
        )}
      </section>
      {opened && (
        <CallSheet
          film={film}
          call={opened}
          detailOf={detailOf}
          onOpen={open}
          onSeek={controls.stopAt}
          onClose={() => setOpenId(null)}
        />
      )}
    </GameTextContext.Provider>
  );
}
