import { novice } from '../../agent/bots/novice.ts';
import { CrewHands } from '../../agent/crew/crew-hands.ts';
import type { Language } from '../../agent/mind/mind.ts';
import type { Seat } from '../../env/actions.ts';
import type { Player, SeatView } from '../../env/player.ts';
import { pick, type Random, randomStream } from '../../env/random.ts';
import { REQUESTABLE, type RequestStatus, type TeamAct, TOP_RATING } from '../../env/team/acts.ts';
import type { Formation } from '../../env/team/formation.ts';
import { linkedTo } from '../../env/team/structure.ts';
import { type Given, lastTurnOf, Talk } from '../../env/team/talk.ts';
import { type Persona, shuffled } from './persona.ts';
import { TEAM_WORDS } from './team-words.ts';

const OPENINGS = ['request', 'typedRequest', 'feedback', 'rating', 'broadcast', 'sharedModel'] as const;
type Opening = (typeof OPENINGS)[number];

/** The ticks between two acts that answer nothing: a short game hears of every kind, and a long one is not flooded. */
const GAP_TICKS = { least: 10, most: 40, inGame: 12 } as const;

export interface Membership {
  readonly team: Formation;
  readonly seat: Seat;
  readonly seed: number;
  readonly language: Language;
}

/** A simulated participant in a team. They cook within their roles, answer, and try each kind of act that they may. */
export class TeamCook implements Player {
  readonly #membership: Membership;
  readonly #random: Random;
  readonly #hands: CrewHands;
  readonly #keys: Player;
  readonly #talk: Talk;
  readonly #unanswered: (Given<'request'> | Given<'feedback'>)[] = [];
  #doing: Given<'request'> | null = null;
  #ahead: Opening[] = [];
  #nextTick = 0;

  constructor({ player, pace }: Pick<Persona, 'player' | 'pace'>, membership: Membership) {
    const { team, seat, seed } = membership;
    this.#membership = membership;
    this.#random = randomStream(seed, 'team talk');
    this.#hands = new CrewHands(team, seat, randomStream(seed, 'hands'), pace);
    this.#keys = player === 'novice' ? novice(this.#hands, randomStream(seed, 'slips')) : this.#hands;
    this.#talk = new Talk(team);
  }

  act(view: SeatView): ReturnType<Player['act']> {
    const { seat } = this.#membership;
    for (const act of view.acts ?? []) {
      this.#talk.add(act);
      if ((act.kind === 'request' || act.kind === 'feedback') && act.to === seat) this.#unanswered.push(act);
    }
    const { action } = this.#keys.act(view);
    const address = this.#report() ?? this.#reply() ?? this.#opening(view);
    const isAllowed = address && !this.#talk.refusalOf(address, seat, view.kitchen.t);
    return isAllowed ? { action, address } : { action };
  }

  #report(): TeamAct | null {
    const [request, { progress }] = [this.#doing, this.#hands];
    if (!request || (progress !== 'done' && progress !== 'impossible')) return null;
    this.#doing = null;
    return answerTo(request, progress === 'done' ? 'done' : 'dropped');
  }

  #reply(): TeamAct | null {
    const heard = this.#unanswered.shift();
    if (!heard) return null;
    if (heard.kind === 'feedback') {
      const conversation = this.#talk.between(heard.seat, heard.to);
      const isTheirTurn = conversation && lastTurnOf(conversation) === heard && !heard.closes;
      return isTheirTurn ? { kind: 'feedback', to: heard.seat, text: this.#words('reply'), closes: true } : null;
    }
    if (this.#doing || !heard.work) return answerTo(heard, 'declined');
    this.#doing = heard;
    this.#hands.request(heard.work);
    return answerTo(heard, 'accepted');
  }

  #opening({ kitchen: { t, rules } }: SeatView): TeamAct | null {
    if (t < this.#nextTick) return null;
    this.#nextTick = t + Math.min(GAP_TICKS.most, Math.max(GAP_TICKS.least, rules.gameTicks / GAP_TICKS.inGame));
    if (this.#ahead.length === 0) this.#ahead = shuffled(OPENINGS, this.#random);
    const kind = this.#ahead.pop();
    if (kind === 'broadcast') return { kind, text: this.#words('broadcast') };
    if (kind === 'sharedModel') return { kind, task: this.#words('task'), team: this.#words('team') };
    const [to] = shuffled(linkedTo(this.#membership.team, this.#membership.seat), this.#random);
    if (to === undefined) return null;
    if (kind === 'feedback') return { kind, to, text: this.#words('feedback'), closes: false };
    if (kind === 'rating')
      return { kind, to, rating: 1 + Math.floor(this.#random() * TOP_RATING), text: this.#words('comment') };
    if (kind === 'request') return { kind, to, work: pick(REQUESTABLE, this.#random()), text: '' };
    return { kind: 'request', to, work: null, text: this.#words('request') };
  }

  #words(kind: keyof typeof TEAM_WORDS): string {
    return pick<string>(TEAM_WORDS[kind][this.#membership.language], this.#random());
  }
}

function answerTo({ seat, t }: Given<'request'>, status: RequestStatus): TeamAct {
  return { kind: 'answer', to: seat, request: t, status, text: '' };
}
