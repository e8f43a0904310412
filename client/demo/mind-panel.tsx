import type { DemoInfo, MindState } from '../../server/protocol.ts';
import { Portrait } from '../panel/portrait.tsx';
import { useDemoText } from '../text/demo-text.ts';
import { TEAMMATE } from './cast.ts';
import { nameOfMind } from './mind-source.tsx';

interface MindPanelProps {
  readonly mind: MindState | undefined;
  readonly source: DemoInfo['mind'];
  readonly hasTom: boolean;
}

/** A new text is a new element, which lights up as it arrives. */
function Insight({ words, otherwise }: { readonly words: string | undefined; readonly otherwise: string }) {
  return (
    <p key={words} class={words ? 'insight' : 'hint'}>
      {words || otherwise}
    </p>
  );
}

export function MindPanel({ mind, source, hasTom }: MindPanelProps) {
  const demoText = useDemoText();
  const text = demoText.mind;
  const tasks = mind?.tasks ?? [];
  return (
    <section class="card mind-panel" aria-label={text.title}>
      <header>
        <Portrait {...TEAMMATE} />
        <div>
          <h2>{text.title}</h2>
          <p class="hint">{nameOfMind(source, demoText)}</p>
        </div>
      </header>
      {mind?.trouble && (
        <p class="alarm" role="alert">
          <b>{text.trouble}</b> <samp>{mind.trouble}</samp>
        </p>
      )}
      <div class="mind-parts">
        <section class="mind-doing">
          <h3>{text.doing}</h3>
          <p>{mind?.macro || text.idle}</p>
        </section>
        <section class="mind-belief">
          <h3>{text.belief}</h3>
          <Insight words={mind?.belief} otherwise={hasTom ? text.beliefSoon : text.noBelief} />
        </section>
        <section class="mind-guideline">
          <h3>{text.guideline}</h3>
          <Insight words={mind?.guideline} otherwise={text.guidelineSoon} />
        </section>
        <section class="mind-tasks">
          <h3>{text.tasks}</h3>
          {mind?.thought && <Insight words={mind.thought} otherwise="" />}
          {tasks.length === 0 && <p class="hint">{text.noTasks}</p>}
          <ol>
            {tasks.map((task, index) => (
              <li key={`${index} ${task}`}>{task}</li>
            ))}
          </ol>
        </section>
      </div>
    </section>
  );
}
