import { isAgentNote } from '../../../agent/notes.ts';
import type { GivenAct } from '../../../env/team/acts.ts';
import type { Formation } from '../../../env/team/formation.ts';
import type { TickReport } from '../../../experiments/trial/tick-report.ts';
import type { MemberChange, MemoryChange, TeamReel } from '../replay-protocol.ts';

/** Gathers a team's talk, and how each agent's state and long-term memory changed. */
export class TeamRecord {
  readonly #team: Formation;
  readonly #acts: GivenAct[] = [];
  readonly #states: MemberChange[] = [];
  readonly #memories: MemoryChange[] = [];

  constructor(team: Formation) {
    this.#team = team;
  }

  add({ kitchen: { t }, team, notes }: TickReport): void {
    this.#acts.push(...(team?.acts ?? []));
    for (const { seat, note } of notes) {
      if (!isAgentNote(note) || note.kind !== 'member') continue;
      if (note.event === 'state') {
        this.#states.push({ t, seat, state: { phase: note.phase, doing: note.doing, queued: note.queued } });
      } else if (note.event === 'memory') {
        this.#memories.push({ t, seat, knowledge: note.knowledge, strategies: note.strategies, beliefs: note.beliefs });
      }
    }
  }

  /** Personas are part of a mind, so they stay backstage. */
  shownSince(from: number): TeamReel {
    const members = this.#team.members.map(({ roles }) => ({ name: '', roles, persona: {} }));
    return {
      formation: { ...this.#team, members },
      acts: this.#acts.filter(({ t }) => t >= from),
      states: this.#states.filter(({ t }) => t >= from),
    };
  }

  hiddenSince(from: number): { readonly members: Formation['members']; readonly memories: MemoryChange[] } {
    return { members: this.#team.members, memories: this.#memories.filter(({ t }) => t >= from) };
  }
}
