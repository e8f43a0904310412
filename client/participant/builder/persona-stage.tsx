import { useState } from 'preact/hooks';
import { PERSONA_FIELDS, type Persona, type PersonaField, TEAM_LIMITS } from '../../../env/team/formation.ts';
import { BUILTIN_PERSONA_FIELDS } from '../../../server/study-protocol.ts';
import { Picture } from '../../art/picture.tsx';
import { SPARKLE } from '../../art/signs.ts';
import { MemberPortrait } from '../../team/member-portrait.tsx';
import { RoleBadges } from '../../team/role-badges.tsx';
import { useFormationText } from '../../text/formation-text.ts';
import { useParticipantText } from '../../text/participant-text.ts';
import type { StageProps } from './stages.ts';
import { withMember } from './team-edits.ts';
import { TextBox } from './text-box.tsx';
import './personas.css';

const GROUPS = [
  ['background', ['age', 'gender', 'education', 'occupation']],
  ['character', ['personality', 'skills']],
  ['habits', ['workStyle', 'likes', 'dislikes']],
] as const;

const FIRST_AGENT = 2;

const filledIn = (persona: Persona): number => PERSONA_FIELDS.filter((field) => persona[field]?.trim()).length;

export function PersonaStage({ team, mind, onChange }: StageProps) {
  const text = useParticipantText().builder.personas;
  const { persona: labels, comma } = useFormationText();
  const [seat, setSeat] = useState(FIRST_AGENT);
  const { name = '', persona = {}, roles = [] } = team.members[seat - 1] ?? {};
  const isMarked = (field: PersonaField) => mind !== 'llm' && BUILTIN_PERSONA_FIELDS.some((used) => used === field);
  const mark = <Picture of={SPARKLE} frame={[-12, -12, 24, 24]} class="mark" label={text.used} />;

  function write(field: PersonaField, words: string): void {
    const { [field]: _, ...others } = persona;
    onChange(withMember(team, seat, { persona: words ? { ...persona, [field]: words } : others }));
  }

  return (
    <div class="persona-stage">
      <fieldset class="whose" aria-label={text.whose}>
        {team.members.slice(1).map((member, index) => (
          <button
            key={index}
            type="button"
            class="option"
            aria-pressed={seat === index + FIRST_AGENT}
            onClick={() => setSeat(index + FIRST_AGENT)}
          >
            <MemberPortrait seat={index + FIRST_AGENT} />
            <span>
              <b>{member.name}</b> <small>{text.filled(filledIn(member.persona), PERSONA_FIELDS.length)}</small>
            </span>
          </button>
        ))}
      </fieldset>
      {GROUPS.map(([group, fields]) => (
        <fieldset key={`${seat} ${group}`} class={`persona-group ${group}`}>
          <legend>{text.groups[group]}</legend>
          {fields.map((field) => (
            <TextBox
              key={field}
              label={labels[field]}
              mark={isMarked(field) && mark}
              value={persona[field] ?? ''}
              limit={TEAM_LIMITS.personaField}
              ideas={text.ideas[field]}
              joint={group === 'background' ? null : comma}
              onChange={(words) => write(field, words)}
            />
          ))}
        </fieldset>
      ))}
      <div class="persona-notes">
        <p class="aside-note">
          {mind !== 'llm' && mark} {text.minds[mind ?? 'unknown']}
        </p>
        {roles.length > 0 && <small>{text.rolesOf(name)}</small>}
        <RoleBadges roles={roles} />
      </div>
    </div>
  );
}
