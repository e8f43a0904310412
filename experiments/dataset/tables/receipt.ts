// The teammate's receipt: whether its mind, or the researcher's own player, really ran.
import { MODULES, type Module } from '../../../agent/mind/mind.ts';
import type { ModuleReceipt } from '../../../agent/mind/receipt.ts';
import type { OutsideReceipt } from '../../../agent/outside/outside-receipt.ts';
import { publishedName } from '../../design/published-name.ts';
import { isFlagged, type SeatMetrics } from '../../metrics/metrics.ts';
import { pooledReceipt } from '../../metrics/pooled-receipt.ts';
import {
  BOOLEAN,
  type Column,
  camelCase,
  column,
  DOLLARS,
  INTEGER,
  type Kind,
  listed,
  MILLISECONDS,
  SHARE,
  TEXT,
  TICKS,
  TOKENS,
  type Value,
} from '../columns.ts';
import type { OfGame } from './keys.ts';

type Receipt = NonNullable<SeatMetrics['receipt']>;

const agentsIn = ({ metrics }: OfGame['game']): readonly SeatMetrics[] => metrics?.seats.slice(1) ?? [];

function receipt(name: string, kind: Kind, description: string, value: (receipt: Receipt) => Value): Column<OfGame> {
  return column(name, kind, description, ({ game }) => {
    const signed = pooledReceipt(agentsIn(game).flatMap((seat) => seat.receipt ?? []));
    return signed && value(signed);
  });
}

function outside(name: string, kind: Kind, words: string, value: (receipt: OutsideReceipt) => Value): Column<OfGame> {
  const description = `${words} Empty unless the teammate was the researcher's own program or module.`;
  return column(name, kind, description, ({ game }) => {
    const [only, ...others] = agentsIn(game);
    return only?.outside && others.length === 0 ? value(only.outside) : null;
  });
}

const FIGURES: Readonly<Record<keyof ModuleReceipt, readonly [Kind, string]>> = {
  due: [INTEGER, 'calls that fell due'],
  sent: [INTEGER, 'calls that were sent'],
  answered: [INTEGER, 'calls that got a reply in time'],
  valid: [INTEGER, 'replies that could be used'],
  applied: [INTEGER, 'valid replies, less announcements that were withheld'],
  failed: [INTEGER, 'calls with an invalid reply or none'],
  dropped: [INTEGER, 'calls that were still open when the game ended or its server stopped'],
  meanLatencyMs: [MILLISECONDS, "the mean of the language model's latencies"],
  maxLatencyMs: [MILLISECONDS, "the longest of the language model's latencies"],
  inputTokens: [TOKENS, 'tokens in the prompts'],
  outputTokens: [TOKENS, 'tokens in the replies'],
  costUsd: [DOLLARS, 'the cost of the calls'],
};

export const RECEIPT_COLUMNS: readonly Column<OfGame>[] = [
  receipt(
    'mind',
    TEXT,
    "The teammate's mind: llm (a language model), builtin (rules) or the path of the researcher's own module. Empty if it had none.",
    ({ mind }) => publishedName(mind),
  ),
  receipt(
    'mindBase',
    TEXT,
    'For a mind module, the mind that did the rest of the thinking: llm or builtin.',
    ({ base }) => base,
  ),
  receipt('models', TEXT, 'The model ids that the provider returned, joined by |.', ({ models }) => listed(models)),
  column(
    'receiptFlagged',
    BOOLEAN,
    "Whether the treatment was not delivered: too few of the mind's calls were validly answered, or the researcher's own player failed or missed too many ticks.",
    ({ game }) => {
      const signed = agentsIn(game).filter((seat) => seat.receipt || seat.outside);
      return signed.length > 0 ? signed.some(isFlagged) : null;
    },
  ),
  outside('answersOnTime', TICKS, 'Ticks with a valid answer in time.', ({ onTime }) => onTime),
  outside('answersLate', TICKS, 'Ticks on which it stayed because its answer came late.', ({ late }) => late),
  outside(
    'answersInvalid',
    TICKS,
    'Ticks on which it stayed because its answer was invalid.',
    ({ invalid }) => invalid,
  ),
  outside(
    'agentFailedAt',
    TICKS,
    'If it failed, the ticks played by then. It stayed from there on.',
    ({ failure }) => failure?.t,
  ),
  receipt(
    'freshBeliefShare',
    SHARE,
    'Ticks on which the teammate had a belief under two intervals old. Empty with theory of mind off.',
    ({ freshBeliefShare }) => freshBeliefShare,
  ),
  ...moduleColumns(MODULES),
];

/** Those of an on-demand module are only in the export of a study that asks it. */
export function moduleColumns(called: readonly Module[]): Column<OfGame>[] {
  return called.flatMap((module) =>
    (Object.keys(FIGURES) as (keyof ModuleReceipt)[]).map((figure) => {
      const [kind, words] = FIGURES[figure];
      const description = `For the ${module} module, ${words}. Empty if it had no call due.`;
      return receipt(camelCase(module, figure), kind, description, ({ modules }) => modules[module]?.[figure]);
    }),
  );
}
