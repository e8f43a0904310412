import type { RefObject } from 'preact';
import { useLayoutEffect, useRef } from 'preact/hooks';

/** Scrolls a list to its end whenever `newest` changes, unless the list matches `isBeingRead`, a selector. */
export function useNewestInView(newest: unknown, isBeingRead = ':not(*)'): RefObject<HTMLDivElement | null> {
  const list = useRef<HTMLDivElement>(null);
  useLayoutEffect(() => {
    if (!list.current?.matches(isBeingRead)) list.current?.scrollTo({ top: list.current.scrollHeight });
  }, [newest]);
  return list;
}
