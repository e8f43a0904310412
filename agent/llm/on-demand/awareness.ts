import { z } from 'zod';
import type { SeatView } from '../../../env/player.ts';
import type { Change } from '../../awareness/noticed.ts';
import { describeMacro } from '../../macros.ts';
import { adaptationSchema } from '../../process/plan.ts';
import { eventWords } from '../narration.ts';
import { JSON_ONLY } from '../reply-formats.ts';
import { boundedText } from '../reply-schemas.ts';
import type { Form } from './form.ts';
import { tileName } from './places.ts';
import {
  askedItems,
  fitToShow,
  givenItems,
  givenText,
  ITEM_LINES,
  textLine,
  withinKitchen,
  wordFrom,
} from './plan-items.ts';

const CHANGES_SHOWN = 20;

const given = z.object({ adapt: wordFrom(['keep', 'revise', 'follow']), items: givenItems, text: givenText });

function changeLines(changes: readonly Change[], { seat, kitchen }: SeatView): string[] {
  const lines = changes.flatMap((change) => {
    const words = eventWords(change, seat, kitchen);
    const whose = change.wasOthers ? `, which was ${change.seat === seat ? "your partner's" : 'your'} work` : '';
    return words ? `tick ${change.t}: ${words}${whose}, at ${tileName(change.cell, kitchen)}` : [];
  });
  return lines.slice(-CHANGES_SHOWN);
}

export const AWARENESS: Form<'awareness'> = {
  format: (language) => [
    '"adapt" is one of:',
    '- keep: your plan stands. No items. Steps that your partner has taken over are left to them already.',
    '- revise: their work conflicts with your plan, and the items replace the rest of it.',
    '- follow: they have shown what they want, and the items, which do likewise, replace the rest of your plan.',
    ...ITEM_LINES,
    textLine('tells your partner what you noticed and will do about it', language),
    'Leave "text" empty if that is not worth their attention.',
    JSON_ONLY,
    '{"adapt": STRING, "items": LIST, "text": STRING}',
  ],
  asked: z.object({ adapt: adaptationSchema.shape.adapt, items: askedItems, text: boundedText('reply') }),
  sections: ({ moment, own, partners, takenOver, demonstration, view }) => [
    ['Your own changes', changeLines(own, view)],
    [
      `Your partner's changes, ${moment === 'task' ? 'before this new task' : 'during your last step'}`,
      changeLines(partners, view),
    ],
    ['Steps that your partner has taken over', takenOver.map((macro) => `- ${describeMacro(macro)}`)],
    [
      'What your partner may be showing you',
      demonstration ? [`They keep doing this: ${JSON.stringify(demonstration)}`] : [],
    ],
  ],
  cue: 'Do you keep your plan, revise it, or follow their example? Reply in JSON.',
  read(object, { view }, { language }) {
    const { data, error } = given.safeParse(object);
    if (!data) return error;
    const items = data.adapt === 'keep' ? [] : withinKitchen(data.items, view.kitchen);
    return { adapt: data.adapt, items, text: fitToShow(data.text, language) };
  },
};
