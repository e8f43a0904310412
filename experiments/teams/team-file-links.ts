import type { Link } from '../../env/team/formation.ts';
import { quoted, suggestionFor } from '../design/suggestions.ts';

/** With the dashes and wide signs that a word processor or a Chinese keyboard puts in their place. */
const SIGNS = /[<>＜＞–—－-]/g;
const FORM = 'Write "A > B" if A is the superior of B, or "A - B" for peers: one pair in each link.';

/** A name may hold a sign itself, as in Mary-Jo, so each sign is tried as the one that joins. */
export function parseLink(text: string, names: readonly string[]): Link | { problem: string; suggestion: string } {
  const seatOf = (name: string): number => names.findIndex((known) => known.toLowerCase() === name.toLowerCase()) + 1;
  const readings = [...text.matchAll(SIGNS)].map(({ 0: sign, index }) => ({
    sign: sign.normalize('NFKC'),
    ends: [text.slice(0, index).trim(), text.slice(index + 1).trim()],
  }));
  for (const { sign, ends } of readings) {
    const [left, right] = ends.map(seatOf);
    if (!left || !right) continue;
    if (sign === '<') return { kind: 'superior', from: right, to: left };
    return { kind: sign === '>' ? 'superior' : 'peer', from: left, to: right };
  }
  const stranger = readings.length === 1 && readings[0]?.ends.find((name) => !seatOf(name));
  if (!stranger) return { problem: `${quoted(text)} is no link between two members.`, suggestion: FORM };
  return { problem: `there is no member ${quoted(stranger)}.`, suggestion: suggestionFor(stranger, names) };
}
