import { Picture } from '../../art/picture.tsx';
import { ICONS } from '../../art/teamwork.ts';
import type { Staging } from '../../kitchen/view-of.ts';
import { identityOf } from '../../play/draft.ts';
import { likenessOf } from './referents.ts';
import type { Desk } from './use-desk.ts';

/** What "this" will mean, numbered like the marks in the kitchen. A click takes one back. */
export function Chips({ desk, staging }: { readonly desk: Desk; readonly staging: Staging }) {
  const { pointing } = staging.text.directing;
  return (
    <>
      {desk.draft.pointing.map((referent, index) => {
        const { name, art } = likenessOf(referent, staging, desk.burgers);
        return (
          <button
            key={identityOf(referent)}
            type="button"
            class="chip"
            title={name}
            aria-label={pointing.remove(name)}
            onClick={() => desk.point(referent)}
          >
            <b data-number={index + 1} />
            <Picture of={art} />
            <span>{name}</span>
            <Picture of={ICONS.cross} class="chip-cross" />
          </button>
        );
      })}
    </>
  );
}
