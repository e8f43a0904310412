// The small pieces that the review's sections share.
import type { ComponentChildren } from 'preact';
import type { Seat } from '../../../env/actions.ts';
import type { TeamReview } from '../../../server/study-protocol.ts';
import { MemberPortrait } from '../../team/member-portrait.tsx';

export interface ReviewProps {
  readonly review: TeamReview;
}

export const nameAt = ({ team }: TeamReview, seat: Seat): string => team.members[seat - 1]?.name ?? '';
export const inPercent = (share: number): string => `${Math.round(100 * share)}%`;

export function Who({ review, seat }: ReviewProps & { readonly seat: Seat }) {
  return (
    <span class="review-who">
      <MemberPortrait seat={seat} />
      <bdi>{nameAt(review, seat)}</bdi>
    </span>
  );
}

/** A long list that scrolls by itself, with the keyboard too. */
export function Scroller({ label, children }: { readonly label: string; readonly children: ComponentChildren }) {
  return (
    // biome-ignore lint/a11y/noNoninteractiveTabindex: the arrow keys scroll only what has the focus
    <section class="review-scroller" aria-label={label} tabIndex={0}>
      {children}
    </section>
  );
}
