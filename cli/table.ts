/** Lines of text with the first `wordColumns` on the left and the others, which hold figures, on the right. */
export function table(rows: readonly (readonly (string | number)[])[], wordColumns = 1): string {
  const cells = rows.map((row) => row.map(String));
  const width = (column: number): number => Math.max(...cells.map((row) => row[column]?.length ?? 0));
  const pad = (cell: string, column: number): string =>
    column < wordColumns ? cell.padEnd(width(column)) : cell.padStart(width(column));
  return cells.map((row) => row.map(pad).join('   ').trimEnd()).join('\n');
}

/** A figure, or a dash where there is none. */
export function figure(value: number | null | undefined, digits = 1): string {
  return value === null || value === undefined ? '-' : value.toFixed(digits);
}

export function signed(value: number): string {
  return `${value > 0 ? '+' : ''}${value.toFixed(1)}`;
}

export function percent(share: number | null | undefined): string {
  return share === null || share === undefined ? '-' : `${Math.round(100 * share)}%`;
}

/** Text from a file or a server, without the control characters that a terminal would obey. */
export function printable(text: string): string {
  return text.replace(/\p{Cc}/gu, ' ');
}
