const MAX_LABEL = 20;
/** The last part of a path, or a whole file name. */
const FILE_NAME = /[^\s/\\"'=:]+\.[a-z]\w*(?=$|[\s"':])/i;

/** A name that fits a column: the player's own if it is short, or else its first file's. */
export function labelOf(name: string): string {
  if (name.length <= MAX_LABEL) return name;
  const label = FILE_NAME.exec(name)?.[0] ?? name.replace(/^exec:|(?<=:)\w+=/g, '');
  return label.length <= MAX_LABEL ? label : `${label.slice(0, MAX_LABEL - 3)}...`;
}

/** Players whose labels would be the same are told apart by their places in the list. */
export function labelsOf(names: readonly string[]): string[] {
  const labels = names.map(labelOf);
  return labels.map((label, index) =>
    labels.indexOf(label) === labels.lastIndexOf(label) ? label : `${label}#${index + 1}`,
  );
}
