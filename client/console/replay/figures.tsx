import { useState } from 'preact/hooks';
import type { Backstage, Module } from '../../../server/console/replay-protocol.ts';
import { characterIn } from '../../kitchen/view-of.ts';
import {
  Badge,
  Button,
  Dialog,
  formatCount,
  formatDuration,
  formatNumber,
  formatPercent,
  NONE,
  Table,
} from '../kit/index.ts';
import { Facts } from './facts.tsx';
import type { Film } from './film.ts';
import { OutsideBadge, OutsideFigures } from './outside-receipt.tsx';
import { MODULE_NAMES } from './words.ts';
import './sheets.css';

type Receipt = NonNullable<Backstage['metrics']['seats'][number]['receipt']>;

const COUNTS = {
  Due: 'due',
  Sent: 'sent',
  Answered: 'answered',
  Valid: 'valid',
  Applied: 'applied',
  Failed: 'failed',
} as const;

/** Warns of a teammate that did not play, or whose mind did not run, as it should. */
export function ReceiptBadge({ film }: { readonly film: Film }) {
  const outside = film.backstage?.metrics.seats.find((seat) => seat.outside?.flagged)?.outside;
  if (outside && (film.ending || outside.failure)) return <OutsideBadge receipt={outside} />;
  const isFlagged = film.ending && film.backstage?.metrics.seats.some(({ receipt }) => receipt?.flagged);
  return isFlagged ? (
    <Badge tone="warn" icon="warning">
      Too few valid calls
    </Badge>
  ) : null;
}

/** A button that opens the game's metrics, health and receipts. */
export function Figures({ film }: { readonly film: Film }) {
  const [isOpen, setOpen] = useState(false);
  const { backstage } = film;
  if (!backstage) return null;
  const { metrics, health, layout, seed, communication, checksumsVerified } = backstage;
  const timing = (of: NonNullable<typeof health>['latenessMs']): string =>
    of ? `${formatNumber(of.p50)} / ${formatNumber(of.p95)} / ${formatNumber(of.max)} ms` : NONE;
  return (
    <>
      <Button small icon="list" onClick={() => setOpen(true)}>
        Figures
      </Button>
      {isOpen && (
        <Dialog title={film.ending ? 'Figures' : 'Figures so far'} onClose={() => setOpen(false)}>
          <div class="replay-figures k-stack">
            <p class="k-soft">
              {formatCount(metrics.ticks, 'tick')} on {layout}, seed {seed}, communication {communication}.{' '}
              {formatCount(checksumsVerified, 'checksum')} verified.
            </p>
            <h3>Metrics</h3>
            <Facts
              of={{
                Score: formatNumber(metrics.score),
                Served: metrics.served,
                Missed: metrics.missedOrders,
                'Wrong serves': metrics.wrongServes,
                Fires: metrics.fires,
                'Contribution rate': formatNumber(metrics.contributionRate, 2),
                Messages: formatNumber(metrics.messageCount),
                'Person idle': formatPercent(metrics.fluency?.humanIdle),
                'Agent idle': formatPercent(metrics.fluency?.agentIdle),
                'Say-do': formatPercent(metrics.sayDo.share),
              }}
            />
            <h3>Health</h3>
            {health ? (
              <Facts
                of={{
                  Paused: formatDuration(health.pausedMs),
                  'Tab hidden': formatDuration(health.hiddenMs),
                  Disconnects: health.disconnects,
                  ...(health.restarts && { 'Server restarts': health.restarts }),
                  'Round trip (median / p95 / max)': timing(health.roundTripMs),
                  'Tick lateness (median / p95 / max)': timing(health.latenessMs),
                }}
              />
            ) : (
              <p class="k-soft">This log has no timings. Only live games record them.</p>
            )}
            {metrics.seats.map(
              ({ receipt }, index) =>
                receipt && <ReceiptTable key={index} name={characterIn(film.cast, index + 1).name} receipt={receipt} />,
            )}
            {metrics.seats.map(
              ({ player, outside }, index) =>
                outside && (
                  <OutsideFigures
                    key={index}
                    name={characterIn(film.cast, index + 1).name}
                    player={player}
                    receipt={outside}
                  />
                ),
            )}
          </div>
        </Dialog>
      )}
    </>
  );
}

function ReceiptTable({ name, receipt }: { readonly name: string; readonly receipt: Receipt }) {
  const { mind, models, modules, freshBeliefShare, flagged } = receipt;
  type Row = readonly [string, NonNullable<Receipt['modules'][Module]>];
  const figure = (header: string, cell: (counts: Row[1]) => string | number) => ({
    header,
    numeric: true,
    cell: ([, counts]: Row) => cell(counts),
  });
  return (
    <>
      <div class="k-row">
        <h3>Receipt of {name}</h3>
        <span class="k-soft">
          {[`${mind} mind`, ...models].join(', ')}
          {freshBeliefShare !== null && `, with a fresh belief on ${formatPercent(freshBeliefShare)} of ticks`}
        </span>
        <Badge tone={flagged ? 'warn' : 'good'} icon={flagged ? 'warning' : 'check'}>
          {flagged ? 'Too few valid calls' : 'Delivered'}
        </Badge>
      </div>
      <Table<Row>
        label={`Receipt of ${name}`}
        rows={Object.entries(modules)}
        rowKey={([module]) => module}
        columns={[
          { header: 'Module', cell: ([module]) => MODULE_NAMES[module as Module] },
          ...Object.entries(COUNTS).map(([header, key]) => figure(header, (counts) => counts[key])),
          figure('Mean latency', ({ meanLatencyMs }) => formatDuration(meanLatencyMs)),
          figure('Tokens in', ({ inputTokens }) => formatNumber(inputTokens)),
          figure('Tokens out', ({ outputTokens }) => formatNumber(outputTokens)),
        ]}
      />
    </>
  );
}
