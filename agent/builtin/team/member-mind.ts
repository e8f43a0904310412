import type { Briefings, Capabilities, Reply } from '../../mind/mind.ts';
import type { TeamModule } from '../../mind/on-demand.ts';
import type { TeamResults } from '../../team/team-results.ts';
import { feedbackTurn, ratingOf } from './feedback.ts';
import { planFor } from './plan.ts';
import { reflectOn } from './reflection.ts';
import { Speech } from './speech.ts';
import { type Membership, Standpoint } from './standpoint.ts';
import { readRequest } from './typed-request.ts';

type Answer<M extends TeamModule> = (
  briefing: Briefings[M],
  standpoint: Standpoint,
  speech: Speech,
) => TeamResults[M] | undefined;

const ANSWERS: { readonly [M in TeamModule]: Answer<M> } = {
  teamPlan: planFor,
  teamReply: ({ to, topic }, standpoint, speech) =>
    topic.kind === 'request'
      ? readRequest(topic.request, standpoint, speech)
      : feedbackTurn(to, topic.turns, standpoint, speech),
  teamRating: ({ to }, standpoint, speech) => ratingOf(to, standpoint, speech),
  teamReflection: reflectOn,
};

/** The built-in mind's modules for a team's member. It keeps only its decisions and the wordings that it has used. */
export class MemberMind {
  readonly #capabilities: Capabilities;
  readonly #speech: Speech;
  readonly #decisions: Membership['decisions'] = new Map();

  constructor(capabilities: Capabilities) {
    this.#capabilities = capabilities;
    this.#speech = new Speech(capabilities.language, capabilities.seat);
  }

  answer<M extends TeamModule>(module: M, briefing: Briefings[M]): Reply<TeamResults[M]> {
    const { team, seat, language } = this.#capabilities;
    if (!team) return { status: 'failed', reason: 'the teammate is in no team' };
    const membership = { team, seat, language, decisions: this.#decisions };
    const standpoint = new Standpoint(membership, briefing.view, briefing.member);
    this.#speech.manner = standpoint.manner;
    const result = ANSWERS[module](briefing, standpoint, this.#speech);
    return result ? { status: 'valid', result } : { status: 'failed', reason: 'the two members are not linked' };
  }
}
