import { useEffect } from 'preact/hooks';
import { Signal, useSignal } from '../kit/signal.ts';
import { Notebook, type Pages } from './notebook.ts';

const NO_PAGES = new Signal<Pages>({ byTurn: null });

/** They outlive their pages, so saving goes on wherever in the console one goes next. */
const notebooks = new Map<string, Notebook>();

function saveAll(): void {
  for (const notebook of notebooks.values()) notebook.saveNow();
}

addEventListener('online', saveAll);
addEventListener('blur', saveAll);
addEventListener('beforeunload', (event) => {
  saveAll();
  if ([...notebooks.values()].some(({ hasUnsaved }) => hasUnsaved)) event.preventDefault();
});

/** A null id stands for a game that cannot be annotated. */
export function useNotebook(gameId: string | null): [Notebook | null, Pages] {
  const notebook = gameId === null ? null : (notebooks.get(gameId) ?? new Notebook(gameId));
  if (gameId !== null && notebook) notebooks.set(gameId, notebook);
  useEffect(() => {
    if (!notebook) return;
    const refresh = (): void => void notebook.refresh();
    refresh();
    addEventListener('focus', refresh);
    return () => {
      removeEventListener('focus', refresh);
      notebook.saveNow();
    };
  }, [notebook]);
  return [notebook, useSignal(notebook?.pages ?? NO_PAGES)];
}
