// Who is to do which kind of work, and what is not to be touched.
import { type Layout, pointOf } from '../../../env/layout.ts';
import type { WorkShare } from '../../process/plan.ts';
import type { Verb } from './senses.ts';
import type { Subject } from './subjects.ts';
import type { Work } from './work.ts';

const BY_VERB: Partial<Record<Verb, WorkShare>> = { chop: 'lettuce', serve: 'serve', assemble: 'assemble' };
const BY_NOUN: Partial<Record<Subject['noun'], WorkShare>> = {
  beef: 'beef',
  pan: 'beef',
  lettuce: 'lettuce',
  board: 'lettuce',
  burger: 'assemble',
  window: 'serve',
};

/** One kind of burger, or one order, is no share of the work. */
export function shareOf(verb: Verb | undefined, subject: Subject | undefined): WorkShare | undefined {
  if (verb === 'clear' || verb === 'putOut' || subject?.burger) return undefined;
  const byVerb = verb && BY_VERB[verb];
  return byVerb ?? (subject ? BY_NOUN[subject.noun] : verb === 'cook' ? 'beef' : undefined);
}

/** What the teammate must stay away from, when the person bans something or takes it on. */
export function workToLeave(verb: Verb | undefined, subject: Subject | undefined, layout: Layout): Work {
  if (subject?.at) return [{ leaveAlone: subject.at }];
  if (subject?.noun === 'bread' && layout.cells.breadStation.length <= 2)
    return layout.cells.breadStation.map((cell) => ({ leaveAlone: pointOf(layout, cell) }));
  const share = shareOf(verb, subject);
  return share ? [{ leave: share }] : 'cannotLeave';
}
