import { useState } from 'preact/hooks';
import type { GivenAct } from '../../../env/team/acts.ts';
import type { Link } from '../../../env/team/formation.ts';
import { type Flow, TeamGraph } from '../../team/team-graph.tsx';
import { useReflectText } from '../../text/reflect-text.ts';
import { nameAt, type ReviewProps } from './review-parts.tsx';

const KINDS = ['all', 'request', 'feedback', 'rating'] as const;

/** The team's graph, with how much was said along each link in each direction. */
export function TalkFlow({ review }: ReviewProps) {
  const text = useReflectText().flow;
  const [chosen, setChosen] = useState<(typeof KINDS)[number]>('all');
  // An answer is part of its request.
  const acts = review.acts.filter(({ kind }) => (chosen === 'all' ? kind !== 'answer' : kind === chosen));
  const flows = flowsOf(review.team.links, acts);
  return (
    <section class="review-flow">
      <header>
        <h2>{text.title}</h2>
        <div role="radiogroup" aria-label={text.show}>
          {KINDS.map((kind) => (
            <label key={kind} class="review-choice">
              <input type="radio" name="flow" checked={kind === chosen} onChange={() => setChosen(kind)} />
              {text.kinds[kind]}
            </label>
          ))}
        </div>
      </header>
      <TeamGraph team={review.team} flows={flows} />
      <ul class="unseen">
        {flows.map(({ from, to, weight }) => (
          <li key={`${from} ${to}`}>{text.said(nameAt(review, from), nameAt(review, to), weight)}</li>
        ))}
      </ul>
      <p class="aside-note">{flows.length > 0 ? text.key : review.team.links.length > 0 ? text.none : text.unlinked}</p>
    </section>
  );
}

function flowsOf(links: readonly Link[], acts: readonly GivenAct[]): Flow[] {
  const flow = (from: number, to: number): Flow => ({
    from,
    to,
    weight: acts.filter((act) => act.seat === from && 'to' in act && act.to === to).length,
  });
  return links.flatMap(({ from, to }) => [flow(from, to), flow(to, from)]).filter(({ weight }) => weight > 0);
}
