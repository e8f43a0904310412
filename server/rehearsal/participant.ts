import { setTimeout as sleep } from 'node:timers/promises';
import { isDeepStrictEqual } from 'node:util';
import { pick, type Random, randomStream } from '../../env/random.ts';
import { DEFAULT_LIMITS } from '../limits.ts';
import type { GameSetup } from '../protocol.ts';
import type { Arrival, BuilderView, FormView, GameView, Given, Sight, Submission } from '../study-protocol.ts';
import { answerTo } from './answering.ts';
import { cookFor, pupil } from './cook.ts';
import type { Sitting } from './game-socket.ts';
import { blankLedger, type Ledger } from './ledger.ts';
import type { Persona } from './persona.ts';
import { playThrough } from './play-through.ts';
import { type QuizKey, quizAnswers } from './quiz-key.ts';
import { RATES, ReadingTime } from './reading-time.ts';
import { Tab, TurnedDown } from './tab.ts';
import { buildTeam, lookBack } from './team-steps.ts';
import type { Watcher } from './watcher.ts';

const WAITING_POLL_MS = 500;
/** With no clock, for each place in the queue, so that a free place is soon taken. */
const FAST_POLL_MS = 100;
/** The longest stay on a screen when the clock runs. It only keeps people's games from starting in step. */
const DWELL_MS = 400;
/** A person who is shown one screen this often without moving on is stuck. */
const MAX_VISITS = 12;
const COUNTDOWN_SECONDS = (3 * DEFAULT_LIMITS.countdownBeatMs) / 1000;

/** All that one simulated participant is given. It is plain data, so that it can be sent to a thread. */
export interface Part {
  /** Of a running server. */
  readonly origin: string;
  readonly arrival: Arrival;
  readonly persona: Persona;
  readonly quizKey: QuizKey;
  readonly isFast: boolean;
  /** How long they go on trying while the server is away. The default is five minutes. */
  readonly patienceMs?: number;
}

/** Goes from the link to the end as a browser would. It never rejects: trouble is in the ledger. */
export function takePart(
  part: Part,
  onProgress: (share: number) => void = () => {},
  watcher?: Watcher,
): Promise<Ledger> {
  return new Participant(part, watcher).walk(onProgress);
}

class Participant {
  readonly #part: Part;
  readonly #tab: Tab;
  readonly #ledger = blankLedger();
  readonly #reading = new ReadingTime();
  #position = 0;
  #attempt = 1;
  #hasReloaded = false;

  constructor(part: Part, watcher?: Watcher) {
    this.#part = part;
    this.#tab = new Tab(part.origin, part.arrival, part.patienceMs, watcher);
  }

  async walk(onProgress: (share: number) => void): Promise<Ledger> {
    const ledger = this.#ledger;
    let sight: Sight | null = null;
    try {
      sight = await this.#tab.open();
      for (let visits = 1; sight && sight.view.type !== 'exit'; ) {
        const { screen, view }: Sight = sight;
        ledger.hasArrived = view.type !== 'closed';
        onProgress(sight.progress);
        this.#tab.watcher.onSight?.(sight);
        if (visits === 1 && view.type !== 'waiting') ledger.seconds.pages += this.#reading.secondsFor(view);
        if (visits > MAX_VISITS && view.type !== 'waiting') throw new Error('the same screen keeps coming back');
        sight = await this.#leave(sight);
        visits = sight?.screen === screen && sight.view.type === view.type ? visits + 1 : 1;
      }
      ledger.ending = 'vanished';
      if (sight?.view.type === 'exit') {
        const { isErased, outcome, code } = sight.view;
        Object.assign(ledger, { ending: isErased ? 'erased' : outcome, code });
      }
    } catch (error) {
      const place = sight ? `step ${this.#position + 1} (${sight.view.type})` : 'the link';
      ledger.problem = `at ${place}: ${error instanceof Error ? error.message : String(error)}`;
    } finally {
      this.#tab.close();
    }
    return ledger;
  }

  /** Does what the screen asks, and gives the next. Null means that the person has vanished. */
  async #leave(sight: Sight): Promise<Sight | null> {
    const { persona, isFast } = this.#part;
    const { view } = sight;
    // A stream for each screen keeps a person's answers the same, however often they waited or reloaded.
    const random = randomStream(persona.seed, `${view.type} ${this.#position} ${this.#attempt}`);
    const dwellMs = DWELL_MS * random();
    if (!isFast) await sleep(dwellMs);
    const isLeaving = view.type === 'debrief' || sight.progress >= persona.quitting.progress;
    const quits = persona.quirk === 'quits' && this.#position > 0 && isLeaving;
    if (quits && view.type !== 'game') return this.#quit();
    switch (view.type) {
      case 'closed':
        throw new Error('the server did not take the link');
      case 'waiting':
        this.#ledger.hasWaited = true;
        await sleep(isFast ? Math.min(FAST_POLL_MS * (view.ahead + 1), WAITING_POLL_MS) : WAITING_POLL_MS);
        return this.#tab.post('pulse', { isActive: true });
      case 'device': {
        const size = { width: Math.max(1366, view.minWidth), height: Math.max(650, view.minHeight) };
        // A rehearsal loads its own machine, so a measured round trip would say nothing of a real person's.
        await this.#tab.post('ping', {});
        return this.#submit(sight, { device: { hasKeyboard: true, ...size, roundTripMs: 1 } });
      }
      case 'language':
        return this.#submit(sight, { language: pick(view.languages, random()) });
      case 'consent': {
        const next = await this.#finish(sight, { agrees: true });
        this.#ledger.hasConsented = true;
        return next;
      }
      case 'quiz':
        return this.#takeQuiz(sight, view);
      case 'questionnaire':
        return this.#fillIn(sight, view, random);
      case 'form':
        return this.#formTeam(sight, view, random);
      case 'reflect':
        await lookBack(this.#tab, sight, this.#ledger);
        return this.#finish(sight);
      case 'game':
      case 'tutorial':
        return this.#play(sight, view, quits, random());
      default:
        return this.#finish(sight);
    }
  }

