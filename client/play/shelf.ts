/** Where a tab keeps what the person has not sent, since a reload or a server's restart makes the page anew. */
export interface Shelf<Kept extends object> {
  readonly key: string;
  readonly blank: Kept;
  isBlank(kept: Kept): boolean;
}

export function putOn<Kept extends object>(shelf: Shelf<Kept>, kept: Kept): void {
  try {
    if (shelf.isBlank(kept)) sessionStorage.removeItem(shelf.key);
    else sessionStorage.setItem(shelf.key, JSON.stringify(kept));
  } catch {
    // Where storage is blocked, a draft still outlasts a lost connection.
  }
}

export function keptOn<Kept extends object>({ key, blank }: Shelf<Kept>): Kept {
  try {
    return { ...blank, ...(JSON.parse(sessionStorage.getItem(key) ?? '{}') as Partial<Kept>) };
  } catch {
    return blank;
  }
}
