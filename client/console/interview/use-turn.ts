import { useLayoutEffect, useState } from 'preact/hooks';
import type { Turn } from '../../../server/console/interview-protocol.ts';
import type { Shortcut } from '../replay/shortcuts.ts';
import type { Controls } from '../replay/use-playback.ts';

export interface TurnChoice {
  /** Undefined while the game has no turn. */
  readonly turn: Turn | undefined;
  /** Selects it, and plays it to its end. */
  play(turn: Turn | undefined): void;
  neighbour(step: 1 | -1): Turn | undefined;
  readonly shortcuts: readonly Shortcut[];
}

/** The selected turn follows the playhead, but never from under someone who is writing about it. */
export function useTurn(turns: readonly Turn[], t: number, controls: Controls): TurnChoice {
  const latestBy = (): Turn | undefined => turns.findLast(({ from }) => from <= t) ?? turns[0];
  const [number, setNumber] = useState(() => latestBy()?.number);
  const turn = turns.find((some) => some.number === number) ?? turns[0];
  useLayoutEffect(() => {
    const isWriting = document.activeElement?.closest('.interview-form');
    if (!isWriting && !(turn && turn.from <= t && t <= turn.to)) setNumber(latestBy()?.number);
  }, [t]);

  const play = (chosen: Turn | undefined): void => {
    if (!chosen) return;
    setNumber(chosen.number);
    controls.playPart(chosen.from, chosen.to);
  };
  const neighbour = (step: 1 | -1): Turn | undefined => turn && turns[turns.indexOf(turn) + step];
  const shortcuts: Shortcut[] = [
    {
      keys: [',', '.'],
      label: ', .',
      does: 'Play the previous or next turn',
      run: (_, on) => play(neighbour(on ? 1 : -1)),
    },
    { keys: ['r'], label: 'R', does: 'Play this turn again', run: () => play(turn) },
  ];
  return { turn, play, neighbour, shortcuts: turn ? shortcuts : [] };
}
