import type { ComponentChild } from 'preact';
import { useId } from 'preact/hooks';
import { useParticipantText } from '../../text/participant-text.ts';
import { holdsIdea, type Joint, toggled } from './ideas.ts';
import './text-box.css';

interface TextBoxProps {
  readonly label: string;
  /** Shown after the label. */
  readonly mark?: ComponentChild;
  readonly prompt?: string;
  readonly value: string;
  readonly limit: number;
  /** Without it, the box has one line. */
  readonly rows?: number;
  readonly ideas?: readonly string[];
  readonly joint?: Joint;
  readonly isInvalid?: boolean;
  readonly onChange: (value: string) => void;
}

/** A labelled box that shows its limit, with ideas that a click puts in or takes out. */
export function TextBox(props: TextBoxProps) {
  const { label, mark, prompt, value, limit, rows, ideas = [], joint = null, isInvalid = false, onChange } = props;
  const { builder, form } = useParticipantText();
  const id = useId();
  const box = {
    id,
    value,
    maxLength: limit,
    autocomplete: 'off',
    'aria-invalid': isInvalid,
    'aria-describedby': `${id}-prompt ${id}-count`,
    onInput: (event: { currentTarget: { value: string } }) => onChange(event.currentTarget.value),
  };
  return (
    <div class="text-box">
      <label for={id}>
        {label} {mark}
      </label>
      <small class={value.length < limit ? 'count' : 'count full'} aria-hidden="true">
        {value.length}/{limit}
      </small>
      <span id={`${id}-count`} hidden>
        {form.characters(value.length, limit)}
      </span>
      <small id={`${id}-prompt`} class="prompt" hidden={!prompt}>
        {prompt}
      </small>
      {rows ? <textarea rows={rows} {...box} /> : <input type="text" {...box} />}
      {ideas.length > 0 && (
        <fieldset class="ideas" aria-label={builder.ideas(label)}>
          {ideas.map((idea) => {
            const after = toggled(value, idea, joint);
            const fits = after.length <= limit;
            return (
              <button
                key={idea}
                type="button"
                aria-pressed={holdsIdea(value, idea)}
                disabled={!fits}
                onClick={() => onChange(after)}
              >
                {idea}
              </button>
            );
          })}
        </fieldset>
      )}
    </div>
  );
}
