import type { Action, Seat } from '../../env/actions.ts';
import type { Kitchen } from '../../env/kitchen.ts';
import type { OrderSource } from '../../env/orders.ts';
import { type Outcome, step } from '../../env/step.ts';
import type { GivenAct, Refused, TeamAct } from '../../env/team/acts.ts';
import { boundedAct } from '../../env/team/bounded-act.ts';
import type { Formation } from '../../env/team/formation.ts';
import { missingRole } from '../../env/team/role-rules.ts';
import { Talk } from '../../env/team/talk.ts';
import type { LogSink } from './log-format.ts';

/** What a team did on one tick, and what it was not let do. */
export interface TeamTick {
  readonly acts: readonly GivenAct[];
  readonly refused: readonly Refused[];
}

/** Holds every seat of a team's game to its links and roles, whoever plays it. */
export class TeamGate {
  readonly #team: Formation;
  readonly #talk: Talk;
  readonly #sink: LogSink | undefined;
  #acts: GivenAct[] = [];
  #refused: Refused[] = [];

  constructor(team: Formation, sink?: LogSink) {
    this.#team = team;
    this.#talk = new Talk(team);
    this.#sink = sink;
  }

  address(t: number, seat: Seat, offered: TeamAct): void {
    const act = boundedAct(offered);
    if (!act) return;
    const reason = this.#talk.refusalOf(act, seat, t);
    this.#sink?.({ type: 'teamAct', t, seat, act, ...(reason && { refused: reason }) });
    if (reason) this.#refused.push({ seat, act, reason });
    else {
      const given = { ...act, t, seat };
      this.#talk.add(given);
      this.#acts.push(given);
    }
  }

  /** Work outside a role becomes `stay` in `actions`, so that the log's keys give the same game under the plain rules. */
  step(before: Kitchen, actions: Action[], orders: OrderSource): Outcome {
    return step(before, actions, orders, (seat, tile, effect) => {
      const role = missingRole(this.#team.members[seat - 1]?.roles ?? [], tile, effect);
      if (!role) return true;
      actions[seat - 1] = 'stay';
      this.#sink?.({ type: 'outsideRole', t: before.t + 1, seat, role });
      this.#refused.push({ seat, missingRole: role });
      return false;
    });
  }

  /** Undefined if nothing was said or refused since the last call. */
  takeTick(): TeamTick | undefined {
    if (this.#acts.length + this.#refused.length === 0) return undefined;
    const tick = { acts: this.#acts, refused: this.#refused };
    [this.#acts, this.#refused] = [[], []];
    return tick;
  }
}
