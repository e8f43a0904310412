import { useParticipantText } from '../../text/participant-text.ts';
import type { Visit } from '../visit/visit.ts';
import { Mark } from './mark.tsx';

/** Whether the server has all that was entered. `saved` is null while nothing has been. */
export function SaveState({ visit, saved }: { readonly visit: Visit; readonly saved: string | null }) {
  const { saving } = useParticipantText().form;
  const isSaving = visit.state.unsent.length > 0;
  return (
    <p class="save-state">
      {isSaving && saving}
      {!isSaving && saved !== null && (
        <>
          <Mark isGood /> {saved}
        </>
      )}
    </p>
  );
}
