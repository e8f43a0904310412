export const COMMUNICATION_MODES = ['bi', 'human', 'agent', 'none'] as const;
/** Who may send messages: both sides, the person only, the teammate only, or nobody. */
export type Communication = (typeof COMMUNICATION_MODES)[number];

export const SIDES = ['human', 'agent'] as const;
/** The part that a seat plays in the study. In a headless game, a bot stands in for the person. */
export type Side = (typeof SIDES)[number];

export function maySpeak(communication: Communication, side: Side): boolean {
  return communication === 'bi' || communication === side;
}

export interface Channels {
  readonly maySpeak: boolean;
  readonly mayHear: boolean;
}

/** By seat. */
export function channelsOf(communication: Communication, sides: readonly Side[]): Channels[] {
  return sides.map((side, index) => ({
    maySpeak: maySpeak(communication, side),
    mayHear: sides.some((other, otherIndex) => otherIndex !== index && maySpeak(communication, other)),
  }));
}
