import { useMemo } from 'preact/hooks';
import { MAX_SEATS, type Seat } from '../../../env/actions.ts';
import { TEAM_LIMITS } from '../../../env/team/formation.ts';
import { Picture } from '../../art/picture.tsx';
import { lookOfSeat } from '../../team/member-portrait.tsx';
import { useParticipantText } from '../../text/participant-text.ts';
import { chef } from '../pictures/sketch.ts';
import { FlawList } from './flaw-list.tsx';
import { flawsAt, type StageProps } from './stages.ts';
import { withMember } from './team-edits.ts';
import { TextBox } from './text-box.tsx';
import './line-up.css';

interface LineUpProps extends StageProps {
  /** Until the person has moved on, a name that is still to be typed is no fault. */
  readonly isJudged: boolean;
  readonly onResize: (size: number, nameOf: (seat: Seat) => string) => void;
}

const SEATS = Array.from({ length: MAX_SEATS }, (_, index) => index + 1);

export function LineUpStage({ team, flaws, isJudged, onChange, onResize }: LineUpProps) {
  const text = useParticipantText().builder.lineUp;
  const faults = flawsAt('lineUp', flaws).filter(({ flaw }) => isJudged || flaw !== 'noName');
  const resize = (size: number) => onResize(size, (seat) => text.newcomers[seat - TEAM_LIMITS.leastFormed - 1] ?? '');
  return (
    <>
      <div class="team-basics">
        <TextBox
          label={text.name}
          value={team.name}
          limit={TEAM_LIMITS.name}
          ideas={text.teamNames}
          isInvalid={faults.some(({ flaw }) => flaw === 'noName')}
          onChange={(name) => onChange({ name })}
        />
        <fieldset class="team-size">
          <legend>{text.size}</legend>
          <div class="options">
            {SEATS.slice(TEAM_LIMITS.leastFormed - 1).map((size) => (
              <label key={size} class="option">
                <input type="radio" name="size" checked={size === team.members.length} onChange={() => resize(size)} />
                {size}
              </label>
            ))}
          </div>
        </fieldset>
      </div>
      <ol class="chef-row">
        {SEATS.map((seat) => {
          const member = team.members[seat - 1];
          return member ? (
            <li key={seat}>
              <StandingChef seat={seat} />
              <TextBox
                label={seat === 1 ? text.yourName : text.memberName(seat)}
                value={member.name}
                limit={TEAM_LIMITS.memberName}
                isInvalid={faults.some((flaw) => 'seat' in flaw && flaw.seat === seat)}
                onChange={(name) => onChange(withMember(team, seat, { name }))}
              />
            </li>
          ) : (
            // A short cut for the mouse. The size's own buttons serve the keyboard and screen readers.
            <li key={`vacant ${seat}`} class="vacant" aria-hidden="true">
              <button type="button" tabIndex={-1} onClick={() => resize(seat)}>
                <StandingChef seat={seat} />
                <span>+ {seat === team.members.length + 1 && text.add}</span>
              </button>
            </li>
          );
        })}
      </ol>
      <div role="status">
        {faults.length > 0 ? <FlawList team={team} flaws={faults} /> : <p class="aside-note">{text.nickname}</p>}
      </div>
    </>
  );
}

function StandingChef({ seat }: { readonly seat: Seat }) {
  const art = useMemo(() => chef(lookOfSeat(seat), 'down'), [seat]);
  return <Picture of={art} frame={[-50, -66, 100, 114]} class="standing" />;
}
