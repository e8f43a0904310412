import type { ComponentChildren } from 'preact';
import type { Burger } from '../../env/items.ts';
import type { Rules } from '../../env/rules.ts';
import { BURGER_ART, PART_ART, partsShownFor } from '../art/items.ts';
import { Picture } from '../art/picture.tsx';
import { useGameText } from '../text/game-text.ts';
import { secondsIn } from './clock-face.ts';

const URGENT_SECONDS = 12;
/** An order with longer to go, such as the tutorial's, shows no countdown. */
const MAX_SECONDS = 999;

interface OrderTicketProps {
  readonly type: Burger;
  readonly rules: Rules;
  /** In ticks. Without it, the ticket is an entry on the menu and has no countdown. */
  readonly left?: number;
  /** Its place among the open orders, from 0. */
  readonly place?: number;
  /** Laid over the ticket. */
  readonly children?: ComponentChildren;
}

export function OrderTicket({ type, rules, left, place = 0, children }: OrderTicketProps) {
  const text = useGameText();
  const secondsLeft = secondsIn(left ?? Number.POSITIVE_INFINITY, rules.tickMs);
  const seconds = secondsLeft > MAX_SECONDS ? null : secondsLeft;
  const share = (left ?? 0) / rules.orderTicks[type];
  const urgency = seconds !== null && seconds <= URGENT_SECONDS ? 'urgent' : share < 0.5 ? 'ageing' : 'fresh';
  return (
    <li class={`ticket ${urgency}`} style={{ '--place': place }}>
      <b class="ticket-name">{text.burgers[type]}</b>
      <Picture of={BURGER_ART[type]} class="ticket-burger" />
      <span class="ticket-parts">
        {partsShownFor(type).map((part) => (
          <Picture key={part} of={PART_ART[part]} frame={[-30, -28, 60, 56]} label={text.parts[part]} />
        ))}
      </span>
      <span class="ticket-figures">
        <b class="ticket-points">+{rules.rewards[type]}</b>
        {seconds !== null && <b class="ticket-seconds">{text.seconds(seconds)}</b>}
      </span>
      {seconds !== null && (
        <span class="ticket-bar">
          <span style={{ scale: `${share} 1` }} />
        </span>
      )}
      {children}
    </li>
  );
}
