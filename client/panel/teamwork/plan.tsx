import { useLayoutEffect, useRef } from 'preact/hooks';
import type { ProcessState } from '../../../server/protocol.ts';
import { HAT_COLOURS, PERSON } from '../../art/chefs.ts';
import { Picture } from '../../art/picture.tsx';
import { ICONS } from '../../art/teamwork.ts';
import type { Character } from '../../kitchen/view.ts';
import { useGameText } from '../../text/game-text.ts';
import { Portrait } from '../portrait.tsx';
import './plan.css';

const STEP_MARKS = {
  pending: null,
  active: <Picture of={ICONS.play} />,
  done: <Picture of={ICONS.tick} />,
  byPartner: <Portrait {...PERSON} />,
  dropped: <Picture of={ICONS.cross} />,
} as const;

interface PlanProps {
  readonly process: ProcessState | undefined;
  readonly teammate: Character;
}

/** What a teammate is about, and its steps ticking off. Its height is its parent's to set, so nothing jumps. */
export function Plan({ process, teammate }: PlanProps) {
  const text = useGameText().plan;
  const list = useRef<HTMLOListElement>(null);
  const { task = null, status = 'working', standing = [] } = process ?? {};
  const steps = task?.steps ?? [];
  const current = steps.findIndex((step) => step.status === 'active');
  useLayoutEffect(() => {
    const row = list.current?.children[Math.max(0, current - 1)];
    if (row instanceof HTMLElement) list.current?.scrollTo({ top: row.offsetTop });
  }, [task?.id, current]);
  return (
    <section class="card plan" aria-label={text.title} style={{ '--hat': HAT_COLOURS[teammate.hat] }}>
      <header>
        <Portrait {...teammate} />
        <h2>{teammate.name}</h2>
        <p class={`plan-status ${status}`}>{text.statuses[status]}</p>
      </header>
      <p class="plan-summary" title={task?.summary}>
        {task?.outcome && <span class="plan-tag">{text.outcomes[task.outcome]}</span>}
        {task?.isDirected && !task.outcome && <span class="plan-tag directed">{text.directed}</span>}
        {task ? task.summary : <span class="hint">{text.none}</span>}
      </p>
      {/* biome-ignore lint/a11y/noNoninteractiveTabindex: a long plan scrolls, and the keyboard must reach it */}
      <ol ref={list} class="plan-steps" tabIndex={0} aria-label={text.title}>
        {steps.map(({ id, line, status }) => (
          <li key={id} class={status} aria-current={status === 'active' ? 'step' : undefined}>
            <span key={status} class="plan-mark">
              {STEP_MARKS[status]}
            </span>
            <span class="plan-line">{line}</span>
            <small class={status === 'byPartner' ? '' : 'unseen'}>{text.steps[status]}</small>
          </li>
        ))}
      </ol>
      {standing.length > 0 && (
        <p class="plan-standing">
          <b>{text.standing}</b> {standing.join(' · ')}
        </p>
      )}
    </section>
  );
}
