import type { DemoInfo } from '../../server/protocol.ts';
import { Portrait } from '../panel/portrait.tsx';
import { type DemoText, useDemoText } from '../text/demo-text.ts';
import { TEAMMATE } from './cast.ts';

const MODEL_SETTINGS = 'OPENAI_API_KEY=…\nOPENAI_MODEL=…';

export function nameOfMind({ kind, model }: DemoInfo['mind'], { source }: DemoText): string {
  if (kind === 'builtin') return source.builtin;
  return kind === 'llm' ? source.model(model ?? kind) : [kind, model && source.model(model)].filter(Boolean).join('. ');
}

/** Which mind plays, and how to put a model in its place. */
export function MindSource({ mind }: { readonly mind: DemoInfo['mind'] }) {
  const demoText = useDemoText();
  const text = demoText.source;
  const isBuiltin = mind.kind === 'builtin';
  return (
    <section class="card mind-source">
      <Portrait {...TEAMMATE} />
      <div>
        <h2>{nameOfMind(mind, demoText)}</h2>
        <p>{isBuiltin ? text.builtinHint : mind.kind === 'llm' ? text.modelHint : text.moduleHint}</p>
      </div>
      {isBuiltin && (
        <div class="mind-connect hint">
          <p>
            {text.connect} {text.local}
          </p>
          <pre>{MODEL_SETTINGS}</pre>
        </div>
      )}
      {mind.stopReason && (
        <p class="alarm" role="alert">
          <b>{text.stopped}</b> <samp>{mind.stopReason}</samp>
        </p>
      )}
    </section>
  );
}
