import type { ComponentChildren } from 'preact';

interface Option<Value> {
  readonly value: Value;
  readonly name: string;
  readonly hint?: string;
  readonly picture?: ComponentChildren;
}

interface OptionGroupProps<Value> {
  readonly title: string;
  readonly options: readonly Option<Value>[];
  readonly chosen: Value;
  readonly isDisabled?: boolean;
  readonly onChoose: (value: Value) => void;
}

/** Radio buttons that look like cards. */
export function OptionGroup<Value>({ title, options, chosen, isDisabled = false, onChoose }: OptionGroupProps<Value>) {
  return (
    <fieldset class="option-group" disabled={isDisabled}>
      <legend>{title}</legend>
      {options.map(({ value, name, hint, picture }) => (
        <label key={name}>
          {picture}
          <span class="option-name">
            <input type="radio" name={title} checked={value === chosen} onChange={() => onChoose(value)} />
            {name}
          </span>
          {hint && <span class="hint">{hint}</span>}
        </label>
      ))}
    </fieldset>
  );
}
