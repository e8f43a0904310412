import { chefIn, facedCell, type Kitchen } from '../../env/kitchen.ts';
import { parseLayout } from '../../env/parse-layout.ts';
import type { Player } from '../../env/player.ts';
import { DEFAULT_RULES, type Rules } from '../../env/rules.ts';
import { MAX_GAME_TICKS } from '../../env/rules-schema.ts';
import type { NamedLayout } from '../layouts.ts';
import type { GameLog, LogSink } from '../trial/log-format.ts';
import { trialOf } from '../trial/replay.ts';
import { type CatchUp, catchUp } from '../trial/resume-trial.ts';
import { startTrial } from '../trial/start-trial.ts';
import type { Trial } from '../trial/trial.ts';
import { TutorialCoach } from './coach.ts';
import type { Coach } from './coaching.ts';
import { freeCounters } from './look-around.ts';

/** One board and one pan, so that a hint never has to choose. A counter and the pan share a corner to stand in. */
const LAYOUT: NamedLayout = {
  name: 'tutorial',
  layout: parseLayout(['#LC#D#B#', '#......#', 'E...1..S', '#......#', '###X#MP#']),
};

/** Its first order is the burger with every part, so serving it takes chopping, cooking and plating. */
const SEED = 0;

const SECONDS = { cook: 3, burn: 9, limit: 360 } as const;
/** Nobody plays at shorter ticks than this, so pans need not keep to the clock there. */
const MIN_HUMAN_TICK_MS = 50;

/** The study's rules, with one order that outlasts the game and a pan that is soon done. */
export function tutorialRules(rules: Rules): Rules {
  // Slow ticks must leave as many moves as usual ones do.
  const tickMs = Math.min(rules.tickMs, DEFAULT_RULES.tickMs);
  const panTicks = (seconds: number): number => Math.ceil((seconds * 1000) / Math.max(tickMs, MIN_HUMAN_TICK_MS));
  return {
    ...rules,
    gameTicks: Math.ceil((SECONDS.limit * 1000) / tickMs),
    cookTicks: panTicks(SECONDS.cook),
    burnTicks: panTicks(SECONDS.burn),
    maxOrders: 1,
    orderTicks: { LettuceBurger: MAX_GAME_TICKS, BeefBurger: MAX_GAME_TICKS, BeefLettuceBurger: MAX_GAME_TICKS },
  };
}

/** A one-seat game in a kitchen of its own. Whoever drives it shows each tick to the coach, and ends it when done. */
export function startTutorial(person: Player, sink: LogSink, rules: Rules): { trial: Trial; coach: Coach } {
  const players = [{ name: 'human', player: keptFromDeadEnd(person) }];
  const trial = startTrial({ layout: LAYOUT, seed: SEED, players, rules: tutorialRules(rules) }, sink);
  return { trial, coach: new TutorialCoach(trial.kitchen) };
}

/** The same from a log. The coach is at tick 0, and the catch-up shows it each tick that has been played. */
export function resumeTutorial(log: GameLog, person: Player, sink: LogSink): { steps: CatchUp; coach: Coach } {
  const coach = new TutorialCoach(trialOf(log).kitchen);
  function* coached(): CatchUp {
    const steps = catchUp(log, { guests: [keptFromDeadEnd(person)], layout: LAYOUT.layout }, sink);
    for (let step = steps.next(); ; step = steps.next()) {
      if (step.done) return step.value;
      coach.after(step.value);
      yield step.value;
    }
  }
  return { steps: coached(), coach };
}

/**
 * An empty plate can be neither binned nor served, so taking one with every counter full could tie a lone chef's
 * hands for good. That one press is played, and logged, as `stay`.
 */
function keptFromDeadEnd(person: Player): Player {
  const isAtDeadEnd = (kitchen: Kitchen): boolean =>
    kitchen.layout.tiles[facedCell(kitchen.layout, chefIn(kitchen, 1))] === 'plateStation' &&
    freeCounters(kitchen).length === 0;
  return {
    act(view) {
      const move = person.act(view);
      return move.action === 'interact' && isAtDeadEnd(view.kitchen) ? { ...move, action: 'stay' } : move;
    },
    ready: () => person.ready?.(),
    finish: () => person.finish?.() ?? [],
  };
}
