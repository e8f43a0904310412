import { useMemo } from 'preact/hooks';
import type { GivenAct } from '../../../env/team/acts.ts';
import type { Formation } from '../../../env/team/formation.ts';
import { Picture } from '../../art/picture.tsx';
import { MEGAPHONE } from '../../art/team.ts';
import { characterIn, type Staging } from '../../kitchen/view-of.ts';
import { Portrait } from '../portrait.tsx';
import { useNewestInView } from '../use-newest-in-view.ts';
import { type DigestLine, digestOf } from './digest.ts';
import './digest.css';

/** Lines must not move from under a pointer that is about to click, or from under the eye. */
const BEING_READ = ':hover, :has([open], :focus-visible)';

interface DigestListProps {
  readonly team: Formation;
  readonly acts: readonly GivenAct[];
  readonly staging: Staging;
}

/** Who said what to whom, a line each. A line opens to its full text. */
export function DigestList({ team, acts, staging }: DigestListProps) {
  const { text } = staging;
  const list = useNewestInView(acts.length, BEING_READ);
  // The page is drawn on every tick, and a long game has hundreds of lines.
  const entries = useMemo(
    () => digestOf(team, acts, text).map((line) => <Entry key={line.key} line={line} staging={staging} />),
    [acts.length, text],
  );
  return (
    <div ref={list} class="digest">
      {entries.length === 0 ? <p class="hint">{text.team.digest.hint}</p> : <ol>{entries}</ol>}
    </div>
  );
}

function Entry({ line, staging: { cast, focus, text } }: { readonly line: DigestLine; readonly staging: Staging }) {
  const [from, to] = [characterIn(cast, line.from), line.to === null ? null : characterIn(cast, line.to)];
  return (
    <li class={line.from === focus || line.to === focus ? 'own' : undefined}>
      <details name="digest">
        <summary>
          <span class="digest-faces">
            <Portrait {...from} />
            {to ? <Portrait {...to} /> : <Picture of={MEGAPHONE} />}
          </span>
          <span class="digest-words">
            <small>
              {from.name} <span aria-hidden="true">→</span>
              <span class="unseen">{text.team.digest.to}</span> {to?.name ?? text.team.everyone}
            </small>{' '}
            <span>{line.gist}</span>
          </span>{' '}
          {line.status && <b data-status={line.status}>{text.team.statuses[line.status]}</b>}
        </summary>
        {line.said.map(({ seat, words }, index) => (
          <p key={index}>
            <b>{text.team.bubbles.to(characterIn(cast, seat).name, '')}</b>
            {words}
          </p>
        ))}
      </details>
    </li>
  );
}
