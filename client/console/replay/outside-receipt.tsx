// The receipt of a program or a module in a teammate's seat.
import type { Backstage } from '../../../server/console/replay-protocol.ts';
import { Badge, formatNumber } from '../kit/index.ts';
import { Facts } from './facts.tsx';

type Receipt = NonNullable<Backstage['metrics']['seats'][number]['outside']>;
type Failure = NonNullable<Receipt['failure']>;

export function answerWords({ onTime, late, invalid }: Receipt): string {
  return `Answers: ${formatNumber(onTime)} on time, ${formatNumber(late)} late, ${formatNumber(invalid)} invalid.`;
}

export function failureWords({ t, cause }: Failure): string {
  return cause ? `It failed at tick ${t}: ${cause}` : `It failed at tick ${t}.`;
}

export function OutsideBadge({ receipt: { flagged, failure } }: { readonly receipt: Receipt }) {
  return (
    <Badge tone={flagged ? 'warn' : 'good'} icon={flagged ? 'warning' : 'check'}>
      {failure ? 'Teammate failed' : flagged ? 'Teammate missed many ticks' : 'Delivered'}
    </Badge>
  );
}

function FailureText({ failure }: { readonly failure: Failure }) {
  return (
    <>
      <p>{failureWords(failure)}</p>
      {failure.stderr && <pre class="outside-stderr">{failure.stderr}</pre>}
    </>
  );
}

interface FiguresProps {
  readonly name: string;
  readonly player: string;
  readonly receipt: Receipt;
}

export function OutsideFigures({ name, player, receipt }: FiguresProps) {
  const { onTime, late, invalid, failure } = receipt;
  return (
    <>
      <div class="k-row">
        <h3>Receipt of {name}</h3>
        <span class="k-soft">{player}</span>
        <OutsideBadge receipt={receipt} />
      </div>
      <Facts of={{ 'Answers on time': onTime, Late: late, Invalid: invalid }} />
      {failure && <FailureText failure={failure} />}
    </>
  );
}

interface PaneProps {
  readonly t: number;
  readonly macro: string | undefined;
  readonly receipt: Receipt;
  readonly onSeek: (tick: number) => void;
}

export function OutsidePane({ t, macro, receipt, onSeek }: PaneProps) {
  const { failure } = receipt;
  return (
    // biome-ignore lint/a11y/noNoninteractiveTabindex: long texts scroll, and keys must reach them
    <div class="mind-pane outside-pane" tabIndex={0}>
      <section class="mind-now" aria-label="Macro">
        <h3>Doing</h3>
        <b>{failure && t >= failure.t ? 'nothing: it has failed' : macro || 'no macro'}</b>
      </section>
      <section class="mind-part" aria-label="The whole game">
        <header>
          <h3>The whole game</h3>
        </header>
        <p>{answerWords(receipt)}</p>
      </section>
      {failure && (
        <section class="mind-part" aria-label="Failure">
          <header>
            <h3>Failure</h3>
            <button type="button" onClick={() => onSeek(failure.t)}>
              go to it
            </button>
          </header>
          <FailureText failure={failure} />
        </section>
      )}
    </div>
  );
}
