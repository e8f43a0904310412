import { Picture } from '../../art/picture.tsx';
import { MEGAPHONE, PADLOCK } from '../../art/team.ts';
import { characterIn, type Staging } from '../../kitchen/view-of.ts';
import type { LivePlay } from '../../play/live-play.ts';
import type { GameText } from '../../text/game-text.ts';
import { Portrait } from '../portrait.tsx';
import { PaceBadge } from '../typing/pace-badge.tsx';
import { ActForm, SharedModelForm } from './act-form.tsx';
import { RatingPad, WorkPad } from './choice-pads.tsx';
import { UnreadMark } from './member-list.tsx';
import { Thread } from './thread.tsx';
import type { Hitch } from './use-outbox.ts';
import { ANNOUNCEMENTS, APPROACHES, type TeamDesk, type Topic } from './use-team-desk.ts';
import './desk-card.css';

interface DeskCardProps {
  readonly play: LivePlay;
  readonly desk: TeamDesk;
  readonly staging: Staging;
}

function wordsFor(hitch: Hitch, { team, directing }: GameText): string {
  if (hitch === 'offline' || hitch === 'empty') return directing.notSent[hitch];
  return hitch === 'tooMuchText' || hitch === 'tooLong' ? directing.notSent.tooLong : team.notSent[hitch];
}

/** Where the person talks to the member whom they have chosen, or to everyone. */
export function DeskCard({ play, desk, staging }: DeskCardProps) {
  const text = staging.text.team;
  const { topic, hitch } = desk;
  const { to } = topic;
  const member = to === null ? null : characterIn(staging.cast, to);
  const name = member?.name ?? text.everyone;
  const refusalOf = (some: Topic) => (some.to === null ? null : desk.refusalOf(some.kind, some.to));
  const topics: Topic[] =
    to === null ? ANNOUNCEMENTS.map((kind) => ({ kind, to })) : APPROACHES.map((kind) => ({ kind, to }));
  // A conversation can lapse in mid-word. If its box went then, the rest of the word would steer the chef.
  const refusal = desk.hasFocus ? null : refusalOf(topic);
  const bar =
    refusal &&
    topic.to !== null &&
    (refusal === 'noLink' ? text.desk.barred.noLink(name) : text.desk.barred[topic.kind]);
  const unread = to === null ? 0 : desk.unreadFrom(to).length;
  return (
    <section class="card team-desk" aria-labelledby="desk-title">
      <header>
        {member ? <Portrait {...member} /> : <Picture of={MEGAPHONE} />}
        <h2 id="desk-title">{text.desk.title(name)}</h2>
        <PaceBadge play={play} />
      </header>
      <div class="team-tabs">
        {topics.map((some) => (
          <button
            key={some.kind}
            type="button"
            data-kind={some.kind}
            aria-pressed={some.kind === topic.kind}
            onClick={() => desk.open(some)}
          >
            {refusalOf(some) && <Picture of={PADLOCK} />}
            {text.desk.kinds[some.kind]}
            {some.kind === 'feedback' && <UnreadMark count={unread} label={text.unread(unread)} />}
          </button>
        ))}
      </div>
      {topic.kind === 'request' && !bar && <WorkPad {...{ desk, name }} to={topic.to} />}
      {topic.kind === 'rating' && !bar && <RatingPad {...{ desk, name }} to={topic.to} />}
      {topic.kind !== 'sharedModel' && <Thread {...{ desk, staging }} hint={bar ? '' : text.desk.hints[topic.kind]} />}
      {hitch && !desk.isOver && (
        <p class="alarm" role="alert">
          {wordsFor(hitch, staging.text)}
        </p>
      )}
      {topic.kind === 'sharedModel' ? (
        <SharedModelForm desk={desk} />
      ) : bar ? (
        <p class="barred">
          <Picture of={PADLOCK} /> {bar}
        </p>
      ) : (
        <ActForm desk={desk} />
      )}
    </section>
  );
}
