import { z } from 'zod';
import type { Layout } from '../../env/layout.ts';
import { INTENTS, MAX_MESSAGE_CHARACTERS, oneLine } from '../../env/messages.ts';
import { MAX_ACT_CHARACTERS } from '../../env/team/acts.ts';
import { habitsIn, plainBelief, takenOn } from '../builtin/belief.ts';
import { shortened, WORD_LIMITS, wholeSentences } from '../llm/word-limits.ts';
import type { Briefing, Module, Remark, Reply, Results, ScheduledModule } from '../mind/mind.ts';
import {
  isOnDemand,
  isTeamModule,
  ON_DEMAND,
  type OnDemandModule,
  type OnDemandResults,
  unlessFlawed,
} from '../mind/on-demand.ts';
import { sortTasks } from '../tasks.ts';
import { WORK_KINDS } from '../work-kinds.ts';
import type { MindBriefing } from './own-mind.ts';

const line = z.string().transform(oneLine);
const valid = <Result>(result: Result): Reply<Result> => ({ status: 'valid', result });
const invalid = (reason: string): Reply<never> => ({ status: 'invalid', reason });

type Reader<Result> = (answer: unknown, needsDivision: boolean) => Reply<Result>;

function reader<Shape, Result>(
  schema: z.ZodType<Shape>,
  judge: (shape: Shape, needsDivision: boolean) => Reply<Result>,
): Reader<Result> {
  return (answer, needsDivision) => {
    const { success, data, error } = schema.safeParse(answer);
    if (success) return judge(data, needsDivision);
    const [issue] = error.issues;
    return invalid([issue?.path.join('.'), issue?.message.slice(0, 200)].filter(Boolean).join(': '));
  };
}

/** Each result is built anew from checked parts, so nothing of the user's own objects reaches a log. */
const READERS: { readonly [M in ScheduledModule]: Reader<Results[M]> } = {
  theoryOfMind: reader(
    z.strictObject({ text: line.default(''), partnerDoes: z.array(z.enum(WORK_KINDS)).optional() }),
    ({ text, partnerDoes }, needsDivision) => {
      const own = text && shortened(text, WORD_LIMITS.belief);
      if (partnerDoes) {
        const division = plainBelief(partnerDoes);
        return valid({ ...division, text: `${own} ${division.text}`.trim() });
      }
      if (needsDivision) return invalid("the builtin policy reads no text: give partnerDoes, or export base = 'llm'");
      return own ? valid({ text: own }) : invalid('the belief is empty');
    },
  ),
  reflection: reader(z.strictObject({ text: line }), ({ text }) =>
    text ? valid({ text: shortened(text, WORD_LIMITS.guideline) }) : invalid('the guideline is empty'),
  ),
  policy: reader(z.strictObject({ thought: line.default(''), tasks: z.array(z.unknown()) }), (advice) => {
    const { tasks, dropped } = sortTasks(advice.tasks);
    if (tasks.length === 0 && dropped.length > 0) return invalid(`no task can be used: ${dropped.join('; ')}`);
    return valid({ thought: advice.thought && shortened(advice.thought, WORD_LIMITS.thought), tasks, dropped });
  }),
  message: reader(
    z.strictObject({ text: line, intent: z.enum(INTENTS).optional() }).nullable(),
    (remark): Reply<Remark> => {
      if (!remark?.text) return valid({ text: null, intent: null });
      // It is not cut, which could reverse its meaning.
      if ([...remark.text].length > MAX_MESSAGE_CHARACTERS)
        return invalid(`the message has more than ${MAX_MESSAGE_CHARACTERS} characters`);
      return valid({ text: remark.text, intent: remark.intent ?? null });
    },
  ),
};

/** `needsDivision`: the builtin policy will read the belief, and one of words alone would silently change nothing. */
export function checkedReply<M extends Module>(
  module: M,
  answer: unknown,
  needsDivision: boolean,
  layout: Layout,
): Reply<Results[M]> {
  const named: Module = module;
  const read = isOnDemand(named) ? onDemandReader(named, layout) : READERS[named];
  return read(answer, needsDivision) as Reply<Results[M]>;
}

function onDemandReader<M extends OnDemandModule>(module: M, layout: Layout): Reader<OnDemandResults[M]> {
  return reader(ON_DEMAND[module].result, (result) => {
    const text = oneLine(result.text);
    // It is not cut, which could reverse its meaning.
    if (wholeSentences(text, WORD_LIMITS.reply) !== text)
      return invalid(`the text is not under ${WORD_LIMITS.reply} words`);
    if (!isTeamModule(module)) return unlessFlawed(module, { ...result, text }, layout);
    const fitting = fitForTeam(result);
    return fitting ? unlessFlawed(module, fitting, layout) : invalid(TOO_MUCH_FOR_TEAM);
  });
}

const MAX_ENTRIES = 20;
const TOO_MUCH_FOR_TEAM = `a text has over ${MAX_ACT_CHARACTERS} characters, or a list over ${MAX_ENTRIES} entries`;

/** With each text in it on one line. Null if it holds more than an act or a memory could. */
function fitForTeam<Result>(result: Result): Result | null {
  let fits = true;
  const json = JSON.stringify(result, (_, value: unknown) => {
    const kept = typeof value === 'string' ? oneLine(value) : value;
    if (typeof kept === 'string') fits &&= kept.length <= MAX_ACT_CHARACTERS;
    if (Array.isArray(kept)) fits &&= kept.length <= MAX_ENTRIES;
    return kept;
  });
  return fits ? (JSON.parse(json) as Result) : null;
}

/** A briefing in the terms in which a user's mind answers, without the built-in mind's private data. */
export function publicBriefing({ belief, guideline, ...rest }: Briefing): MindBriefing {
  const habits = habitsIn(belief);
  return {
    ...rest,
    belief: belief && { text: belief.text, ...(habits && { partnerDoes: takenOn(habits) }) },
    guideline: guideline && { text: guideline.text },
  };
}
