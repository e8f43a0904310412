import { type GivenAct, reaches } from '../../../env/team/acts.ts';
import { statusOf } from '../../../env/team/talk.ts';
import { HAT_COLOURS } from '../../art/chefs.ts';
import { characterIn, type Staging } from '../../kitchen/view-of.ts';
import { Portrait } from '../portrait.tsx';
import { useNewestInView } from '../use-newest-in-view.ts';
import { fullWordsOf } from './digest.ts';
import type { TeamDesk, Topic } from './use-team-desk.ts';

interface ThreadProps {
  readonly desk: TeamDesk;
  readonly staging: Staging;
  /** Shown until the first line. */
  readonly hint: string;
}

/** A member's rating of the person is read with its feedback. Of its answers, those that say why not are shown. */
function belongsTo({ kind, to }: Topic, act: GivenAct, { seat }: TeamDesk): boolean {
  if (!reaches(act, seat) || (to !== null && !reaches(act, to))) return false;
  if (act.seat === seat || act.kind === 'feedback') return act.kind === kind;
  if (act.kind !== 'answer') return act.kind === 'rating' && kind === 'feedback';
  const isRefusal = act.status === 'declined' || act.status === 'dropped';
  return kind === 'request' && isRefusal && act.text !== '';
}

/** What has passed on the desk's topic so far, with the newest in view. */
export function Thread({ desk, staging: { cast, text }, hint }: ThreadProps) {
  const { topic, seat, talk } = desk;
  const unplayed = desk.inFlight.map((act, place): GivenAct => ({ ...act, seat, t: -1 - place }));
  const lines = [...desk.acts, ...unplayed].filter((act) => belongsTo(topic, act, desk));
  const log = useNewestInView(`${topic.kind} ${topic.to} ${lines.length}`);
  const label = text.team.desk.kinds[topic.kind];
  return (
    // biome-ignore lint/a11y/noNoninteractiveTabindex: it scrolls, and the keyboard must reach it
    <div ref={log} class="message-log thread" role="log" tabIndex={0} aria-label={label}>
      {lines.length === 0 && <p class="hint">{hint}</p>}
      {lines.map((act, index) => {
        const speaker = characterIn(cast, act.seat);
        const record = talk.requests.find(({ request }) => request === act);
        const status = record && statusOf(record);
        return (
          <p key={`${topic.kind} ${topic.to} ${index}`} class={act.seat === seat ? 'message own' : 'message'}>
            {act.seat !== seat && <Portrait {...speaker} />}
            <span class="unseen">{speaker.name}: </span>
            <span class="message-words" style={{ '--hat': HAT_COLOURS[speaker.hat] }}>
              {fullWordsOf(act, text)}
            </span>
            {status && <b data-status={status}>{text.team.statuses[status]}</b>}
          </p>
        );
      })}
    </div>
  );
}
