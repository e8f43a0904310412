import type { ChatLine } from '../../server/protocol.ts';
import { HAT_COLOURS } from '../art/chefs.ts';
import { characterIn, type Staging, wordsOf } from '../kitchen/view-of.ts';
import { clockFace } from './clock-face.ts';
import { Portrait } from './portrait.tsx';
import { useNewestInView } from './use-newest-in-view.ts';

interface MessageLogProps {
  readonly chat: readonly ChatLine[];
  readonly staging: Staging;
  /** Shown until the first message. */
  readonly hint: string;
  /** Words the tick of a message. Without it, each is stamped with what the game's clock showed. */
  readonly stampOf?: (t: number) => string;
}

export function MessageLog({ chat, staging: { cast, rules, focus, text }, hint, stampOf }: MessageLogProps) {
  const newest = chat.at(-1);
  const log = useNewestInView(`${newest?.t} ${newest?.seat}`);
  return (
    <div ref={log} class="message-log" role="log" aria-label={text.chat.title}>
      {!newest && <p class="hint">{hint}</p>}
      {chat.map((line) => (
        <p key={`${line.t} ${line.seat}`} class={line.seat === focus ? 'message own' : 'message'}>
          <Portrait {...characterIn(cast, line.seat)} />
          <span class="unseen">{characterIn(cast, line.seat).name}: </span>
          <span class="message-words" style={{ '--hat': HAT_COLOURS[characterIn(cast, line.seat).hat] }}>
            {wordsOf(line, text)}
          </span>
          <time>{stampOf?.(line.t) ?? clockFace(rules.gameTicks - line.t, rules.tickMs)}</time>
        </p>
      ))}
    </div>
  );
}
