/** What seat 2 undid of seat 1's work, judged from the log and with none of the teammate's own bookkeeping. */
export function undoings(game) {
  const macros = game.notes('macro').filter(({ seat }) => seat === 2);
  const handled = new Set();
  /** By item: the person's last deed with it, and where they took it from if they have only moved it. */
  const [last, origins] = [new Map(), new Map()];
  const found = [];
  for (const deed of game.events().filter(({ seat }) => seat)) {
    const thing = deed.plate ?? deed.item ?? deed.food;
    const things = deed.foods ?? (thing ? [thing, ...(thing.contents ?? [])] : []);
    const isOnlyMoved = deed.type === 'pickedUp' || deed.type === 'putDown';
    if (!isOnlyMoved) for (const { id } of things) origins.delete(id);
    if (deed.seat === 1) {
      for (const { id } of things) handled.add(id);
      if (deed.type === 'pickedUp') origins.set(thing.id, deed.cell);
      last.set(thing?.id, deed);
      continue;
    }
    const theirs = last.get(thing?.id);
    // What they did on this very tick could not be seen yet, and burnt beef is of use to nobody.
    if (theirs?.t === deed.t || things.some(({ stage }) => stage === 'burnt')) continue;
    if (!things.some(({ id }) => handled.has(id))) continue;
    const isClearing = macros.findLast(({ t }) => t <= deed.t)?.macro?.macro === 'clearCounter';
    const how =
      (deed.type === 'discarded' && 'binned') ||
      (deed.type === 'pickedUp' && isClearing && 'cleared away') ||
      (deed.type === 'putDown' && origins.get(thing.id) === deed.cell && 'moved back') ||
      (deed.type === 'chopped' && theirs?.type === 'chopped' && theirs.t === deed.t - 1 && 'broke in');
    if (how) found.push({ how, t: deed.t, thing: things[0] });
  }
  return found;
}
