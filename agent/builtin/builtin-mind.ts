import type { Intent } from '../../env/messages.ts';
import type { SeatView } from '../../env/player.ts';
import { adapt } from '../awareness/adapt.ts';
import type {
  Advice,
  Briefing,
  Briefings,
  Capabilities,
  Insight,
  Mind,
  MindSource,
  Remark,
  Reply,
  Results,
} from '../mind/mind.ts';
import { MAX_TASKS } from '../tasks.ts';
import { habitsIn, wordBelief } from './belief.ts';
import { Checker } from './directions/check.ts';
import { obeys } from './directions/obedience.ts';
import { understand } from './directions/understand.ts';
import { shareWork } from './division.ts';
import { PartnerModel } from './partner-model.ts';
import { remarkOn } from './remarks.ts';
import { Requests } from './requests.ts';
import { heedLessons, Review } from './review.ts';
import { MemberMind } from './team/member-mind.ts';

const valid = <Result>(result: Result): Reply<Result> => ({ status: 'valid', result });

/** A mind that needs no model. With theory of mind off, it keeps no model of the partner at all. */
export class BuiltinMind implements Mind {
  readonly isRepeatable = true;
  readonly #capabilities: Capabilities;
  readonly #partner: PartnerModel | null;
  readonly #review = new Review();
  readonly #requests = new Requests();
  readonly #checker = new Checker();
  readonly #member: MemberMind;
  #lastAnnounced: Intent | null = null;

  constructor(capabilities: Capabilities, partner = new PartnerModel(capabilities.seat)) {
    this.#capabilities = capabilities;
    this.#partner = capabilities.tom ? partner : null;
    this.#member = new MemberMind(capabilities);
  }

  observe(view: SeatView): void {
    // A member's modules are told all that they need.
    if (this.#capabilities.team) return;
    this.#partner?.observe(view);
    this.#review.observe(view);
    this.#requests.observe(view);
    if (this.#capabilities.concurrency?.directions) this.#checker.observe(view);
  }

  theoryOfMind(): Reply<Insight> {
    if (!this.#partner) return { status: 'failed', reason: 'theory of mind is off' };
    return valid(wordBelief(this.#partner.habits.habits, this.#capabilities));
  }

  reflection(): Reply<Insight> {
    return valid(this.#review.guideline());
  }

  policy(briefing: Briefing): Reply<Advice> {
    const { kitchen } = briefing.view;
    const habits = habitsIn(briefing.belief);
    const counsels = [
      ...this.#requests.counsel(briefing),
      habits && this.#partner && shareWork(habits, this.#partner.subtask.likeliest, kitchen),
      heedLessons(briefing.guideline, kitchen),
    ].flatMap((counsel) => {
      const tasks = counsel?.tasks.filter((task) => obeys(task, briefing));
      return counsel && tasks?.length ? { thought: counsel.thought, tasks } : [];
    });
    const tasks = counsels.flatMap((counsel) => counsel.tasks).slice(0, MAX_TASKS);
    return valid({ thought: counsels[0]?.thought ?? 'All is well.', tasks, dropped: [] });
  }

  message(briefing: Briefing): Reply<Remark> {
    const remark = remarkOn(briefing, this.#capabilities.language, this.#lastAnnounced);
    if (remark.text) this.#lastAnnounced = remark.intent;
    return valid(remark);
  }

  direction({ instructions, view, standing }: Briefings['direction']): Reply<Results['direction']> {
    return valid(understand(instructions, view, this.#capabilities.language, standing));
  }

  check(briefing: Briefings['check']): Reply<Results['check']> {
    return valid(this.#checker.check(briefing, this.#capabilities.language));
  }

  awareness(briefing: Briefings['awareness']): Reply<Results['awareness']> {
    return valid(adapt(briefing, this.#capabilities.language));
  }

  teamPlan(briefing: Briefings['teamPlan']): Reply<Results['teamPlan']> {
    return this.#member.answer('teamPlan', briefing);
  }

  teamReply(briefing: Briefings['teamReply']): Reply<Results['teamReply']> {
    return this.#member.answer('teamReply', briefing);
  }

  teamRating(briefing: Briefings['teamRating']): Reply<Results['teamRating']> {
    return this.#member.answer('teamRating', briefing);
  }

  teamReflection(briefing: Briefings['teamReflection']): Reply<Results['teamReflection']> {
    return this.#member.answer('teamReflection', briefing);
  }
}

export const builtinMind: MindSource = { kind: 'builtin', create: (capabilities) => new BuiltinMind(capabilities) };