  async #takeQuiz(sight: Sight, view: FormView): Promise<Sight> {
    const { persona, quizKey } = this.#part;
    const slips = persona.quirk === 'failsQuizOnce' && this.#attempt === 1 && (view.triesLeft ?? 0) > 1;
    const answers = quizAnswers(quizKey, view, slips);
    const next = await this.#submit(sight, { answers });
    for (const [question, value] of answers.entries()) this.#noteAnswer(question, value);
    const isRetry = next.view.type === 'quiz' && next.view.questions.some(({ hint }) => hint !== undefined);
    if (!isRetry) this.#position++;
    this.#attempt = isRetry ? this.#attempt + 1 : 1;
    return next;
  }

  /** Saves each answer as it is given, as the page does. */
  async #fillIn(sight: Sight, view: FormView, random: Random): Promise<Sight> {
    const { persona } = this.#part;
    const answers = view.questions.map((question) => answerTo(question, persona, random));
    for (const [question, value] of answers.entries()) {
      if (value === null) continue;
      await this.#tab.post('answer', { screen: sight.screen, question, value });
      this.#noteAnswer(question, value);
      if (persona.quirk !== 'reloadsForm' || this.#hasReloaded || 2 * (question + 1) < answers.length) continue;
      const { view: again } = await this.#reload(sight);
      const saved = 'questions' in again ? again.questions[question]?.saved : null;
      if (saved === null) throw new Error('an answer was gone after a reload');
    }
    return this.#finish(sight, { answers: answers.map(() => null) });
  }

  async #formTeam(sight: Sight, view: BuilderView, random: Random): Promise<Sight> {
    const position = this.#position;
    const team = await buildTeam(this.#tab, sight, view, this.#ledger, random);
    if (this.#part.persona.quirk === 'reloadsForm') {
      const { view: again } = await this.#reload(sight);
      if (again.type !== 'form' || !isDeepStrictEqual(again.team, team))
        throw new Error('a draft was gone after a reload');
    }
    const next = await this.#finish(sight, { team });
    this.#ledger.teams.push({ position, team });
    return next;
  }

  /** `share` is how far into the game a person quits or reloads. */
  async #play(sight: Sight, view: GameView, quits: boolean, share: number): Promise<Sight | null> {
    const { persona, isFast } = this.#part;
    const [ledger, position, isTutorial] = [this.#ledger, this.#position, view.type === 'tutorial'];
    const leaves = quits || (persona.quirk === 'reloadsGame' && !this.#hasReloaded && !isTutorial);
    const sittingFor = (setup: GameSetup): Sitting => ({
      cook: isTutorial ? pupil : cookFor(persona, position, setup, sight.language),
      isFast,
      leavesAt: leaves ? 1 + Math.floor(share * (setup.rules.gameTicks / 2)) : Number.POSITIVE_INFINITY,
    });
    const { seen, next } = await playThrough(this.#tab, sight, sittingFor, { ledger, position });
    if (!next && !quits) return this.#reload(sight);
    const isStored = next?.screen === sight.screen && isOver(next);
    if (seen) {
      const { ticks, score, directions, acts, parting, setup } = seen;
      const teamwork = setup.team && { team: setup.team, acts };
      ledger.games.push({ position, ticks, score, directions, ...teamwork, isStored: isStored && parting === 'ended' });
      const playedMs = (isTutorial ? RATES.tutorialFactor : 1) * ticks * setup.rules.tickMs;
      ledger.seconds[isTutorial ? 'tutorial' : 'games'] += COUNTDOWN_SECONDS + playedMs / 1000;
      const own = [...directions, ...acts.filter(({ seat }) => seat === setup.seat)];
      if ((setup.directing ?? setup.addressing)?.whileTyping !== 'continue')
        ledger.seconds.games += RATES.secondsPerDirection * own.filter((one) => !('text' in one) || one.text).length;
    }
    if (quits) return this.#quit();
    return isStored ? this.#finish(sight) : next;
  }

  async #reload({ view, progress }: Sight): Promise<Sight> {
    this.#hasReloaded = true;
    const sight = await this.#tab.open();
    if (sight.view.type !== view.type || sight.progress !== progress) throw new Error('a reload led to another step');
    return sight;
  }

  async #quit(): Promise<Sight | null> {
    const { way } = this.#part.persona.quitting;
    if (way === 'vanish') return null;
    return this.#tab.post('stop', { erase: way === 'erase' }).catch((error: unknown) => {
      // The erasure was done, and its answer lost.
      if (way === 'erase' && error instanceof TurnedDown && error.code === 'gone') return this.#tab.open();
      throw error;
    });
  }

  #noteAnswer(question: number, value: Given): void {
    this.#ledger.answers.push({ position: this.#position, attempt: this.#attempt, question, value });
  }

  /** Submits a step of the timeline. */
  async #finish(sight: Sight, submission: Omit<Submission, 'screen'> = {}): Promise<Sight> {
    const next = await this.#submit(sight, submission);
    if (next.screen === sight.screen) throw new Error('a submission was not taken');
    this.#position++;
    return next;
  }

  #submit({ screen }: Sight, submission: Omit<Submission, 'screen'>): Promise<Sight> {
    return this.#tab.post('submit', { screen, ...submission });
  }
}

function isOver({ view }: Sight): boolean {
  return 'status' in view && view.status === 'over';
}
