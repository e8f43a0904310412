import {
  type Annotation,
  CODE_NAMES,
  ENABLING_FACTORS,
  FACTOR_NAMES,
  TRIGGER_NAMES,
} from '../../../server/console/interview-protocol.ts';
import type { Notebook, Page } from './notebook.ts';

interface SaveProps {
  readonly notebook: Notebook;
  readonly pages: ReadonlyMap<number, Page>;
}

/** Of the whole game, since the turn that failed may no longer be on show. */
export function SaveState({ pages }: Pick<SaveProps, 'pages'>) {
  const states = [...pages.values()].map(({ state }) => state);
  const isStuck = states.includes('failed') || states.includes('conflict');
  const [look, words] = isStuck
    ? ['failed', 'Not saved']
    : states.includes('saving')
      ? ['saving', 'Saving…']
      : ['saved', states.length > 0 ? 'Saved' : ''];
  return (
    <b class={`save-state is-${look}`} role="status">
      {words}
    </b>
  );
}

export function SaveTrouble({ notebook, pages }: SaveProps) {
  const failed = [...pages].filter(([, { state }]) => state === 'failed');
  return (
    <>
      {failed.length > 0 && (
        <div class="alarm" role="alert">
          <b>Not saved: turn {failed.map(([turn]) => turn).join(', ')}.</b> {failed[0]?.[1].problem} Your changes are
          kept in this tab.
          <button type="button" class="interview-key" onClick={() => notebook.saveNow()}>
            Try again
          </button>
        </div>
      )}
      {[...pages].map(
        ([turn, { state, theirs }]) =>
          state === 'conflict' &&
          theirs && (
            <div key={turn} class="alarm" role="alert">
              <b>Turn {turn} was changed in another tab,</b> so yours is not saved. The other version:
              <textarea readOnly aria-label="The other version" value={inWords(theirs.annotation)} />
              <button type="button" class="interview-key" onClick={() => notebook.settle(turn, 'mine')}>
                Keep mine
              </button>
              <button type="button" class="interview-key" onClick={() => notebook.settle(turn, 'theirs')}>
                Take the other
              </button>
            </div>
          ),
      )}
    </>
  );
}

function inWords({ codes, triggers, factors, comment }: Annotation): string {
  const lines = [
    codes && `Codes: ${codes.map((code) => CODE_NAMES[code]).join(', ') || 'none'}`,
    triggers.length > 0 && `Triggers: ${triggers.map((trigger) => TRIGGER_NAMES[trigger]).join(', ')}`,
    ...ENABLING_FACTORS.map((factor) => factor in factors && `${FACTOR_NAMES[factor]}: ${factors[factor]}`),
    comment && `Comment: ${comment}`,
  ];
  return lines.filter(Boolean).join('\n') || 'Nothing recorded';
}
