import {
  type Annotation,
  type AnnotationSave,
  BLANK_ANNOTATION,
  type GameAnnotations,
  INTERVIEW_PATHS,
  type SavedAnnotation,
} from '../../../server/console/interview-protocol.ts';
import { type ApiError, get } from '../kit/api.ts';
import { Signal } from '../kit/signal.ts';
import { keepDrafts, keptDrafts } from './drafts.ts';

const TYPING_PAUSE_MS = 500;
const RETRY_MS = 3000;

export interface Page extends AnnotationSave {
  readonly state: 'saved' | 'saving' | 'failed' | 'conflict';
  readonly problem?: string | undefined;
  /** In a conflict, what the other tab saved. */
  readonly theirs?: SavedAnnotation | undefined;
}

export interface Pages {
  /** Null until they have been fetched. */
  readonly byTurn: ReadonlyMap<number, Page> | null;
  readonly loadProblem?: string | undefined;
}

/** One game's annotations, which it saves as they change. Each turn has one request under way at most. */
export class Notebook {
  readonly pages = new Signal<Pages>({ byTurn: null });
  readonly #gameId: string;
  readonly #editor = crypto.getRandomValues(new Uint32Array(3)).join('-');
  readonly #timers = new Map<number, number>();
  readonly #sending = new Set<number>();
  #edits = 0;

  constructor(gameId: string) {
    this.#gameId = gameId;
  }

  get hasUnsaved(): boolean {
    return this.#unsaved().length > 0;
  }

  /** Takes in other tabs' saves, where this one has changed nothing. It never rejects. */
  async refresh(): Promise<void> {
    const before = this.pages.value.byTurn;
    try {
      const annotations = await this.#fetch();
      const { byTurn: now } = this.pages.value;
      const byTurn = new Map(now);
      for (const { turn, annotation, stamp } of annotations) {
        const page = byTurn.get(turn);
        if (page && (page.state !== 'saved' || page !== before?.get(turn))) continue;
        byTurn.set(turn, { annotation, stamp, over: stamp, state: 'saved' });
      }
      this.pages.value = { byTurn };
      if (!now) this.#resumeDrafts();
    } catch (error) {
      this.pages.value = { ...this.pages.value, loadProblem: (error as ApiError).message };
    }
  }

  change(turn: number, change: Partial<Annotation>): void {
    const page = this.#page(turn);
    const annotation = { ...(page?.annotation ?? BLANK_ANNOTATION), ...change };
    if (page?.state === 'conflict') this.#put(turn, { ...page, annotation });
    else this.#write(turn, annotation, page?.over ?? null);
  }

  settle(turn: number, choice: 'mine' | 'theirs'): void {
    const { annotation, theirs } = this.#page(turn) ?? {};
    if (!annotation || !theirs) return;
    if (choice === 'mine') this.#write(turn, annotation, theirs.stamp);
    else this.#put(turn, { annotation: theirs.annotation, stamp: theirs.stamp, over: theirs.stamp, state: 'saved' });
  }

  saveNow(): void {
    for (const [turn] of this.#unsaved()) void this.#save(turn);
  }

  #resumeDrafts(): void {
    for (const [turn, { annotation, stamp, over }] of keptDrafts(this.#gameId)) {
      const stored = this.#page(turn)?.stamp;
      // An earlier part of the draft may have been saved, with no answer.
      const isOwn = stored?.editor === stamp.editor && stored.edit <= stamp.edit;
      this.#write(turn, annotation, isOwn ? stored : over);
    }
  }

  #write(turn: number, annotation: Annotation, over: Page['over']): void {
    const stamp = { editor: this.#editor, edit: ++this.#edits };
    const { state, problem } = this.#page(turn) ?? {};
    // A failure stays on show until a save succeeds.
    this.#put(turn, { annotation, stamp, over, ...(state === 'failed' ? { state, problem } : { state: 'saving' }) });
    this.#saveIn(turn, TYPING_PAUSE_MS);
  }

  #saveIn(turn: number, ms: number): void {
    clearTimeout(this.#timers.get(turn));
    const timer = window.setTimeout(() => this.#save(turn), ms);
    this.#timers.set(turn, timer);
  }

  async #save(turn: number): Promise<void> {
    const sent = this.#page(turn);
    if (!sent || sent.state === 'saved' || sent.state === 'conflict' || this.#sending.has(turn)) return;
    const { annotation, stamp, over } = sent;
    this.#sending.add(turn);
    const error = await get(INTERVIEW_PATHS.turn(this.#gameId, turn), { annotation, stamp, over }).then(
      () => null,
      (caught: ApiError) => caught,
    );
    const others = error?.code === 'conflict' ? await this.#fetch().catch(() => []) : [];
    this.#sending.delete(turn);

    const page = this.#page(turn) ?? sent;
    const theirs = others.find((saved) => saved.turn === turn);
    if (theirs) this.#put(turn, { ...page, state: 'conflict', theirs });
    else if (error) {
      this.#put(turn, { ...page, state: 'failed', problem: error.message });
      if (error.code !== 'gone' && error.code !== 'invalid') this.#saveIn(turn, RETRY_MS);
    } else {
      this.#put(turn, { ...page, over: stamp, state: page.stamp === stamp ? 'saved' : 'saving' });
      this.#saveIn(turn, 0);
    }
  }

  async #fetch(): Promise<readonly SavedAnnotation[]> {
    return (await get<GameAnnotations>(INTERVIEW_PATHS.annotations(this.#gameId))).annotations;
  }

  #page(turn: number): Page | undefined {
    return this.pages.value.byTurn?.get(turn);
  }

  #put(turn: number, page: Page): void {
    this.pages.value = { byTurn: new Map(this.pages.value.byTurn).set(turn, page) };
    keepDrafts(this.#gameId, this.#unsaved());
  }

  #unsaved(): [number, Page][] {
    return [...(this.pages.value.byTurn ?? [])].filter(([, { state }]) => state !== 'saved');
  }
}
