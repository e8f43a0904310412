import type { Directive } from '../../../env/directives.ts';
import type { Burger } from '../../../env/items.ts';
import type { ProcessState } from '../../../server/protocol.ts';
import { HAT_COLOURS } from '../../art/chefs.ts';
import { Picture } from '../../art/picture.tsx';
import type { Character } from '../../kitchen/view.ts';
import type { Staging } from '../../kitchen/view-of.ts';
import { Portrait } from '../portrait.tsx';
import { useNewestInView } from '../use-newest-in-view.ts';
import { likenessOf } from './referents.ts';
import '../messages.css';
import './exchange.css';

interface ExchangeProps {
  readonly process: ProcessState | undefined;
  readonly staging: Staging;
  readonly teammate: Character;
  /** The burger of each order that was pointed at, by its id. */
  readonly burgers?: ReadonlyMap<number, Burger> | undefined;
  /** Directions that the game has taken, and has yet to play. */
  readonly waiting?: readonly Directive[] | undefined;
  /** Shown until the first line. */
  readonly hint: string;
}

/** It has no tick yet, so it is numbered below any. */
function lineOf(directive: Directive, place: number): ProcessState['exchange'][number] {
  const { text = '', pointing = [] } = directive.kind === 'instruct' ? directive : {};
  return { t: -1 - place, from: 'person', isStop: directive.kind === 'stop', text, pointing };
}

/** The person's directions and the teammate's replies, with the newest in view. */
export function Exchange({ process, staging, teammate, burgers, waiting = [], hint }: ExchangeProps) {
  const { text } = staging;
  const lines = [...(process?.exchange ?? []), ...waiting.map(lineOf)];
  const keys = lines.map(({ t, from, text }) => `${t} ${from} ${text}`);
  const log = useNewestInView(keys.at(-1));
  return (
    // biome-ignore lint/a11y/noNoninteractiveTabindex: it scrolls, and the keyboard must reach it
    <div ref={log} class="message-log exchange" role="log" tabIndex={0} aria-label={text.directing.title}>
      {lines.length === 0 && <p class="hint">{hint}</p>}
      {lines.map((line, index) =>
        line.from === 'teammate' ? (
          <p key={keys[index]} class="message" data-topic={line.topic}>
            <Portrait {...teammate} />
            <span class="unseen">{teammate.name}: </span>
            <span class="message-words" style={{ '--hat': HAT_COLOURS[teammate.hat] }}>
              {line.text}
            </span>
          </p>
        ) : (
          <p key={keys[index]} class={line.isStop ? 'message own halt' : 'message own'} data-waiting={line.t < 0}>
            <span class="unseen">{text.you}: </span>
            <span class="message-words">
              {line.isStop ? text.directing.stopped : line.text}
              {line.pointing.map((referent, place) => {
                const { name, art } = likenessOf(referent, staging, burgers);
                return <Picture key={place} of={art} label={name} />;
              })}
            </span>
          </p>
        ),
      )}
    </div>
  );
}
