import { useMemo } from 'preact/hooks';
import type { Seat } from '../../../env/actions.ts';
import type { Backstage, Call } from '../../../server/console/replay-protocol.ts';
import { characterIn } from '../../kitchen/view-of.ts';
import { Portrait } from '../../panel/portrait.tsx';
import { CallList } from './call-list.tsx';
import { type Film, mindAt, thinkersIn } from './film.ts';
import { MindPane } from './mind-pane.tsx';
import { OutsidePane } from './outside-receipt.tsx';

interface MindColumnProps {
  readonly film: Film;
  readonly backstage: Backstage;
  readonly t: number;
  readonly seat: Seat;
  readonly onSeat: (seat: Seat) => void;
  readonly onSeek: (tick: number) => void;
  readonly onOpen: (call: Call) => void;
}

/** One seat's mind at a tick, and its calls. */
export function MindColumn({ film, backstage, t, seat, onSeat, onSeek, onOpen }: MindColumnProps) {
  const thinkers = useMemo(() => thinkersIn(backstage), [backstage]);
  const calls = useMemo(() => backstage.calls.filter((call) => call.seat === seat), [backstage, seat]);
  const { player, mind: source } = backstage.seats[seat - 1] ?? {};
  const character = characterIn(film.cast, seat);
  const outside = backstage.metrics.seats[seat - 1]?.outside;
  const model = source?.model && (source.base ? `${source.kind} over ${source.model}` : source.model);
  const kind = source && (model ?? `${source.kind} mind, no model`);
  const mindless = outside ? player : `${player} plays by rules, with no mind`;
  return (
    <aside class="mind-column" aria-label="The teammate’s mind">
      <header>
        <Portrait {...character} />
        <div>
          <h2>
            {character.name}’s {source ? 'mind' : 'hands'}
          </h2>
          <p class="theatre-hint">{source ? `${kind} · theory of mind ${source.tom ? 'on' : 'off'}` : mindless}</p>
        </div>
      </header>
      {thinkers.length > 1 && (
        <fieldset class="mind-seats" aria-label="Whose mind">
          {thinkers.map((other) => (
            <button key={other} type="button" aria-pressed={other === seat} onClick={() => onSeat(other)}>
              <Portrait {...characterIn(film.cast, other)} />
              {characterIn(film.cast, other).name}
            </button>
          ))}
        </fieldset>
      )}
      {outside ? (
        <OutsidePane t={t} macro={mindAt(backstage, seat, t).macro?.value} receipt={outside} onSeek={onSeek} />
      ) : (
        <MindPane {...{ film, seat, t }} mind={mindAt(backstage, seat, t)} source={source} onSeek={onSeek} />
      )}
      {source && <CallList film={film} t={t} calls={calls} onOpen={onOpen} />}
    </aside>
  );
}
