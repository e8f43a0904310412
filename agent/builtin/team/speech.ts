import type { Requestable } from '../../../env/team/acts.ts';
import type { Language } from '../../mind/mind.ts';
import { sentences } from '../directions/answers.ts';
import { CHINESE_TALK } from './chinese-talk.ts';
import { ENGLISH_TALK } from './english-talk.ts';
import type { Manner } from './manner.ts';
import type { FactKind, Line, Phrasebook } from './phrasebook.ts';

const BOOKS: Readonly<Record<Language, Phrasebook>> = { en: ENGLISH_TALK, zh: CHINESE_TALK };

export interface Fact {
  readonly fact: FactKind;
  readonly count: number;
}

interface Blanks {
  readonly work?: Requestable | undefined;
  readonly name?: string;
  readonly deed?: string;
}

/** A member's way of putting things. It takes a line's wordings in turn, and each seat starts at another. */
export class Speech {
  /** Set before each answer, since a broadcast or feedback can change it. */
  manner: Pick<Manner, 'tone' | 'talk'> = { tone: 'plain', talk: 'usual' };
  readonly #language: Language;
  readonly #seat: number;
  readonly #uses = new Map<Line, number>();

  constructor(language: Language, seat: number) {
    this.#language = language;
    this.#seat = seat;
  }

  say(line: Line, { work, name = '', deed = '' }: Blanks = {}): string {
    const book = BOOKS[this.#language];
    const entry = book.lines[line];
    const wordings = 'plain' in entry ? entry[this.manner.tone] : entry;
    const uses = this.#uses.get(line) ?? this.#seat;
    this.#uses.set(line, uses + 1);
    const blanks: Readonly<Record<string, string>> = { name, deed, ...(work && book.work[work]) };
    const text = (wordings[uses % wordings.length] ?? '').replace(/\{(\w+)\}/g, (_, blank) => blanks[blank] ?? '');
    return wordings[uses % wordings.length]?.startsWith('{name}') ? text : text.charAt(0).toUpperCase() + text.slice(1);
  }

  request(work: Requestable, name: string): string {
    return this.say('request', { work, name });
  }

  /** One sentence of evidence, about the listener or about the speaker. */
  fact(line: 'yourFact' | 'myFact', { fact, count }: Fact): string {
    return this.say(line, { deed: BOOKS[this.#language].facts[fact](count) });
  }

  /** `usual` is left out by a quiet member, and `extra` by all but a talkative one. */
  turn(parts: { readonly usual?: string; readonly needed: string; readonly extra?: string }): string {
    const { talk } = this.manner;
    const said = [talk !== 'quiet' && parts.usual, parts.needed, talk === 'talkative' && parts.extra];
    return this.join(...said.map((part) => part || ''));
  }

  join(...texts: string[]): string {
    return sentences(texts, this.#language);
  }
}
