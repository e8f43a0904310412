import { useLayoutEffect, useRef } from 'preact/hooks';
import { PERSONA_FIELDS } from '../../../env/team/formation.ts';
import { structureOf } from '../../../env/team/structure.ts';
import { MemberPortrait } from '../../team/member-portrait.tsx';
import { RoleBadges } from '../../team/role-badges.tsx';
import { TeamGraph } from '../../team/team-graph.tsx';
import { useFormationText } from '../../text/formation-text.ts';
import { useParticipantText } from '../../text/participant-text.ts';
import { FlawList } from './flaw-list.tsx';
import { MODEL_PARTS } from './shared-model-stage.tsx';
import { flawsAt, STAGES, type StageProps } from './stages.ts';
import { Loners } from './structure/who-talks.tsx';
import './summary.css';

interface SummaryProps extends StageProps {
  /** How often the person has tried to start with a flawed team. */
  readonly refusals: number;
  readonly onOpen: (stage: number) => void;
}

export function SummaryStage({ team, flaws, refusals, onOpen }: SummaryProps) {
  const { summary: text, stages } = useParticipantText().builder;
  const { structures, sharedModel, persona: labels } = useFormationText();
  const refusal = useRef<HTMLElement>(null);
  useLayoutEffect(() => void (refusals > 0 && refusal.current?.focus()), [refusals]);
  return (
    <>
      {flaws.length > 0 && (
        <section ref={refusal} class="callout refusal" tabIndex={-1} aria-labelledby="not-yet">
          <b id="not-yet">{text.notYet}</b>
          {STAGES.map(
            (stage, index) =>
              flawsAt(stage, flaws).length > 0 && (
                <div key={stage}>
                  <FlawList team={team} flaws={flawsAt(stage, flaws)} />
                  <button type="button" class="button" onClick={() => onOpen(index)}>
                    {text.fix(stages[stage])}
                  </button>
                </div>
              ),
          )}
        </section>
      )}
      <div class="team-summary">
        <div>
          <p>
            <b class="team-name">{team.name}</b>{' '}
            <small>{text.facts(team.members.length, structures[structureOf(team)])}</small>
          </p>
          <TeamGraph team={team} />
          <Loners team={team} />
        </div>
        <ul class="summary-members">
          {team.members.map(({ name, roles, persona }, index) => (
            <li key={index}>
              <MemberPortrait seat={index + 1} />
              <b>{name}</b>
              <RoleBadges roles={roles} />
              <small>
                {PERSONA_FIELDS.flatMap((field) =>
                  persona[field]?.trim() ? `${labels[field]}: ${persona[field]}` : [],
                ).join(' · ')}
              </small>
            </li>
          ))}
        </ul>
        <dl class="model-boxes">
          {MODEL_PARTS.map((part) => (
            <div key={part}>
              <dt>{sharedModel[part]}</dt>
              <dd>{team.sharedModel[part].trim() || <small>{text.blank}</small>}</dd>
            </div>
          ))}
        </dl>
      </div>
    </>
  );
}
