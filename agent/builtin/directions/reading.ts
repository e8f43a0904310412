import type { Referent } from '../../../env/directives.ts';
import type { SeatView } from '../../../env/player.ts';
import type { PlanItem } from '../../process/plan.ts';
import type { Snag } from './answers.ts';
import type { Clause } from './clauses.ts';
import { VERBS, type Verb } from './senses.ts';
import { shareOf, workToLeave } from './shares.ts';
import { type Subject, subjectNamed, subjectPointedAt } from './subjects.ts';
import { type Work, workFor } from './work.ts';

/** What one clause comes to. */
export type Reading =
  | { readonly kind: 'work'; readonly items: readonly PlanItem[]; readonly isAboutLast: boolean }
  | { readonly kind: 'snag'; readonly snag: Snag }
  /** `correct` takes back what came before it, and `unserved` only the serving. */
  | { readonly kind: 'stop' | 'correct' | 'carryOn' | 'unserved' | 'nothing' };

/** What a verb with no object is about. */
const IMPLIED: Partial<Record<Verb, Subject['noun']>> = {
  chop: 'lettuce',
  cook: 'beef',
  serve: 'burger',
  assemble: 'burger',
  putOut: 'fire',
  clear: 'counter',
};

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
  #last: {
    verb: Verb | undefined;
    subjects: readonly Subject[];
    isLeft: boolean;
    isBan: boolean;
    isKept: boolean;
  } | null = null;
  #isLost = false;

  constructor(view: SeatView, pointing: readonly Referent[], isSharing: boolean) {
    this.#view = view;
    this.#clicks = pointing.flatMap((referent) => subjectPointedAt(referent, view.kitchen) ?? []);
    this.#isSharing = isSharing;
  }

  /** For clicks that came with no words. */
  readClicks(): Reading[] {
    return this.#clicks.splice(0).map((subject) => readingOf([this.#work(undefined, subject, 0)]));
  }

  read(clause: Clause): Reading {
    const reading = this.#read(clause);
    this.#isLost = reading.kind === 'snag' && reading.snag === 'unknown';
    return reading;
  }

  #read(clause: Clause): Reading {
    // Any unknown word could be the one that turns the sense round, as in "refrain from chopping and cooking".
    const isListed = clause.joint === 'and' || clause.joint === 'or';
    if (clause.has('unknown') || (this.#isLost && isListed)) return snag('unknown');
    const said = clause.best(VERBS);
    const named = subjectNamed(clause);
    const isStop = clause.has('stop', 'cancel');
    const isBare = !named && !(said && IMPLIED[said]);
    const isPointing = this.#clicks.length > 0 && (!isStop || (!!said && clause.has('this', 'these', 'here')));
    if (isBare && !isPointing && !(said && clause.has('it') && this.#last)) return this.#readBare(clause, said);
    if (isBare && !said && !clause.has('this', 'these', 'here', 'it', 'not', 'i', 'first', 'later', 'toMe'))
      return this.#readBare(clause, said);

    const isGerund = clause.tokens.some(({ text }) => text.endsWith('ing')) && !clause.has('keep', 'carryOn', 'i');
    const leansOn =
      isListed && (!said || isGerund) && !clause.has('i', 'you', 'toYou', 'toMe', 'not') ? this.#last : null;
    const isAlone = clause.has('leave') && clause.tokens.some(({ text }) => text === 'alone');
    const bans = clause.tokens.filter(({ sense }) => sense === 'not').length - +isAlone + +isStop;
    const isMine = clause.has('i') && !clause.has('toYou');
    const isPutDown = clause.has('counter') || (clause.has('one') && !isAlone);
    const isLeaving = clause.has('leave') && !clause.has('toYou') && !isPutDown;
    if (bans > 1 || (bans > 0 && (isLeaving || clause.has('burning', 'keep', 'is')))) return snag('unclear');
    if (bans > 0 && isMine && !clause.has('want')) return snag('unclear');
    // "Don't chop and cook" may ban one or both. So may "don't chop cook beef", and "wait cook beef" neither.
    const isRunOn = this.#last?.isBan && !leansOn && bans === 0 && (clause.joint === 'and' || !clause.joint);
    if (isRunOn && !clause.has('i', 'you', 'toYou', 'instead')) return snag('unclear');
    if (isStop && /\b(wait|hold|hang)\b|等/.test(clause.text)) return snag('unclear');
    const isStatement = clause.has('is') || (!said && clause.has('ready'));
    const isAlarm = clause.has('fire', 'burning', 'burnt') || (clause.has('ready') && clause.has('beef', 'burger'));
    if (isStatement && !isAlarm && !clause.has('i', 'toYou', 'handle', 'first')) return snag('unclear');

    const isBan = bans > 0 || (clause.joint === 'or' && !!this.#last?.isBan);
    const isLeft = isBan || isMine || isLeaving || !!leansOn?.isLeft;
    if (clause.joint === 'or' && !isLeft) return snag('unclear');
    const verb = verbOf(clause, said ?? leansOn?.verb);
    const isOwn = !!named || this.#clicks.length > 0;
    const subjects = this.#subjects(clause, named, verb);
    const isShared =
      clause.has('toYou') || (clause.count === 0 && (verb === 'handle' || (this.#isSharing && clause.has('you'))));
    const isKept = clause.has('keep', 'carryOn') || (isShared && !clause.has('first', 'this')) || !!leansOn?.isKept;
    const hadWork = !!this.#last && !this.#last.isLeft;
    this.#last = { verb, subjects, isLeft, isBan: (isBan && !isStop) || !!leansOn?.isBan, isKept };

    if (isLeft && verb === 'serve' && hadWork && !isOwn && subjects[0]?.burger) return { kind: 'unserved' };
    if (subjects.length === 0) return snag(clause.has('this', 'these', 'here', 'it') ? 'noClick' : 'unclear');
    if (isLeft) return readingOf(subjects.map((subject) => workToLeave(verb, subject, this.#view.kitchen.layout)));
    return readingOf(
      subjects.flatMap((subject): Work[] => {
        const share = isKept && subject.state !== 'burning' ? shareOf(verb, subject) : undefined;
        if (share) return [[{ keepDoing: share }]];
        const count = subject.order === undefined && subjects.length === 1 ? Math.max(1, clause.count) : 1;
        // What "it" stands for has just been planned.
        const isPlanned = !isOwn && hadWork && (verb === 'bring' || verb === 'put');
        return Array.from({ length: count }, (_, earlier) => this.#work(verb, subject, isPlanned ? -1 : earlier));
      }),
      !isOwn && hadWork,
    );
  }

  /** A clause that is about no food, tool or order. */
  #readBare(clause: Clause, verb: Verb | undefined): Reading {
    const isNegated = clause.has('not');
    if (clause.has('stop', 'cancel') && isNegated) return snag('unclear');
    if (clause.has('cancel')) return { kind: 'correct' };
    if (clause.has('stop') || (isNegated && !clause.has('i', 'is'))) return { kind: 'stop' };
    if (clause.has('no') || (clause.has('instead') && !verb)) return { kind: 'correct' };
    if (clause.has('carryOn', 'keep') && !isNegated && !clause.has('i')) return { kind: 'carryOn' };
    if (clause.has('this', 'these', 'here') && !clause.has('after', 'before')) return snag('noClick');
    return verb || clause.has('i', 'is', 'toMe', 'toYou', 'raw', 'full') || clause.count > 0
      ? snag('unclear')
      : { kind: 'nothing' };
  }

  #subjects(clause: Clause, named: Subject | undefined, verb: Verb | undefined): readonly Subject[] {
    const implied = verb && IMPLIED[verb];
    const isPointed = clause.has('this', 'these', 'here');
    if (!named && (isPointed || !this.#last) && this.#clicks.length > 0)
      return this.#clicks.splice(0, clause.has('these') || !isPointed ? this.#clicks.length : 1);
    if (!named) {
      const isAboutLast = clause.has('it') || verb === 'bring' || verb === 'serve' || !implied;
      if (this.#last && isAboutLast && (clause.has('it') || verb !== 'serve' || this.#last.subjects[0]?.burger))
        return this.#last.subjects.map((subject) => ({ ...subject, state: undefined, at: undefined }));
      return implied ? [{ noun: implied }] : [];
    }
    const [click] = this.#clicks;
    if (!click || !(isPointed || fits(named, click))) return [named];
    const clicks = this.#clicks.splice(0, clause.has('these') ? this.#clicks.length : 1);
    const isVague =
      !named.burger && ['order', 'burger', 'plate', 'pan', 'board', 'counter', click.noun].includes(named.noun);
    const isSame = isVague && !clause.has('here') && (named.noun !== 'burger' || !!click.burger);
    return clicks.map((each) =>
      isSame || (named.burger && named.burger === each.burger)
        ? each
        : { ...named, at: each.at, parts: named.noun === 'burger' ? each.parts : undefined },
    );
  }

  #work(verb: Verb | undefined, subject: Subject, earlier: number): Work {
    const isPlanned = earlier < 0 && subject.noun === 'burger';
    return workFor({ verb, subject, view: this.#view, earlier: isPlanned ? 0 : earlier });
  }
}

function fits(named: Subject, click: Subject): boolean {
  const tool = { beef: 'pan', lettuce: 'board', burger: 'order' }[named.noun as string];
  return (click.noun === named.noun || click.noun === tool) && (!named.burger || named.burger === click.burger);
}

/** "Get me" is "bring", and "put beef in the pan" is "cook". */
function verbOf(clause: Clause, verb: Verb | undefined): Verb | undefined {
  if (verb === 'clear' && clause.has('beef') && clause.has('pan') && !clause.has('burnt')) return 'cook';
  if (verb === 'takeOut' && clause.has('put')) return clause.has('fire') ? 'putOut' : 'put';
  if (verb === 'put' || (verb === 'leave' && clause.has('counter', 'one'))) {
    if (clause.has('plate') && clause.has('beef', 'lettuce', 'bread')) return 'assemble';
    if (clause.has('board') || clause.has('pan')) return clause.has('pan') ? 'cook' : 'chop';
    return clause.has('beef') && !clause.has('counter', 'raw', 'ready', 'toMe') ? 'cook' : 'put';
  }
  if (verb === 'fetch' && clause.has('beef') && clause.has('pan')) return 'takeOut';
  const isFetching = !verb || verb === 'fetch' || verb === 'want';
  return isFetching && clause.has('toMe', 'raw') ? 'bring' : verb;
}
