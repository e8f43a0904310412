import type { DemoInfo, MindState } from '../../server/protocol.ts';
import { Portrait } from '../panel/portrait.tsx';
import { useDemoText } from '../text/demo-text.ts';
import { TEAMMATE } from './cast.ts';

interface Mindless {
  readonly name: string;
  readonly kind: 'program' | 'module' | 'bot';
}

/** The server's teammate, if it has no mind of ours to show. */
export function mindlessIn({ teammate }: DemoInfo): Mindless | null {
  if (!teammate || teammate.kind === 'tom' || teammate.kind === 'no-tom') return null;
  return { name: teammate.name, kind: teammate.kind };
}

export function TeammateCard({ teammate }: { readonly teammate: Mindless }) {
  return (
    <section class="card mind-source">
      <Portrait {...TEAMMATE} />
      <div>
        <h2 class="teammate-name">{teammate.name}</h2>
        <p>{useDemoText().teammate.kinds[teammate.kind]}</p>
      </div>
    </section>
  );
}

export function TeammatePanel({
  teammate,
  mind,
}: {
  readonly teammate: Mindless;
  readonly mind: MindState | undefined;
}) {
  const { teammate: text, mind: mindText } = useDemoText();
  return (
    <section class="card mind-panel teammate-panel" aria-label={text.title}>
      <header>
        <Portrait {...TEAMMATE} />
        <div>
          <h2>{text.title}</h2>
          <p class="hint teammate-name">{teammate.name}</p>
        </div>
      </header>
      {mind?.trouble ? (
        <p class="alarm" role="alert">
          <b>{text.failed}</b> <samp>{mind.trouble}</samp> {text.seeServer}
        </p>
      ) : (
        <div class="mind-parts">
          <section class="mind-doing">
            <h3>{mindText.doing}</h3>
            <p>{mind?.macro || text.noMacro}</p>
          </section>
        </div>
      )}
    </section>
  );
}
