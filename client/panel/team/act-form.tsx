import { MAX_ACT_CHARACTERS } from '../../../env/team/acts.ts';
import { TEAM_LIMITS } from '../../../env/team/formation.ts';
import type { Box } from '../../play/team-drafts.ts';
import { useGameText } from '../../text/game-text.ts';
import { SendButton } from '../typing/send-button.tsx';
import type { TeamDesk } from './use-team-desk.ts';

/** The box of a request, feedback, a rating or a broadcast. While it has the focus, no key reaches the game. */
export function ActForm({ desk }: { readonly desk: TeamDesk }) {
  const { team, directing } = useGameText();
  const { topic, drafts, isOver } = desk;
  const box: Box = topic.to === null ? 'broadcast' : `${topic.kind} ${topic.to}`;
  const label = team.desk.boxes[topic.to === null ? 'broadcast' : topic.kind];
  const written = drafts.texts[box] ?? '';

  function submit(event: Event): void {
    event.preventDefault();
    const text = written.trim();
    if (topic.kind === 'rating') {
      const rating = drafts.ratings[topic.to];
      if (rating) desk.send({ ...topic, kind: topic.kind, rating, text });
      else if (text) desk.edit((same) => same, 'noRating');
    } else if (text && topic.to === null) desk.send({ kind: 'broadcast', text });
    else if (text && topic.kind === 'request') desk.send({ kind: topic.kind, to: topic.to, work: null, text });
    else if (text && topic.kind === 'feedback') desk.send({ kind: topic.kind, to: topic.to, closes: false, text });
    desk.leave();
  }

  return (
    <form class="direction-row" onSubmit={submit} {...desk.formProps}>
      <input
        type="text"
        aria-label={label}
        aria-keyshortcuts="Enter"
        placeholder={desk.hasFocus ? directing.typing : `${label} (${directing.enter})`}
        maxLength={MAX_ACT_CHARACTERS}
        autocomplete="off"
        disabled={isOver}
        value={written}
        onInput={({ currentTarget }) => desk.write(box, currentTarget.value)}
      />
      <SendButton isDisabled={isOver} />
    </form>
  );
}

/** The shared mental model as the agents have it, or as the person has changed it since. */
export function SharedModelForm({ desk }: { readonly desk: TeamDesk }) {
  const text = useGameText().team.desk;
  const given = desk.inFlight.findLast((act) => act.kind === 'sharedModel') ?? desk.talk.sharedModel;
  const { task = given.task, team = given.team } = desk.drafts.texts;
  const model = { task, team };
  const isChanged = task !== given.task || team !== given.team;

  function submit(event: Event): void {
    event.preventDefault();
    if (isChanged) desk.send({ kind: 'sharedModel', ...model });
  }

  return (
    <form class="shared-model" onSubmit={submit} {...desk.formProps}>
      {(['task', 'team'] as const).map((part) => (
        <label key={part}>
          {text.boxes[part]}
          <textarea
            name={part}
            maxLength={TEAM_LIMITS.sharedModel}
            disabled={desk.isOver}
            value={model[part]}
            onInput={({ currentTarget }) => desk.write(part, currentTarget.value)}
          />
        </label>
      ))}
      <button type="submit" class={isChanged ? 'button primary' : 'button'} disabled={!isChanged || desk.isOver}>
        {isChanged ? text.save : text.saved}
      </button>
    </form>
  );
}
