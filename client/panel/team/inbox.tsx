import type { RequestStatus } from '../../../env/team/acts.ts';
import { type RequestRecord, statusOf } from '../../../env/team/talk.ts';
import { Picture } from '../../art/picture.tsx';
import { WORK_ART } from '../../art/team.ts';
import { characterIn, type Staging } from '../../kitchen/view-of.ts';
import { Portrait } from '../portrait.tsx';
import { useShortcutKeys } from '../typing/use-shortcut-keys.ts';
import { fullWordsOf } from './digest.ts';
import type { TeamDesk } from './use-team-desk.ts';
import './inbox.css';

const answerTo = ({ request }: RequestRecord, status: RequestStatus) =>
  ({ kind: 'answer', to: request.seat, request: request.t, status, text: '' }) as const;

/** The requests that wait for the person, oldest first. Y and N answer the first. */
export function Inbox({ desk, staging }: { readonly desk: TeamDesk; readonly staging: Staging }) {
  const { cast, text } = staging;
  const { inbox } = text.team;
  const open = desk.talk.requests.filter((record) => {
    const isAnswerable = !desk.talk.refusalOf(answerTo(record, 'done'), desk.seat, 0);
    return record.request.to === desk.seat && isAnswerable;
  });
  const choicesFor = (record: RequestRecord) => {
    const isAccepted = statusOf(record) === 'accepted';
    return { yes: isAccepted ? 'done' : 'accepted', no: isAccepted ? 'dropped' : 'declined' } as const;
  };
  const [first] = open;
  useShortcutKeys(
    {
      y: first && (() => desk.send(answerTo(first, choicesFor(first).yes))),
      n: first && (() => desk.send(answerTo(first, choicesFor(first).no))),
    },
    !desk.isOver,
  );

  const entryOf = (record: RequestRecord) => {
    const { request } = record;
    const { yes, no } = choicesFor(record);
    const asker = characterIn(cast, request.seat);
    const button = (status: RequestStatus, label: string) => {
      const key = record !== first ? undefined : status === yes ? 'Y' : status === no ? 'N' : undefined;
      return (
        <button
          type="button"
          class={status === yes ? 'button primary' : 'button'}
          data-answer={status}
          aria-keyshortcuts={key}
          disabled={status === statusOf(record)}
          // The second half of a double click would land on the request that takes this one's place.
          onClick={({ detail }) => detail <= 1 && desk.send(answerTo(record, status))}
        >
          {label} {key && <kbd data-key={key} />}
        </button>
      );
    };
    return (
      <li key={`${request.t} ${request.seat}`}>
        <Portrait {...asker} />
        <p>
          <b>{text.team.bubbles.to(asker.name, '')}</b>
          {fullWordsOf(request, text)}
        </p>
        {request.work && (
          <Picture of={WORK_ART[request.work]} class="inbox-work" label={text.team.work[request.work]} />
        )}
        <div>
          {button('accepted', yes === 'done' ? text.team.statuses.accepted : inbox.accept)}
          {button('done', inbox.done)}
          {button(no, no === 'dropped' ? inbox.drop : inbox.decline)}
        </div>
      </li>
    );
  };
  return (
    <section class="card inbox" aria-live="polite" data-is-empty={!first || desk.isOver}>
      {first && !desk.isOver && (
        <>
          <h2>
            {inbox.title} ({open.length})
          </h2>
          <ul>{open.map(entryOf)}</ul>
        </>
      )}
    </section>
  );
}
