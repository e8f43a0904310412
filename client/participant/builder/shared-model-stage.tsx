import { TEAM_LIMITS } from '../../../env/team/formation.ts';
import { useFormationText } from '../../text/formation-text.ts';
import { useParticipantText } from '../../text/participant-text.ts';
import type { StageProps } from './stages.ts';
import { TextBox } from './text-box.tsx';

export const MODEL_PARTS = ['task', 'team'] as const;

export function SharedModelStage({ team: { members, sharedModel }, mind, onChange }: StageProps) {
  const text = useParticipantText().builder.sharedModel;
  const labels = useFormationText().sharedModel;
  // The idea that names somebody is about the beef, so it is offered only if a teammate may cook it.
  const cook = members.slice(1).find(({ roles }) => roles.includes('beef'))?.name;
  const named = (idea: string) => (cook ? idea.replace('_', () => cook) : idea.includes('_') ? [] : idea);
  return (
    <>
      <div class="model-boxes">
        {MODEL_PARTS.map((part) => (
          <TextBox
            key={part}
            label={labels[part]}
            prompt={text.prompts[part]}
            rows={7}
            value={sharedModel[part]}
            limit={TEAM_LIMITS.sharedModel}
            ideas={text.ideas[part].flatMap(named)}
            joint={'\n'}
            onChange={(words) => onChange({ sharedModel: { ...sharedModel, [part]: words } })}
          />
        ))}
      </div>
      {mind === 'builtin' && <p class="aside-note">{text.builtin}</p>}
    </>
  );
}
