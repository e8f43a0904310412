import type { ComponentChildren } from 'preact';
import type { Seat } from '../../../env/actions.ts';
import type { Backstage } from '../../../server/console/replay-protocol.ts';
import { formatName } from '../kit/format.ts';
import type { Film, MindAtTick } from './film.ts';
import { MemoryParts } from './memory-parts.tsx';
import { MindPart, Revisions } from './mind-part.tsx';

const SENTENCES = new Intl.Segmenter(undefined, { granularity: 'sentence' });

interface MindPaneProps {
  readonly film: Film;
  readonly seat: Seat;
  readonly t: number;
  readonly mind: MindAtTick;
  readonly source: Backstage['seats'][number]['mind'];
  readonly onSeek: (tick: number) => void;
}

export function MindPane({ film, seat, t, mind, source, onSeek }: MindPaneProps) {
  const { belief, guideline, thought, tasks, macro, state, trouble } = mind;
  const part = (title: string, since: number | undefined, body: ComponentChildren) => (
    <MindPart {...{ film, t, title, since, onSeek }}>{body}</MindPart>
  );
  const team = film.backstage?.team;
  const noBelief = source?.tom ? 'None yet.' : 'Theory of mind is off: it forms no belief about its partner.';
  return (
    // biome-ignore lint/a11y/noNoninteractiveTabindex: long texts scroll, and keys must reach them
    <div class="mind-pane" tabIndex={0}>
      <section class="mind-now" aria-label="Macro">
        <h3>Doing</h3>
        <b>{macro?.value || 'nothing'}</b>
        {state?.value && <span title="The state machine’s state">{formatName(state.value).toLowerCase()}</span>}
      </section>
      {trouble?.value && (
        <p class="mind-trouble">
          <b>The last call failed:</b> {trouble.value}
        </p>
      )}
      {team && <MemoryParts {...{ film, team, seat, t, onSeek }} />}
      {source && !team && (
        <>
          {part('Belief', belief?.since, <Words of={belief} otherwise={noBelief} />)}
          {part('Guideline', guideline?.since, <Words of={guideline} otherwise="None yet." />)}
          {part('Thought', thought?.since, <Words of={thought} otherwise="None yet." />)}
          {part('Tasks', tasks?.since, <Revisions {...tasks} otherwise="None: the hands follow their own rules." />)}
        </>
      )}
    </div>
  );
}

/** Sentences that the text before did not have are marked. */
function Words({ of, otherwise }: { readonly of: MindAtTick['belief']; readonly otherwise: string }) {
  if (!of?.value) return <p class="theatre-hint">{otherwise}</p>;
  return (
    <p title={of.before && `Before: ${of.before}`}>
      {[...SENTENCES.segment(of.value)].map(({ segment, index }) =>
        of.before?.includes(segment.trim()) ? segment : <ins key={index}>{segment}</ins>,
      )}
    </p>
  );
}
