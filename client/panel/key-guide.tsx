import { line, placed } from '../art/drawing.ts';
import { Picture } from '../art/picture.tsx';
import { useGameText } from '../text/game-text.ts';

const ARROWS = [270, 0, 180, 90].map((degrees) =>
  placed(0, 0, 1, line('M0 24V-24M-20-4L0-24L20-4', 'currentColor', 10), degrees),
);

export function KeyGuide() {
  const { controls } = useGameText();
  return (
    <p class="key-guide">
      <span>
        <span class="keys" role="img" aria-label={controls.arrows}>
          {ARROWS.map((arrow, index) => (
            <kbd key={index}>
              <Picture of={arrow} />
            </kbd>
          ))}
        </span>
        {controls.or} <kbd>WASD</kbd> {controls.move}
      </span>
      <span>
        <kbd>{controls.space}</kbd> {controls.use}
      </span>
    </p>
  );
}
