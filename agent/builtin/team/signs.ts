/** Matches any of the patterns between the commas of `list`. An English one must be whole words. */
export function anyOf(list: string): RegExp {
  const patterns = list
    .split(/,\s+/)
    .map((pattern) => (/\p{Script=Han}/u.test(pattern) ? pattern : `\\b(?:${pattern})\\b`));
  return new RegExp(patterns.join('|'));
}
