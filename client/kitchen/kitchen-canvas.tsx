import { useEffect, useLayoutEffect, useRef, useState } from 'preact/hooks';
import type { Point } from '../../env/layout.ts';
import type { Stage } from './stage.ts';
import type { KitchenView } from './view.ts';
import './kitchen-canvas.css';

/** Fetches the scene's code. A page can call it early, so that the game opens at once. */
export const loadStage = () => import('./stage.ts');

interface KitchenCanvasProps {
  readonly view: KitchenView | null;
  readonly label: string;
  /** Called once: when the first view is on the screen, or if the scene's code could not be fetched. */
  readonly onSettled: (outcome: 'drawn' | 'failed') => void;
  /** With it, tiles can be clicked. */
  readonly onPoint?: ((tile: Point) => void) | undefined;
}

/** The Phaser scene in a page. */
export function KitchenCanvas({ view, label, onSettled, onPoint }: KitchenCanvasProps) {
  const host = useRef<HTMLDivElement>(null);
  const settle = useRef(onSettled);
  const [stage, setStage] = useState<Stage | null>(null);
  settle.current = onSettled;

  useEffect(() => {
    const opening = loadStage()
      .then(({ Stage }) => {
        const opened = host.current && new Stage(host.current, () => settle.current('drawn'));
        setStage(opened);
        return opened;
      })
      .catch(() => settle.current('failed'));
    return () => void opening.then((opened) => opened?.destroy());
  }, []);

  // Before the next frame, unlike `useEffect`, so that a key press shows in it.
  useLayoutEffect(() => {
    if (view) stage?.show(view);
  }, [stage, view]);

  const point = ({ target, button, clientX, clientY }: PointerEvent): void => {
    if (!view || button !== 0 || !(target instanceof HTMLCanvasElement)) return;
    const { left, top, width, height } = target.getBoundingClientRect();
    const tileAt = (share: number, tiles: number): number =>
      Math.min(tiles - 1, Math.max(0, Math.floor(share * tiles)));
    onPoint?.({
      x: tileAt((clientX - left) / width, view.layout.width),
      y: tileAt((clientY - top) / height, view.layout.height),
    });
  };

  return (
    <div
      ref={host}
      class={onPoint ? 'kitchen-canvas pointable' : 'kitchen-canvas'}
      role="img"
      aria-label={label}
      onPointerDown={point}
    />
  );
}
