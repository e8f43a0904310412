// The queue as the experimenter and a rater are sent it. The browser shares this file.
import type { Agreement } from './agreement.ts';
import type { FormConduct, GameConduct, Statement } from './conduct-types.ts';
import type { Decision, Flag, RaterSeat } from './vocabulary.ts';

export interface RaterStatus {
  readonly seat: RaterSeat;
  readonly link: 'none' | 'active' | 'revoked';
  readonly linkedAt: number | null;
  readonly decided: number;
}

export interface QueueEntry {
  readonly id: string;
  readonly group: string | null;
  /** Raters see only those who completed. Anyone else is listed because the experimenter has decided on them. */
  readonly isRated: boolean;
  readonly suspicion: number;
  readonly flags: readonly Flag[];
  readonly decisions: Partial<Record<RaterSeat, Decision>>;
  readonly final: Decision | null;
}

export interface Queue {
  readonly people: readonly QueueEntry[];
  readonly raters: readonly RaterStatus[];
  readonly agreement: Agreement;
}

export interface RaterQueueEntry {
  readonly id: string;
  readonly suspicion: number;
  readonly flags: readonly Flag[];
  readonly decision: Decision | null;
}

export interface RaterQueue {
  readonly seat: RaterSeat;
  readonly pool: 'test' | 'live';
  readonly people: readonly RaterQueueEntry[];
}

export type BlindGame = Omit<GameConduct, 'condition' | 'isReceiptFlagged' | 'isTeammateOut'>;

export interface BlindForm extends Pick<FormConduct, 'afterGame'> {
  readonly statements: readonly Omit<Statement, 'isConditional'>[];
}

/** One person's games and ratings. Only the experimenter's has conditions. */
export interface Evidence {
  readonly id: string;
  readonly isSimulated: boolean;
  readonly games: readonly (BlindGame & { readonly condition?: string | null })[];
  readonly forms: readonly BlindForm[];
}
