import type { Seat } from '../../../env/actions.ts';
import type { SeatView } from '../../../env/player.ts';
import { type Formation, hasRole, KITCHEN_ROLES, type KitchenRole } from '../../../env/team/formation.ts';
import { PERSON } from '../../../env/team/talk.ts';
import type { Language } from '../../mind/mind.ts';
import type { MemberBriefing } from '../../team/team-questions.ts';
import { type Manner, mannerOf } from './manner.ts';
import { type Shortages, shortagesOf } from './shortages.ts';
import { type Tastes, tastesOf } from './tastes.ts';
import { askedOf, type Wish, wishesIn } from './wishes.ts';

export interface Membership {
  readonly team: Formation;
  readonly seat: Seat;
  readonly language: Language;
  /** What it made of each thing said to it, by speaker and tick. It lasts the whole game. */
  readonly decisions: Map<string, KitchenRole | undefined>;
}

/** What one member knows when it is asked something: who it is, how it behaves, and what the kitchen lacks. */
export class Standpoint {
  readonly team: Formation;
  readonly seat: Seat;
  readonly language: Language;
  readonly view: SeatView;
  readonly member: MemberBriefing;
  readonly roles: readonly KitchenRole[];
  readonly manner: Manner;
  readonly shortages: Shortages;
  readonly decisions: Membership['decisions'];
  /** Who does what, by the shared mental model. */
  readonly agreed: readonly Wish[];

  constructor({ team, seat, language, decisions }: Membership, view: SeatView, member: MemberBriefing) {
    const { sharedModel, broadcasts, longTerm } = member;
    this.team = team;
    this.seat = seat;
    this.language = language;
    this.view = view;
    this.member = member;
    this.roles = this.rolesOf(seat);
    const told = [sharedModel.task, sharedModel.team, ...longTerm.strategies, ...broadcasts.map(({ text }) => text)];
    this.manner = mannerOf(team.members[seat - 1]?.persona ?? {}, told);
    this.shortages = shortagesOf(view, this.manner.isOldestFirst);
    this.decisions = decisions;
    this.agreed = wishesIn(`${sharedModel.task}\n${sharedModel.team}`, team, PERSON);
  }

  /** The role that it has put first on the person's word, in the shared model, a broadcast or feedback. */
  get charge(): KitchenRole | undefined {
    const current = this.member.focus ?? this.member.longTerm.prefers;
    const decided = [...this.decisions].findLast(([key, role]) => role && key.startsWith(`${PERSON} `))?.[1];
    return [decided, ...askedOf(this.agreed, this.seat).wanted].find((role) => role === current);
  }

  nameOf(seat: Seat): string {
    return this.team.members[seat - 1]?.name ?? '';
  }

  rolesOf(seat: Seat): KitchenRole[] {
    return KITCHEN_ROLES.filter((role) => hasRole(this.team, seat, role));
  }

  tastesOf(seat: Seat): Tastes {
    return tastesOf(this.team.members[seat - 1]?.persona ?? {});
  }

  /** Of these, the work that the kitchen lacks most. */
  shortest(roles: readonly KitchenRole[]): KitchenRole | undefined {
    return roles.toSorted((one, other) => this.shortages[other] - this.shortages[one])[0];
  }
}
