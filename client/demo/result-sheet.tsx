import type { GameResult } from '../../server/protocol.ts';
import { useDemoText } from '../text/demo-text.ts';

const MISSING = '–';

/** The paper's four metrics, and whether the teammate's mind really ran. */
export function ResultSheet({ result }: { readonly result: GameResult }) {
  const text = useDemoText().result;
  const { score, served, contributionRate: rate, failureCount, messageCount, calls, log } = result;
  const metrics = [
    [text.score, String(score).replace('-', '−'), text.served(served)],
    rate === null
      ? [text.contribution, MISSING, text.nothingServed]
      : [text.contribution, `${Math.round(100 * rate)}%`, text.contributionHint],
    [text.failures, failureCount, text.failureHint(result.missedOrders, result.wrongServes, result.fires)],
    [text.messages, messageCount ?? MISSING, messageCount === null ? text.couldNotSend : text.messagesHint],
  ];
  return (
    <div class="result-sheet">
      <dl>
        {metrics.map(([name, value, hint]) => (
          <div key={name}>
            <dt>{name}</dt>
            <dd class="result-value">{value}</dd>
            <dd class="hint">{hint}</dd>
          </div>
        ))}
      </dl>
      <p class={calls.flagged ? 'alarm' : 'hint'}>
        {text.calls(calls.valid, calls.due)} <b>{calls.flagged ? text.flagged : text.notFlagged}</b>
      </p>
      {log ? (
        <p class="hint">
          {text.replay} <code>npx mtom replay logs/{log}</code>
        </p>
      ) : (
        <p class="alarm">{text.notSaved}</p>
      )}
    </div>
  );
}
