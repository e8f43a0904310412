import type { Referent } from '../../../env/directives.ts';
import type { SeatView } from '../../../env/player.ts';
import type { PlanItem } from '../../process/plan.ts';
import type { Snag } from './answers.ts';
import type { Clause } from './clauses.ts';
import { IMPLIED, subjectsOf, verbOf } from './referring.ts';
import { VERBS, type Verb } from './senses.ts';
import { shareOf, workToLeave } from './shares.ts';
import { isListEntry, type Stance, stanceOf } from './stance.ts';
import { type Subject, subjectNamed, subjectPointedAt } from './subjects.ts';
import { isChinese, isGerund } from './tokens.ts';
import { type Work, workFor } from './work.ts';

/** What one clause comes to. */
export type Reading =
  | { readonly kind: 'work'; readonly items: readonly PlanItem[]; readonly isAboutLast: boolean }
  | { readonly kind: 'snag'; readonly snag: Snag }
  /** `correct` takes back what came before it, and `unserved` only the serving. */
  | { readonly kind: 'stop' | 'correct' | 'carryOn' | 'unserved' | 'nothing' };

/** What a later clause may lean on. */
interface Said {
  readonly verb: Verb | undefined;
  readonly subjects: readonly Subject[];
  readonly stance: Stance;
  /** It gave the teammate a share of the work. */
  readonly isKept: boolean;
}

const snag = (reason: Snag): Reading => ({ kind: 'snag', snag: reason });

function readingOf(works: readonly Work[], isAboutLast = false): Reading {
  const reason = works.find((work) => typeof work === 'string');
  return reason ? snag(reason) : { kind: 'work', items: (works as readonly PlanItem[][]).flat(), isAboutLast };
}

/** Reads one instruction's clauses in order: each may lean on the one before, and takes the clicks that it needs. */
export class Reader {
  readonly #view: SeatView;
  readonly #clicks: Subject[];
  /** Whether the person says what they will do, so that "you chop" is a share of the work and not one errand. */
  readonly #isSharing: boolean;
  #last: Said | undefined;
  #isLost = false;

  constructor(view: SeatView, pointing: readonly Referent[], isSharing: boolean) {
    this.#view = view;
    this.#clicks = pointing.flatMap((referent) => subjectPointedAt(referent, view.kitchen) ?? []);
    this.#isSharing = isSharing;
  }

  /** For clicks that came with no words. */
  readClicks(): Reading[] {
    return this.#clicks
      .splice(0)
      .map((subject) => readingOf([workFor({ verb: undefined, subject, view: this.#view, earlier: 0 })]));
  }

  read(clause: Clause): Reading {
    const reading = this.#read(clause);
    this.#isLost = reading.kind === 'snag' && reading.snag === 'unknown';
    return reading;
  }

  #read(clause: Clause): Reading {
    // Any unknown word could be the one that turns the sense round, as in "refrain from chopping and cooking".
    const isNewSentence = clause.joint === 'pause' || clause.joint === 'next';
    if (clause.has('unknown') || (this.#isLost && !isNewSentence)) return snag('unknown');
    if (this.#isBare(clause)) return readBare(clause);
    const last = this.#last;
    const stance = stanceOf(clause, last?.stance);
    if (!stance) return snag('unclear');
    const leansOn = isListEntry(clause) ? last : undefined;
    const verb = verbOf(clause, clause.best(VERBS) ?? leansOn?.verb);
    const isAboutLast = last?.stance === 'asks' && !subjectNamed(clause) && this.#clicks.length === 0;
    const subjects = subjectsOf(clause, verb, this.#clicks, last?.subjects);
    const isKept = this.#isShare(clause, verb) || !!leansOn?.isKept;
    this.#last = { verb, subjects, stance, isKept };
    if (subjects.length === 0) return snag(clause.has('this', 'these', 'here', 'it') ? 'noClick' : 'unclear');
    if (stance !== 'asks') {
      if (verb === 'serve' && isAboutLast && subjects[0]?.burger) return { kind: 'unserved' };
      return readingOf(subjects.map((subject) => workToLeave(verb, subject, this.#view.kitchen.layout)));
    }
    // "The beef is ready, grab it" asks for one thing.
    if (isAboutLast && verb === 'fetch' && clause.has('it')) return { kind: 'nothing' };
    const works = subjects.flatMap((subject): Work[] => {
      const share = isKept && subject.state !== 'burning' ? shareOf(verb, subject) : undefined;
      if (share) return [[{ keepDoing: share }]];
      const length = subject.order === undefined && subjects.length === 1 ? Math.max(1, clause.count) : 1;
      const request = { verb, subject, view: this.#view, isPlanned: isAboutLast };
      return Array.from({ length }, (_, earlier) => workFor({ ...request, earlier }));
    });
    return readingOf(works, isAboutLast);
  }

  /** Whether it is about no food, tool or order, by word, click or "it". */
  #isBare(clause: Clause): boolean {
    const verb = clause.best(VERBS);
    if (subjectNamed(clause) || (verb && (IMPLIED[verb] || (this.#last && clause.has('it', 'toMe'))))) return false;
    if (this.#clicks.length === 0) return true;
    if (clause.has('stop', 'cancel')) return !verb || !clause.has('this', 'these', 'here');
    return !verb && !clause.has('this', 'these', 'here', 'it', 'not', 'i', 'first', 'later', 'toMe');
  }

  #isShare(clause: Clause, verb: Verb | undefined): boolean {
    if (clause.has('keep', 'carryOn', 'toYou')) return true;
    const isOneErrand = clause.count > 0 || clause.has('first', 'this');
    return !isOneErrand && (verb === 'handle' || putsInCharge(clause) || (this.#isSharing && clause.has('you')));
  }
}

/** "Focus on chopping" gives a share of the work, whereas "help chop" asks for one piece of it. */
function putsInCharge(clause: Clause): boolean {
  const verb = clause.best(VERBS);
  const namesWork = clause.tokens.some((token) => token.sense === verb && (isGerund(token) || isChinese(token.text)));
  return clause.has('handle') && namesWork;
}

function readBare(clause: Clause): Reading {
  const isDenied = clause.has('not');
  const isPointed = clause.has('this', 'these', 'here') && !clause.has('after', 'before');
  if (isDenied && clause.has('stop', 'cancel', 'i', 'is')) return snag('unclear');
  if (clause.has('cancel')) return { kind: 'correct' };
  if (isPointed && clause.has('use', 'leave')) return snag('noClick');
  if (clause.has('stop') || isDenied) return { kind: 'stop' };
  if (clause.has('no') || (clause.has('instead') && !clause.has(...VERBS))) return { kind: 'correct' };
  if (clause.has('carryOn', 'keep') && !clause.has('i')) return { kind: 'carryOn' };
  if (isPointed) return snag('noClick');
  const isTelling = clause.has(...VERBS, 'i', 'is', 'toMe', 'toYou', 'raw', 'full') || clause.count > 0;
  return isTelling ? snag('unclear') : { kind: 'nothing' };
}
