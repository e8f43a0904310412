// mtom match --players beef,tom --mind ./theory-of-mind.ts
import type { MakeMind, WorkKind } from 'mtom-kitchen';

const WORK: Record<string, WorkKind> = { cookingStarted: 'beef', chopped: 'lettuce', served: 'assembly' };

/** Believes that the partner will go on with the work that they did in the last 150 ticks. */
const makeMind: MakeMind = ({ seat }) => {
  const lastSeen = new Map<WorkKind, number>();
  return {
    observe({ kitchen, events }) {
      for (const event of events) {
        const work = WORK[event.type];
        if (work && 'seat' in event && event.seat !== seat) lastSeen.set(work, kitchen.t);
      }
    },
    theoryOfMind: ({ view }) => ({
      partnerDoes: [...lastSeen].filter(([, t]) => view.kitchen.t - t < 150).map(([work]) => work),
    }),
  };
};
export default makeMind;
