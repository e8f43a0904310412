import type { InputError } from '../../env/input-error.ts';
import type { SeatView } from '../../env/player.ts';
import {
  ALL_MODULES,
  type Ask,
  type Briefing,
  type Mind,
  type Module,
  type Modules,
  modulesFrom,
  type Reply,
  type Results,
} from '../mind/mind.ts';
import { checkedReply, publicBriefing } from './checked-mind.ts';
import { frozen } from './frozen.ts';
import { isPromised, mistakeAt, type Origin, partNamed, thrownBy } from './module-trouble.ts';
import type { MindBriefing, Mind as OwnMind } from './own-mind.ts';

export const REPLY_DEADLINE_MS = 30_000;
/** A part that misses this many deadlines in a row is asked no more, or a headless game would wait out every call. */
const MAX_MISSED = 2;

type OwnParts = Partial<Record<Module, (briefing: MindBriefing) => unknown>>;

const failed = (reason: string): Reply<never> => ({ status: 'failed', reason });

/** A user's parts over a base mind. Whatever they throw, answer or leave unanswered becomes a call in the receipt. */
export function guardedMind(origin: Origin, own: OwnMind, base: Mind, isBuiltin: boolean): Mind {
  const needsDivision = isBuiltin && !own.policy;
  /** Once `observe` has thrown, the mind's memory has a hole, and its answers cannot be trusted. */
  let broken: string | null = null;
  const threw = (error: unknown): Reply<never> => failed(thrownBy(origin, error).message);
  const mistake = (part: string, problem: string): string =>
    mistakeAt(origin, partNamed(part), `${part}: ${problem}`).message;

  function guarded<M extends Module>(module: M): Ask<M> {
    let missed = 0;
    const read = (answer: unknown, { view }: Briefing): Reply<Results[M]> => {
      const reply = checkedReply(module, answer, needsDivision, view.kitchen.layout);
      return reply.status === 'valid' ? reply : { ...reply, reason: mistake(module, reply.reason) };
    };
    const late = (): Reply<never> => failed(mistake(module, `no answer in ${REPLY_DEADLINE_MS / 1000} s`));
    const ask = (briefing: Briefing): Reply<Results[M]> | Promise<Reply<Results[M]>> => {
      if (broken) return failed(broken);
      if (missed >= MAX_MISSED) return late();
      try {
        const answer: unknown = (own as OwnParts)[module]?.(frozen(publicBriefing(briefing)));
        if (!isPromised(answer)) return read(answer, briefing);
        return beforeDeadline(
          Promise.resolve(answer)
            .then((given) => read(given, briefing))
            .catch(threw),
          briefing.signal,
        ).then((reply) => {
          missed = reply ? 0 : missed + 1;
          return reply ?? late();
        });
      } catch (error) {
        return threw(error);
      }
    };
    return (own[module] ? ask : (base as Modules)[module].bind(base)) as Ask<M>;
  }

  return {
    observe(view: SeatView): void {
      base.observe(view);
      if (broken || !own.observe) return;
      try {
        if (!isPromised(own.observe(frozen(view)))) return;
        broken = mistake('observe', 'it runs on every tick, so it cannot be async.');
      } catch (error) {
        broken = thrownBy(origin, error).message;
      }
    },
    ...modulesFrom(guarded),
    isRepeatable: base.isRepeatable ?? false,
    askedOnce: ALL_MODULES.filter((module) => own[module]),
  };
}

/** Stands in for a mind that could not be made: every call fails and says why, and the hands cook on. */
export function failedMind(error: InputError): Mind {
  const fail = (): Reply<never> => failed(error.message);
  return { observe() {}, ...modulesFrom(() => fail), isRepeatable: true };
}

/** Null once the deadline has passed or the game has ended. */
function beforeDeadline<Value>(promised: Promise<Value>, ended: AbortSignal): Promise<Value | null> {
  return new Promise((resolve) => {
    const settle = (value: Value | null): void => {
      clearTimeout(timer);
      ended.removeEventListener('abort', giveUp);
      resolve(value);
    };
    const giveUp = (): void => settle(null);
    const timer = setTimeout(giveUp, REPLY_DEADLINE_MS);
    ended.addEventListener('abort', giveUp);
    void promised.then(settle);
  });
}
