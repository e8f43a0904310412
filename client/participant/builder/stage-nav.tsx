import type { Flaw } from '../../../env/team/flaws.ts';
import { useParticipantText } from '../../text/participant-text.ts';
import { Mark } from '../frame/mark.tsx';
import { flawsAt, STAGES } from './stages.ts';

interface StageNavProps {
  readonly open: number;
  /** The furthest stage so far. Those after it are not yet marked for their flaws. */
  readonly reached: number;
  readonly flaws: readonly Flaw[];
  readonly onOpen: (stage: number) => void;
}

export function StageNav({ open, reached, flaws, onOpen }: StageNavProps) {
  const { stages, needsAttention } = useParticipantText().builder;
  return (
    <nav aria-label={stages.title}>
      <ol class="stage-nav">
        {STAGES.map((stage, index) => {
          const isPassed = index < reached && index !== open;
          const isFlawed = isPassed && flawsAt(stage, flaws).length > 0;
          return (
            <li key={stage}>
              <button
                type="button"
                data-stage={stage}
                aria-current={index === open && 'step'}
                onClick={() => onOpen(index)}
              >
                {isPassed && <Mark isGood={!isFlawed} />}
                {!isPassed && stage !== 'summary' && <span class="number">{index + 1}</span>}
                {stages[stage]}
                {isFlawed && <span class="unseen"> {needsAttention}</span>}
              </button>
            </li>
          );
        })}
      </ol>
    </nav>
  );
}
