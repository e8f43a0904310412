import type { GameResult } from '../../server/protocol.ts';
import { useDemoText } from '../text/demo-text.ts';

const MISSING = '–';

/** The paper's four metrics, and whether the teammate's mind really ran. */
export function ResultSheet({ result, hasMind }: { readonly result: GameResult; readonly hasMind: boolean }) {
  const text = useDemoText().result;
  const { score, served, contributionRate: rate, failureCount, messageCount, calls, answers, log } = result;
  const metrics = [
    [text.score, String(score).replace('-', '−'), text.served(served)],
    rate === null
      ? [text.contribution, MISSING, text.nothingServed]
      : [text.contribution, `${Math.round(100 * rate)}%`, text.contributionHint],
    [text.failures, failureCount, text.failureHint(result.missedOrders, result.wrongServes, result.fires)],
    [text.messages, messageCount ?? MISSING, messageCount === null ? text.couldNotSend : text.messagesHint],
  ];
  const flagged = answers ? text.playerFlagged : text.flagged;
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
      {(hasMind || answers) && (
        <p class={calls.flagged ? 'alarm' : 'hint'}>
          {answers ? text.answers(answers.onTime, answers.late, answers.invalid) : text.calls(calls.valid, calls.due)}{' '}
          <b>{calls.flagged ? flagged : text.notFlagged}</b>
        </p>
      )}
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
