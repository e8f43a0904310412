import { Picture } from '../../art/picture.tsx';
import { ICONS } from '../../art/teamwork.ts';
import { characterIn, type Staging } from '../../kitchen/view-of.ts';
import type { LivePlay } from '../../play/live-play.ts';
import { PaceBadge } from '../typing/pace-badge.tsx';
import { DirectionForm } from './direction-form.tsx';
import { Exchange } from './exchange.tsx';
import { Plan } from './plan.tsx';
import type { Desk } from './use-desk.ts';
import { teammateSeatIn } from './use-teamwork.tsx';
import './teamwork.css';

interface TeamworkProps {
  readonly play: LivePlay;
  readonly staging: Staging;
  readonly desk: Desk | null;
}

/** The column in which a person watches their teammate and directs it. */
export function Teamwork({ play, staging, desk }: TeamworkProps) {
  const text = staging.text.directing;
  const { setup, status } = play;
  const teammate = characterIn(staging.cast, teammateSeatIn(setup));
  return (
    <>
      {setup.showsProcess && <Plan process={status.process} teammate={teammate} />}
      <section class="card directions">
        <header>
          <h2>{desk ? text.title : text.remarks}</h2>
          <PaceBadge play={play} />
        </header>
        <Exchange
          process={status.process}
          {...{ staging, teammate }}
          waiting={status.waiting}
          burgers={desk?.burgers}
          hint={desk ? text.hint : text.noRemarks}
        />
        {desk && <DirectionForm {...{ play, staging, desk }} />}
        {desk && (
          <button
            type="button"
            class="button stop-task"
            aria-keyshortcuts="X"
            disabled={!play.isPlaying}
            onClick={desk.stop}
          >
            <Picture of={ICONS.stop} /> {text.stop} <kbd>X</kbd>
          </button>
        )}
      </section>
    </>
  );
}
