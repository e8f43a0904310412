import type { ComponentChildren } from 'preact';
import type { Rules } from '../../env/rules.ts';
import type { RoomState } from '../../server/protocol.ts';
import { useGameText } from '../text/game-text.ts';
import { clockFace, secondsIn } from './clock-face.ts';
import { OrderTicket } from './order-ticket.tsx';

const LAST_SECONDS = 15;
/** Until the server has sent a state. */
export const NO_STATE = { t: 0, score: 0, orders: [] };

interface ScoreboardProps {
  readonly state: Pick<RoomState, 't' | 'score' | 'orders'>;
  readonly rules: Rules;
  /** What to lay over an order's ticket. */
  readonly overlay?: ((order: number) => ComponentChildren) | undefined;
}

/** The orders, the score and the time left. */
export function Scoreboard({ state: { t, score, orders }, rules, overlay }: ScoreboardProps) {
  const text = useGameText();
  const ticksLeft = rules.gameTicks - t;
  return (
    <div class="scoreboard">
      <ol class="tickets" aria-label={text.orders} style={{ '--places': rules.maxOrders }}>
        {orders.map(({ id, type, left }, place) => (
          <OrderTicket key={id} type={type} left={left} place={place} rules={rules}>
            {overlay?.(id)}
          </OrderTicket>
        ))}
      </ol>
      <dl class="tally card">
        <dt>{text.score}</dt>
        <dd class="tally-score">
          <span key={score}>{String(score).replace('-', '−')}</span>
        </dd>
        <dt>{text.timeLeft}</dt>
        <dd class={secondsIn(ticksLeft, rules.tickMs) <= LAST_SECONDS ? 'tally-time urgent' : 'tally-time'}>
          {clockFace(ticksLeft, rules.tickMs)}
        </dd>
      </dl>
    </div>
  );
}
