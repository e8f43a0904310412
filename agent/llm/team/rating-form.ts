import { z } from 'zod';
import { TOP_RATING } from '../../../env/team/acts.ts';
import { teamRatingSchema } from '../../team/team-results.ts';
import { memberName } from '../narration.ts';
import type { Form } from '../on-demand/form.ts';
import { givenText } from '../on-demand/plan-items.ts';
import { JSON_ONLY } from '../reply-formats.ts';
import { boundedText } from '../reply-schemas.ts';
import { fitToSay, membershipOf, talkLine } from './team-words.ts';

const IN_QUOTES = new RegExp(`^\\s*(\\d)\\s*(/\\s*${TOP_RATING})?\\s*$`);

/** Takes "5" and "5/7". A number off the scale is refused, since it may be on another. */
const rating = z.preprocess(
  (value) => (typeof value === 'string' ? Number(IN_QUOTES.exec(value)?.[1]) : value),
  teamRatingSchema.shape.rating,
);
const given = z.object({ comment: givenText, rating });

export const TEAM_RATING: Form<'teamRating'> = {
  format: (language) => [
    talkLine('comment', 'tells them what your rating rests on', language),
    `"rating" is a whole number from 1 (very poor) to ${TOP_RATING} (excellent).`,
    JSON_ONLY,
    '{"comment": STRING, "rating": NUMBER}',
  ],
  asked: z.object({ comment: boundedText('talk'), rating: z.int() }),
  sections({ to }, _, capabilities) {
    const { team, seat } = membershipOf(capabilities);
    return [['Whom to rate now', [memberName(to, seat, team)]]];
  },
  cue: 'How do you rate their work so far? Reply in JSON.',
  read(object, _, capabilities) {
    const { data, error } = given.safeParse(object);
    return data ? { text: fitToSay(data.comment, capabilities), rating: data.rating } : error;
  },
};
