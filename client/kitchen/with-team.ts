import type { Seat } from '../../env/actions.ts';
import type { Effect } from '../../env/interactions.ts';
import { type Point, pointOf } from '../../env/layout.ts';
import { type GivenAct, TOP_RATING } from '../../env/team/acts.ts';
import type { Formation, TeamRole } from '../../env/team/formation.ts';
import { missingRole } from '../../env/team/role-rules.ts';
import type { KitchenView, Lock } from './view.ts';
import { characterIn, type Staging } from './view-of.ts';
import { wrapWords } from './wrap-words.ts';

/** Of game time. */
const BUBBLE_MS = 2500;
/** Six chefs who all spoke would hide the kitchen. The panels have every word. */
const MAX_BUBBLES = 2;
/** In Latin letters, about a tile and a half. A Chinese character counts as two. */
const MAX_NAME_WIDTH = 9;

const BREAD = { kind: 'bread', id: 0 } as const;
/** No deed at a station asks less of a chef than taking something from it. */
const TAKING: Effect = { held: BREAD, surface: null, event: { type: 'pickedUp', seat: 1, cell: 0, item: BREAD } };

/** The stations that do nothing for a chef with these roles. A pan with burnt beef in it is anyone's to see to. */
function locksFor(roles: readonly TeamRole[], { layout, surfaces }: KitchenView): Lock[] {
  const isBurnt = ({ x, y }: Point): boolean =>
    surfaces.some((surface) => surface.x === x && surface.y === y && surface.item === 'beef_burnt');
  return layout.tiles
    .flatMap((tile, cell) => {
      const role = missingRole(roles, tile, TAKING);
      return role ? { ...pointOf(layout, cell), role } : [];
    })
    .filter((point) => !isBurnt(point));
}

function shortName(name: string): string {
  const fits = (line: string): boolean => line.replace(/\p{Script=Han}/gu, '..').length <= MAX_NAME_WIDTH;
  return wrapWords(name, fits, 1)[0] ?? name;
}

/** A few words, whatever the length of the act. Null for one that gets no bubble. */
function bubbleOf(act: GivenAct, { cast, focus, text: { team } }: Staging): string | null {
  if (!('to' in act)) return team.desk.kinds[act.kind];
  const to = (words: string): string => team.bubbles.to(`@${shortName(characterIn(cast, act.to).name)}`, words);
  switch (act.kind) {
    case 'request':
      return to(act.work ? team.work[act.work] : team.bubbles.request);
    case 'answer':
      return act.to === focus ? team.statuses[act.status] : null;
    case 'feedback':
      return act.to === focus ? to(team.bubbles.feedback) : null;
    case 'rating':
      return to(`${act.rating}/${TOP_RATING}`);
  }
}

/** What is said to the person comes first, and then the newest. */
function bubblesAt(t: number, acts: readonly GivenAct[], staging: Staging): ReadonlyMap<Seat, string> {
  const isForPerson = (act: GivenAct): number => Number('to' in act && act.to === staging.focus);
  const fresh = acts
    .filter((act) => act.t <= t && (t - act.t) * staging.rules.tickMs < BUBBLE_MS)
    .sort((one, other) => isForPerson(other) - isForPerson(one) || other.t - one.t);
  const bubbles = new Map<Seat, string>();
  for (const act of fresh) {
    const words = bubbleOf(act, staging);
    if (words && bubbles.size < MAX_BUBBLES && !bubbles.has(act.seat)) bubbles.set(act.seat, words);
  }
  return bubbles;
}

/** Picks the person out of the crowd, locks the stations that are not theirs, and shows who has just spoken. */
export function withTeam(
  view: KitchenView,
  staging: Staging,
  { team, acts, t }: { readonly team: Formation; readonly acts: readonly GivenAct[]; readonly t: number },
): KitchenView {
  const bubbles = bubblesAt(t, acts, staging);
  const person = view.focus === null ? undefined : team.members[view.focus - 1];
  return {
    ...view,
    locks: person ? locksFor(person.roles, view) : [],
    chefs: view.chefs.map((chef, index) => ({
      ...chef,
      character:
        index + 1 === view.focus ? chef.character : { ...chef.character, name: shortName(chef.character.name) },
      speech: bubbles.get(index + 1) ?? null,
      inTeam: index + 1 === view.focus ? 'person' : 'agent',
    })),
  };
}
