import { useRef, useState } from 'preact/hooks';
import type { Seat } from '../../../env/actions.ts';
import type { BuilderView, Drafting } from '../../../server/study-protocol.ts';
import { recall, remember } from '../visit/memory.ts';
import { useSending } from '../visit/use-sending.ts';
import type { Visit } from '../visit/visit.ts';
import { type Roster, resized } from './team-edits.ts';

type Draft = Omit<Drafting, 'screen'>;

const BENCH_KEY = 'study-bench';

/** The team and the open stage, saved as they change. */
export function useTeamDraft(visit: Visit, view: BuilderView) {
  const { send, sendSoon } = useSending(visit);
  const [draft, setDraft] = useState<Draft>(() => {
    const { team, stage } = visit.state.unsent.find((saving) => 'team' in saving) ?? view;
    return { team, stage };
  });
  // Two changes may come before the next drawing, and the second must build on the first.
  const latest = useRef(draft);
  const first = useRef(draft);

  function update(change: Partial<Draft>): void {
    // What is on its way to the server is final, so the page must not show anything else.
    latest.current = { ...latest.current, ...(!visit.state.isBusy && change) };
    setDraft(latest.current);
    if (visit.state.isBusy) return;
    visit.note(latest.current);
    sendSoon();
  }

  const change = (part: Partial<Draft['team']>) => update({ team: { ...latest.current.team, ...part } });

  /** The bench is no part of the team, so it stays in this tab. It is void if the team has changed size elsewhere. */
  function resize(size: number, nameOf: (seat: Seat) => string): void {
    const placeAt = (chefs: number) => `${location.search} ${visit.state.sight?.screen} ${chefs}`;
    const kept = recall<{ place: string; bench: Roster }>('sessionStorage', BENCH_KEY);
    const waiting =
      kept?.place === placeAt(latest.current.team.members.length) ? kept.bench : { members: [], links: [] };
    const { team, bench } = resized(latest.current.team, waiting, size, nameOf);
    remember('sessionStorage', BENCH_KEY, { place: placeAt(size), bench });
    change(team);
  }

  function open(stage: number): void {
    update({ stage });
    send();
  }

  function submit(): void {
    remember('sessionStorage', BENCH_KEY, null);
    void visit.submit({ team: latest.current.team });
  }

  return { ...draft, isChanged: draft !== first.current, change, resize, open, submit };
}
