import type { AttemptLine, Person } from '../../../server/console/watch-protocol.ts';
import { Badge, formatCount, formatDuration, formatName, formatNumber, Icon, Link, PAGES } from '../kit/index.ts';
import { answerWords, failureWords, OutsideBadge } from '../replay/outside-receipt.tsx';
import { Retry } from './person-actions.tsx';
import { spendWords } from './words.ts';

interface AttemptProps {
  readonly person: Person;
  readonly attempt: AttemptLine;
  readonly step: string;
}

export function Attempt({ person, attempt, step }: AttemptProps) {
  const { id, kind, ending, score, served, failures, supersededAt, counts, health, receipt, outside } = attempt;
  const isRunning = ending === null && !attempt.isSuspended;
  return (
    <div class={counts || !ending ? 'w-attempt' : 'w-attempt void'}>
      <div class="k-row">
        {score !== null && kind !== 'tutorial' && (
          <span>
            <strong>{formatCount(score, 'point')}</strong>, {formatNumber(served)} served,{' '}
            {formatCount(failures ?? 0, 'failure')}
          </span>
        )}
        {attempt.attempt > 1 && <Badge>Attempt {attempt.attempt}</Badge>}
        {isRunning && <Badge tone="info">Running</Badge>}
        {attempt.isSuspended && <Badge tone="warn">Suspended until they return</Badge>}
        {ending === 'finished' && kind === 'tutorial' && <span>Finished</span>}
        {ending && ending !== 'finished' && <Badge tone="warn">{formatName(ending)}</Badge>}
        {ending && !counts && <Badge icon="ban">{supersededAt ? 'Superseded' : 'Does not count'}</Badge>}
        {receipt && receipt.flagged > 0 && (
          <Badge tone="bad" icon="warning">
            Too few valid replies
          </Badge>
        )}
        {outside?.flagged && <OutsideBadge receipt={outside} />}
        <span class="w-total k-row">
          <Link href={PAGES.game(id)}>
            <Icon name={isRunning ? 'eye' : 'film'} /> {isRunning ? 'Spectate' : 'Replay'}
          </Link>
          {ending && !supersededAt && <Retry {...{ person, attempt, step }} />}
        </span>
      </div>
      {health && <p class="k-soft k-small">{healthWords(health)}</p>}
      {receipt && <p class="k-soft k-small">{receiptWords(receipt)}</p>}
      {outside && (
        <p class="k-soft k-small">
          {outside.player}. {answerWords(outside)} {outside.failure && failureWords(outside.failure)}
        </p>
      )}
    </div>
  );
}

function healthWords(health: NonNullable<AttemptLine['health']>): string {
  const { pausedMs, hiddenMs, disconnects, restarts, roundTripMs, latenessMs } = health;
  const parts = [
    pausedMs > 0 ? `Paused ${formatDuration(pausedMs)}` : 'No pause',
    hiddenMs > 0 && `tab hidden ${formatDuration(hiddenMs)}`,
    disconnects > 0 && formatCount(disconnects, 'disconnect'),
    restarts && formatCount(restarts, 'server restart'),
    roundTripMs && `round trip ${formatDuration(roundTripMs.p50)} (p95 ${formatDuration(roundTripMs.p95)})`,
    latenessMs && `tick lateness p99 ${formatDuration(latenessMs.p99)}`,
  ];
  return `${parts.filter(Boolean).join(', ')}.`;
}

function receiptWords(receipt: NonNullable<AttemptLine['receipt']>): string {
  const isBuiltIn = (receipt.base ?? receipt.mind) === 'builtin';
  const calls = Object.entries(receipt.modules).map(([module, { calls, failed, meanLatencyMs }]) => {
    const latency = meanLatencyMs === null ? '' : ` at ${formatDuration(meanLatencyMs)}`;
    return `${formatName(module).toLowerCase()} ${calls - failed} of ${calls}${latency}`;
  });
  const mind = isBuiltIn ? 'Built-in mind' : receipt.models.join(', ') || 'Model';
  const cost = isBuiltIn ? '' : ` Cost: ${spendWords(receipt.spend).toLowerCase()}.`;
  const own = receipt.base ? `${receipt.mind}, over: ` : '';
  return `${own}${mind}. ${calls.length > 0 ? `Valid replies: ${calls.join(', ')}.` : 'No call came to an end.'}${cost}`;
}
