import type { DemoChoice } from '../../server/protocol.ts';
import { useDemoText } from '../text/demo-text.ts';
import { OptionGroup } from './option-group.tsx';

const KINDS = ['opaque', 'transparent', 'aware'] as const;
const PACES = ['continue', 'slow', 'pause'] as const;

interface OpennessOptionsProps {
  readonly choice: DemoChoice;
  readonly onChoose: (choice: DemoChoice) => void;
}

/** Whether the teammate shows its process and takes directions, and how they are given. */
export function OpennessOptions({ choice, onChoose }: OpennessOptionsProps) {
  const text = useDemoText();
  const { openness = 'opaque', directing } = choice;
  const isDisabled = openness === 'opaque';
  return (
    <>
      <OptionGroup
        title={text.openness.title}
        options={KINDS.map((value) => ({ value, ...text.openness.kinds[value] }))}
        chosen={openness}
        onChoose={(chosen) => onChoose({ ...choice, openness: chosen })}
      />
      <div class="option-row">
        <OptionGroup
          title={text.whileTyping.title}
          options={PACES.map((value) => ({ value, name: text.whileTyping.paces[value] }))}
          chosen={directing?.whileTyping ?? 'slow'}
          isDisabled={isDisabled}
          onChoose={(whileTyping) => onChoose({ ...choice, directing: { ...directing, whileTyping } })}
        />
        <OptionGroup
          title={text.speech.title}
          options={[false, true].map((value) => ({ value, name: text.speech[value ? 'on' : 'off'] }))}
          chosen={directing?.speech ?? false}
          isDisabled={isDisabled}
          onChoose={(speech) => onChoose({ ...choice, directing: { ...directing, speech } })}
        />
      </div>
    </>
  );
}
