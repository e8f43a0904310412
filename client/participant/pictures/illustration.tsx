import { useMemo } from 'preact/hooks';
import type { PictureName } from '../../../env/looks.ts';
import type { PageView } from '../../../server/study-protocol.ts';
import { BARE_ROBOT } from '../../art/chefs.ts';
import { INK } from '../../art/drawing.ts';
import { LayoutPicture } from '../../art/layout-picture.tsx';
import { Picture } from '../../art/picture.tsx';
import { useGameText } from '../../text/game-text.ts';
import { bin, chop, cook, fire, pass, plate, serve } from './cooking-sketches.ts';
import { burgers, keys, orders, readMessages, sendMessages, you } from './screen-sketches.ts';
import { type Caption, FRAME, type SketchMaker } from './sketch.ts';
import { teamLinks, teamRoles, teamTalk } from './team-sketches.ts';
import { direct, point, stop, watch } from './teamwork-sketches.ts';
import './illustration.css';

const SKETCHES: Readonly<Record<Exclude<PictureName, 'kitchen'>, SketchMaker>> = {
  you,
  keys,
  orders,
  burgers,
  chop,
  cook,
  plate,
  serve,
  pass,
  fire,
  bin,
  sendMessages,
  readMessages,
  watch,
  direct,
  point,
  stop,
  teamLinks,
  teamRoles,
  teamTalk,
};

interface IllustrationProps {
  readonly picture: PictureName;
  readonly kitchen: PageView['kitchen'];
}

/** A card's picture, 3 by 2, as wide as its parent. The card's own words say the same, so screen readers skip it. */
export function Illustration({ picture, kitchen: { rows, rules } }: IllustrationProps) {
  const text = useGameText();
  const sketch = useMemo(
    () => (picture === 'kitchen' ? null : SKETCHES[picture]({ text, rules })),
    [picture, text, rules],
  );
  return (
    <div class="illustration">
      {sketch ? (
        <Picture of={sketch.art} frame={FRAME}>
          {sketch.captions?.map(lettering)}
        </Picture>
      ) : (
        <LayoutPicture rows={rows} teammate={BARE_ROBOT} />
      )}
    </div>
  );
}

/** Roughly, in bold type. Chinese characters are square. */
function emsIn(words: string): number {
  return [...words].reduce((ems, character) => ems + (character > '\u2e7f' ? 1 : 0.62), 0);
}

function lettering({ words, x, y, size, room, colour = INK, isOutlined }: Caption) {
  const fontSize = Math.min(size, room / emsIn(words));
  return (
    <text
      {...{ x, y }}
      font-size={fontSize}
      fill={colour}
      stroke={isOutlined ? INK : undefined}
      stroke-width={fontSize / 4}
    >
      {words}
    </text>
  );
}
