import { useLayoutEffect, useMemo, useState } from 'preact/hooks';
import type { Seat } from '../../../env/actions.ts';
import type { ActRefusal, GivenAct, TeamAct } from '../../../env/team/acts.ts';
import type { Formation } from '../../../env/team/formation.ts';
import { linkedTo } from '../../../env/team/structure.ts';
import { type Given, Talk } from '../../../env/team/talk.ts';
import type { LivePlay } from '../../play/live-play.ts';
import type { Approach, Box } from '../../play/team-drafts.ts';
import { type FormFocus, useFormFocus } from '../typing/use-form-focus.ts';
import { type Outbox, useOutbox } from './use-outbox.ts';

export const APPROACHES = ['request', 'feedback', 'rating'] as const satisfies Approach[];
export const ANNOUNCEMENTS = ['broadcast', 'sharedModel'] as const;

/** Whom the person is addressing, and how. */
export type Topic =
  { readonly kind: Approach; readonly to: Seat } | { readonly kind: (typeof ANNOUNCEMENTS)[number]; readonly to: null };

/** All that the person is doing to talk to their team. The panel's parts share it. */
export interface TeamDesk extends Outbox, FormFocus {
  readonly team: Formation;
  readonly seat: Seat;
  readonly acts: readonly GivenAct[];
  readonly talk: Talk;
  readonly topic: Topic;
  readonly isOver: boolean;
  open(topic: Topic): void;
  /** Turns to a member: to what they have said if it is unread, and else to the first thing that is allowed. */
  choose(seat: Seat): void;
  /** The verdict that the loop would give. */
  refusalOf(kind: Approach, to: Seat): ActRefusal | null;
  unreadFrom(seat: Seat): readonly Given<'feedback' | 'rating'>[];
  write(box: Box, words: string): void;
  /** Takes the keyboard from the chef. */
  openBox(): void;
}

const NO_ACTS: readonly GivenAct[] = [];

export function useTeamDesk(play: LivePlay, team: Formation): TeamDesk {
  const { seat } = play.setup;
  const acts = play.status.acts?.acts ?? NO_ACTS;
  const t = play.status.prediction?.state.t ?? 0;
  const talk = useMemo(() => new Talk(team, acts), [acts]);
  const outbox = useOutbox(play);
  const focus = useFormFocus(play);
  const [topic, setTopic] = useState((): Topic => {
    const [first] = linkedTo(team, seat);
    return first ? topicWith(first) : { kind: 'broadcast', to: null };
  });

  function refusalOf(kind: Approach, to: Seat): ActRefusal | null {
    return talk.refusalOf({ kind, to, text: '', work: null, closes: false, rating: 1 }, seat, t + 1);
  }

  function unreadFrom(other: Seat): Given<'feedback' | 'rating'>[] {
    const since = outbox.drafts.readUntil[other] ?? 0;
    return acts
      .filter((act) => act.kind === 'feedback' || act.kind === 'rating')
      .filter((act) => act.seat === other && act.to === seat && act.t > since);
  }

  function topicWith(to: Seat): Topic {
    const allowed = APPROACHES.find((kind) => !refusalOf(kind, to));
    return { kind: unreadFrom(to).length > 0 ? 'feedback' : (allowed ?? 'request'), to };
  }

  const newestInView = topic.kind === 'feedback' ? unreadFrom(topic.to).at(-1) : undefined;
  useLayoutEffect(() => {
    if (!newestInView) return;
    const read = { [newestInView.seat]: newestInView.t };
    outbox.edit((drafts) => ({ ...drafts, readUntil: { ...drafts.readUntil, ...read } }), outbox.hitch);
  }, [newestInView]);

  function open(next: Topic): void {
    focus.leave();
    outbox.edit((drafts) => drafts);
    setTopic(next);
  }

  function send(act: TeamAct): void {
    outbox.send(act);
    focus.leave();
  }

  return {
    ...outbox,
    ...focus,
    ...{ team, seat, acts, talk, topic, open, send, refusalOf, unreadFrom },
    isOver: play.isOver,
    choose: (to) => open(topicWith(to)),
    write: (box, words) => outbox.edit((drafts) => ({ ...drafts, texts: { ...drafts.texts, [box]: words } })),
    openBox: () => focus.formProps.ref.current?.querySelector<HTMLElement>('input, textarea')?.focus(),
  };
}
