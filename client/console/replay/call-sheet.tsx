import { useEffect, useState } from 'preact/hooks';
import type { Call, CallDetail } from '../../../server/console/replay-protocol.ts';
import { Button, CopyField, Dialog, formatDuration, formatNumber, Loading, NONE, Notice } from '../kit/index.ts';
import { Verdict } from './call-list.tsx';
import { Facts } from './facts.tsx';
import type { Film } from './film.ts';
import { elapsedAt, MODULE_NAMES, outcomeOf, outcomeTickOf, stateOf } from './words.ts';
import './sheets.css';

/** Fetches the bulky parts of a call, by its id. */
export type DetailSource = (call: number) => Promise<CallDetail>;

interface CallSheetProps {
  readonly film: Film;
  readonly call: Call;
  readonly detailOf: DetailSource;
  readonly onOpen: (call: Call) => void;
  readonly onSeek: (tick: number) => void;
  readonly onClose: () => void;
}

/** One call in full. What a model wrote only ever goes into text fields. */
export function CallSheet({ film, call, detailOf, onOpen, onSeek, onClose }: CallSheetProps) {
  const [loaded, setLoaded] = useState<{ id: number; detail?: CallDetail; problem?: string } | null>(null);
  const { id, module, askedTick, endedTick, verdict } = call;
  useEffect(() => {
    let isWanted = true;
    detailOf(id).then(
      (detail) => isWanted && setLoaded({ id, detail }),
      ({ message }: Error) => isWanted && setLoaded({ id, problem: message }),
    );
    return () => {
      isWanted = false;
    };
  }, [id, verdict]);
  const { detail, problem } = loaded?.id === id ? loaded : {};
  const state = stateOf(call, film);
  const calls = film.backstage?.calls.filter(({ seat }) => seat === call.seat) ?? [];
  const [earlier, later] = [-1, 1].map((step) => calls[calls.indexOf(call) + step]);
  const isBuiltin = film.backstage?.seats[call.seat - 1]?.mind?.kind === 'builtin';
  const show = (): void => {
    onSeek(Math.min(outcomeTickOf(call, film), film.lastTick));
    onClose();
  };
  return (
    <Dialog title={`${MODULE_NAMES[module]} call at ${elapsedAt(askedTick, film)}`} onClose={onClose}>
      <div class={isBuiltin ? 'call-sheet' : 'call-sheet wide'}>
        <div class="call-sheet-moves k-row">
          <Button small onClick={show}>
            Go to its tick
          </Button>
          <Button
            small
            icon="left"
            aria-label="Earlier call"
            disabled={!earlier}
            onClick={() => earlier && onOpen(earlier)}
          />
          <Button small icon="right" aria-label="Later call" disabled={!later} onClick={() => later && onOpen(later)} />
        </div>
        <Facts
          of={{
            Verdict: <Verdict state={state} />,
            Ticks: `${askedTick} to ${endedTick ?? NONE}`,
            ...(detail?.exchange && exchangeFacts(detail.exchange)),
          }}
        />
        {problem && <Notice tone="bad">{problem}</Notice>}
        {!detail && !problem && <Loading />}
        {detail?.reason && state !== 'dropped' && (
          <Notice tone="bad" title="Not used:">
            {detail.reason}
          </Notice>
        )}
        {(state === 'waiting' || state === 'dropped') && (
          <Notice tone="neutral">
            {outcomeOf(call, state)}.{' '}
            {!detail?.exchange && !isBuiltin && 'The log gets a prompt only with its outcome.'}
          </Notice>
        )}
        {isBuiltin && <Notice tone="neutral">The builtin mind asks no model, so there is no prompt or reply.</Notice>}
        {detail && <Texts key={id} detail={detail} />}
      </div>
    </Dialog>
  );
}

function exchangeFacts(exchange: NonNullable<CallDetail['exchange']>): Record<string, string> {
  const { latencyMs, inputTokens, outputTokens, costUsd, attempts, model } = exchange;
  return {
    Latency: formatDuration(latencyMs),
    'Tokens in': formatNumber(inputTokens),
    'Tokens out': formatNumber(outputTokens),
    Cost: costUsd === null ? NONE : `$${costUsd.toFixed(4)}`,
    Attempts: formatNumber(attempts),
    Model: model ?? NONE,
  };
}

function Texts({ detail: { exchange, result } }: { readonly detail: CallDetail }) {
  const json = (value: unknown): string | undefined => JSON.stringify(value, null, 2);
  return (
    <div class="call-texts">
      {exchange && (
        <div>
          {exchange.prompt.map(({ role, content }, index) => (
            <Text key={index} title={`Prompt: ${role}`} text={content} />
          ))}
        </div>
      )}
      <div>
        <Text title="Raw reply" text={exchange?.reply ?? undefined} />
        <Text title="Result" text={json(result)} />
        {exchange?.parameters && (
          <details>
            <summary>Request parameters</summary>
            <CopyField label="Request parameters" value={json(exchange.parameters) ?? ''} rows={5} />
          </details>
        )}
      </div>
    </div>
  );
}

function Text({ title, text }: { readonly title: string; readonly text: string | undefined }) {
  if (text === undefined) return null;
  return (
    <section class="call-text">
      <h3>{title}</h3>
      <CopyField label={title} value={text} rows={2} />
    </section>
  );
}
