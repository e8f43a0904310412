import type { Seat } from '../../../env/actions.ts';
import type { Layout } from '../../../env/layout.ts';
import { parseLayout } from '../../../env/parse-layout.ts';
import type { Backstage, Frame, Mark, Reel, Rows, Work } from '../../../server/console/replay-protocol.ts';
import type { ChatLine, MindState, ProcessState, RoomState } from '../../../server/protocol.ts';

/** As many as a live game shows. */
const CHAT_LINES = 60;

type WholeFrame = Omit<Frame, 'chefs' | 'tiles' | 'orders'> & {
  readonly [List in 'chefs' | 'tiles' | 'orders']: readonly Exclude<Frame[List][number], 0>[];
};

/** The reels of one game, joined. */
export interface Film extends Pick<Reel, 'rules' | 'cast' | 'ending' | 'team'> {
  readonly layout: Layout;
  /** By tick. */
  readonly frames: readonly WholeFrame[];
  readonly lastTick: number;
  /** In order of their starts. */
  readonly marks: readonly Mark[];
  readonly backstage: Backstage | null;
}

export type Scene = Pick<RoomState, 't' | 'score' | 'chefs' | 'tiles' | 'orders' | 'awards' | 'chat'>;

/** Each part of a mind, with the tick since which it has stood and what it was before. */
export type MindAtTick = {
  readonly [Part in keyof MindState]?: {
    readonly value: MindState[Part];
    readonly before: MindState[Part] | undefined;
    readonly since: number;
  };
};

/** The reel must start right after the film's last tick. */
export function spliced(film: Film | null, reel: Reel): Film {
  const frames = [...(film?.frames ?? [])];
  for (const frame of reel.frames) {
    const before = frames.at(-1);
    frames.push({
      ...frame,
      chefs: filled(frame.chefs, before?.chefs),
      tiles: filled(frame.tiles, before?.tiles),
      orders: filled(frame.orders, before?.orders),
    });
  }
  const { rules, cast, ending, team, backstage } = reel;
  return {
    layout: film?.layout ?? parseLayout(reel.rows),
    rules,
    cast,
    ending,
    frames,
    lastTick: frames.length - 1,
    marks: merged(film?.marks, reel.marks).sort((one, other) => one.t - other.t),
    ...(team && {
      team: {
        ...team,
        acts: [...(film?.team?.acts ?? []), ...team.acts],
        states: [...(film?.team?.states ?? []), ...team.states],
      },
    }),
    backstage: backstage
      ? {
          ...backstage,
          minds: [...(film?.backstage?.minds ?? []), ...backstage.minds],
          calls: merged(film?.backstage?.calls, backstage.calls),
          ...(backstage.work && { work: extended(film?.backstage?.work, backstage.work) }),
          ...(backstage.team && {
            team: {
              ...backstage.team,
              memories: [...(film?.backstage?.team?.memories ?? []), ...backstage.team.memories],
            },
          }),
        }
      : null,
  };
}

/** The ticks that a timeline covers. A running game keeps its full length, so that nothing slides as it grows. */
export function spanOf({ ending, rules, lastTick }: Film): number {
  return Math.max(1, ending === null ? rules.gameTicks : lastTick);
}

export function sceneAt({ frames, marks }: Film, t: number): Scene {
  const { score = 0, chefs = [], tiles = [], orders = [], awards = [] } = frames[t] ?? {};
  const chat = marks.flatMap((mark): ChatLine | [] => (mark.kind === 'message' && mark.t <= t ? mark.line : []));
  const open = orders.map(({ id, type, due }) => ({ id, type, left: due - t }));
  return { t, score, chefs, tiles, orders: open, awards, chat: chat.slice(-CHAT_LINES) };
}

export function mindAt({ minds }: Backstage, seat: Seat, t: number): MindAtTick {
  const mind: Record<string, { value: unknown; before: unknown; since: number }> = {};
  for (const { t: since, seat: whose, change } of minds) {
    if (since > t) break;
    if (whose !== seat) continue;
    for (const [part, value] of Object.entries(change)) mind[part] = { value, before: mind[part]?.value, since };
  }
  return mind;
}

/** As much of the teammate's process as the participant was shown. The first tick's change is whole. */
export function processAt({ changes, showsProcess }: Work, t: number): ProcessState | undefined {
  let process: ProcessState | undefined;
  for (const { t: since, change } of changes) {
    if (since > t) break;
    process = { ...process, ...change } as ProcessState;
  }
  return showsProcess || !process ? process : { ...process, task: null, target: null, route: [] };
}

/** The seats with something to show: those with a mind or an outside player, or else those whose hands kept notes. */
export function thinkersIn({ seats, minds, metrics }: Backstage): Seat[] {
  const withMinds = seats.flatMap(({ mind }, index) => (mind || metrics.seats[index]?.outside ? index + 1 : []));
  return withMinds.length > 0 ? withMinds : [...new Set(minds.map(({ seat }) => seat))].sort();
}

function extended(old: Work | undefined, fresh: Work): Work {
  if (!old) return fresh;
  return {
    ...fresh,
    stretches: [...old.stretches, ...fresh.stretches],
    directives: [...old.directives, ...fresh.directives],
    changes: [...old.changes, ...fresh.changes],
  };
}

function filled<Row>(rows: Rows<Row>, before: readonly Row[] = []): Row[] {
  return rows.flatMap((row, index) => (row === 0 ? (before[index] ?? []) : row));
}

function merged<Item extends { readonly id: unknown }>(
  old: readonly Item[] | undefined,
  fresh: readonly Item[],
): Item[] {
  return [...new Map([...(old ?? []), ...fresh].map((item) => [item.id, item])).values()];
}
