/** How the ideas of one box go together: each takes the place of the last, or they make a list with this between. */
export type Joint = string | null;

const BREAKS = /([,，、;；\n])/;

const isSame = (part: string, idea: string): boolean => part.trim().toLowerCase() === idea.toLowerCase();

/** Only as an item of its own: "not friendly" does not hold "friendly". */
export function holdsIdea(words: string, idea: string): boolean {
  return words.split(BREAKS).some((part) => isSame(part, idea));
}

/** Adds an idea, or takes it out again. The rest stays as it was typed. */
export function toggled(words: string, idea: string, joint: Joint): string {
  const parts = words.split(BREAKS);
  const at = parts.findIndex((part) => isSame(part, idea));
  if (at >= 0)
    return parts
      .toSpliced(Math.max(0, at - 1), 2)
      .join('')
      .trim();
  const before = words.replace(/[\s,，、;；]+$/, '');
  return joint === null || !before ? idea : before + joint + idea;
}
