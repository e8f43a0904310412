import type { GameEnding } from '../../../server/console/replay-protocol.ts';
import { Badge, formatName } from '../kit/index.ts';

const LOOKS = {
  running: { tone: 'info', icon: 'pulse' },
  suspended: { tone: 'warn', icon: 'pause' },
  finished: { tone: 'good', icon: 'check' },
  abandoned: { tone: 'warn', icon: 'exit' },
  interrupted: { tone: 'warn', icon: 'pause' },
  error: { tone: 'bad', icon: 'warning' },
} as const;

interface EndingProps {
  readonly ending: GameEnding | null;
  readonly isSuspended?: boolean;
}

export function EndingBadge({ ending, isSuspended }: EndingProps) {
  const status = ending ?? (isSuspended ? 'suspended' : 'running');
  return <Badge {...LOOKS[status]}>{formatName(status)}</Badge>;
}
