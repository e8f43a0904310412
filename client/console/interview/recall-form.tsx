import {
  type Annotation,
  ENABLING_FACTORS,
  type EnablingFactor,
  FACTOR_NAMES,
  MAX_COMMENT_CHARACTERS,
  MAX_FACTOR_CHARACTERS,
  TRIGGER_NAMES,
  TRIGGERS,
} from '../../../server/console/interview-protocol.ts';
import { formatNumber } from '../kit/index.ts';

/** From this share of a text's limit on, its length is shown. */
const NEARLY_FULL = 0.9;

interface RecallFormProps {
  readonly annotation: Annotation;
  readonly onChange: (change: Partial<Annotation>) => void;
}

/** What the participant recalls of a turn. */
export function RecallForm({ annotation: { triggers, factors, comment }, onChange }: RecallFormProps) {
  function setFactor(factor: EnablingFactor, said: string | undefined): void {
    const all = { ...factors, [factor]: said };
    const kept = ENABLING_FACTORS.filter((one) => all[one] !== undefined).map((one) => [one, all[one]]);
    onChange({ factors: Object.fromEntries(kept) });
  }
  return (
    <>
      <fieldset class="interview-triggers">
        <legend>Triggers</legend>
        {TRIGGERS.map((trigger) => (
          <label key={trigger}>
            <input
              type="checkbox"
              checked={triggers.includes(trigger)}
              onChange={() =>
                onChange({ triggers: TRIGGERS.filter((some) => triggers.includes(some) !== (some === trigger)) })
              }
            />
            {TRIGGER_NAMES[trigger]}
          </label>
        ))}
      </fieldset>
      <fieldset class="interview-factors">
        <legend>Enabling factors</legend>
        {ENABLING_FACTORS.map((factor) => (
          <div key={factor}>
            <label title={factors[factor] ? 'Delete what was said to untick it.' : undefined}>
              {/* One slip of the mouse must not take a participant's words with it. */}
              <input
                type="checkbox"
                checked={factors[factor] !== undefined}
                aria-disabled={Boolean(factors[factor])}
                onClick={(event) => factors[factor] && event.preventDefault()}
                onChange={({ currentTarget }) => setFactor(factor, currentTarget.checked ? '' : undefined)}
              />
              {FACTOR_NAMES[factor]}
            </label>
            <Words
              label={`${FACTOR_NAMES[factor]}: what was said`}
              hint="What was said"
              text={factors[factor] ?? ''}
              limit={MAX_FACTOR_CHARACTERS}
              onChange={(said) => setFactor(factor, said)}
            />
          </div>
        ))}
      </fieldset>
      <div>
        <h3>Comment</h3>
        <Words
          label="Comment"
          hint="Anything else about this turn"
          text={comment}
          limit={MAX_COMMENT_CHARACTERS}
          onChange={(text) => onChange({ comment: text })}
        />
      </div>
    </>
  );
}

interface WordsProps {
  readonly label: string;
  readonly hint: string;
  readonly text: string;
  readonly limit: number;
  readonly onChange: (text: string) => void;
}

function Words({ label, hint, text, limit, onChange }: WordsProps) {
  return (
    <>
      <textarea
        aria-label={label}
        placeholder={hint}
        rows={1}
        maxLength={limit}
        value={text}
        onInput={({ currentTarget }) => onChange(currentTarget.value)}
        onKeyDown={({ key, isComposing, currentTarget }) => {
          // So that the player's keys work again.
          if (key === 'Escape' && !isComposing) currentTarget.closest<HTMLElement>('.theatre')?.focus();
        }}
      />
      {text.length >= NEARLY_FULL * limit && (
        <small class="theatre-hint" role="status">
          {formatNumber(text.length)} of {formatNumber(limit)} characters
        </small>
      )}
    </>
  );
}
