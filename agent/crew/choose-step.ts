import type { Cell } from '../../env/layout.ts';
import type { Requestable } from '../../env/team/acts.ts';
import { type Job, jobFor, permitted } from '../hands/job.ts';
import type { Situation } from '../hands/situation.ts';
import { intentOf, isSameMacro, type Macro } from '../macros.ts';
import { assembling } from './assembling.ts';
import type { Mate } from './mates.ts';
import type { Opening, Scene } from './opening.ts';
import { putAway } from './putting-away.ts';
import { relaying } from './relaying.ts';
import { answers } from './request.ts';
import { shareOut } from './share-out.ts';
import { chopping, platingBeef, preparing, stocking } from './supplying.ts';
import { upkeep } from './upkeep.ts';

/** In ticks of walking. A request comes before everything but beef that is about to burn. */
const WORTH = { request: 45, leaning: 6, mildLeaning: 1.5, goingOn: 3 };

export interface Leaning {
  readonly likes: readonly Requestable[];
  readonly dislikes: readonly Requestable[];
  /** It only breaks near ties. The others cannot see a leaning, so a strong one costs the team some points. */
  readonly isMild?: boolean;
}

/** What one chef does next. `current` is what it has been doing. */
export function chooseStep(
  scene: Scene,
  self: Mate,
  { likes, dislikes, isMild }: Leaning,
  current: Macro | null,
): Job | null {
  const { situation, crew, requested } = scene;
  const liking = ({ macro }: Opening): number => {
    const work = intentOf(macro);
    const leaning = Number(likes.includes(work)) - Number(dislikes.includes(work));
    const asked = requested ? worthTo(requested, macro) : 0;
    return (
      asked + leaning * (isMild ? WORTH.mildLeaning : WORTH.leaning) + (isSameMacro(macro, current) ? WORTH.goingOn : 0)
    );
  };
  const bid = shareOut(situation, crew, openingsIn(scene), liking);
  const job = bid && jobOf(situation, bid.opening.macro, bid.source ?? bid.target, bid.source === null);
  return job ?? (self.held && putAway(situation, self.held, self.roles));
}

/** Asked to serve with no burger ready, a chef who may assemble finishes one. */
function worthTo(requested: Requestable, macro: Macro): number {
  if (answers(macro, requested)) return WORTH.request;
  return requested === 'serve' && macro.macro === 'assemble' ? WORTH.request / 2 : 0;
}

function openingsIn(scene: Scene): Opening[] {
  const all = [
    ...assembling(scene),
    ...platingBeef(scene),
    preparing(scene, 'beef'),
    preparing(scene, 'lettuce'),
    chopping(scene),
    ...upkeep(scene),
    ...relaying(scene),
    ...stocking(scene),
  ];
  return all.filter(({ count, targets }) => count > 0 && targets.length > 0);
}

function jobOf(situation: Situation, macro: Macro, cell: Cell, isAtTarget: boolean): Job | null {
  // The executor knows whether the order will still be there.
  if (macro.macro === 'serve' && isAtTarget && !jobFor(situation, macro)) return null;
  return permitted(situation, macro, { cell, isLast: isAtTarget });
}
