import type { Command } from 'commander';
import { describeFailure } from '../agent/outside/outside-receipt.ts';
import { type TeamTotals, teamResultOf } from '../experiments/headless/team-result.ts';
import { type Health, healthOf } from '../experiments/metrics/health.ts';
import type { Metrics, SeatMetrics } from '../experiments/metrics/metrics.ts';
import type { Timing } from '../experiments/metrics/timing.ts';
import type { LogHeader } from '../experiments/trial/log-format.ts';
import { readLog } from '../experiments/trial/read-log.ts';
import { type Replay, replay } from '../experiments/trial/replay.ts';
import { scriptOf } from '../experiments/trial/script.ts';
import { castOf } from '../experiments/turns/cast.ts';
import { TurnTally } from '../experiments/turns/turns.ts';
import { type Code, INFERRED_CODES, type Turn } from '../experiments/turns/vocabulary.ts';
import { nameOfFile } from '../experiments/user-files.ts';
import { concurrentRows, turnLines } from './concurrent-lines.ts';
import { figure, percent, printable, table } from './table.ts';
import { keyEventLines, memberLines, teamRows, teamWords } from './team-lines.ts';

const EXAMPLE = `
Example:
  mtom match --players rules,tom --games 1 --out logs
  mtom replay logs/seed-1.jsonl`;

export function addReplay(program: Command): void {
  program
    .command('replay')
    .description("re-run a game's log, verify its checksums and print its metrics")
    .argument('<log>', 'a *.jsonl log, or - for standard input')
    .option('--script', 'print the game as a script for `mtom simulate`')
    .option('--json', 'print the metrics as JSON')
    .addHelpText('after', EXAMPLE)
    .action((path: string, options: { script?: boolean; json?: boolean }) => {
      const log = readLog(path);
      if (options.script) return console.log(JSON.stringify(scriptOf(log, nameOfFile(path))));
      const tally = new TurnTally(log);
      const replayed = replay(log, nameOfFile(path), (tick) => tally.add(tick));
      const turns = castOf(log.header) && tally.turns();
      const { metrics, ...verification } = replayed;
      const health = healthOf(log);
      const { teamCounts } = teamResultOf(metrics, log.entries);
      const extras = {
        ...(teamCounts && { formation: log.header.team, teamCounts }),
        ...(health && { health }),
        ...(turns && { turns: turns.map(withInferred) }),
      };
      if (options.json) console.log(JSON.stringify({ ...metrics, ...verification, ...extras }));
      else
        console.log(
          [report(log.header, replayed, teamCounts), ...turnLines(turns ?? []), ...healthLines(health)].join('\n'),
        );
    });
}

function withInferred(turn: Turn): Turn & { readonly inferredCodes: readonly Code[] } {
  return { ...turn, inferredCodes: turn.codes.filter((code) => INFERRED_CODES.includes(code)) };
}

function report(header: LogHeader, { ending, checksumsVerified, metrics }: Replay, teamCounts?: TeamTotals): string {
  const { team } = header;
  const talk = team ? `as the team ${teamWords(team)}` : `communication ${header.communication}`;
  const players = header.seats.map(({ player }) => player).join(' + ');
  const played = `${metrics.ticks} of ${header.rules.gameTicks} ticks`;
  return [
    printable(`${players} on ${header.layout.name}, seed ${header.seed}, ${talk}`),
    `${played}, ${ending ?? 'unfinished: the log stops here'}. Checksums verified: ${checksumsVerified}.`,
    '',
    table([
      ['Score', metrics.score],
      ['Burgers served', metrics.served],
      ['Contribution rate', figure(metrics.contributionRate, 2)],
      ['Failure count', metrics.failureCount],
      ['  missed orders', metrics.missedOrders],
      ['  wrong serves', metrics.wrongServes],
      ['  fires', metrics.fires],
      ...(team ? teamRows(teamCounts) : pairRows(metrics)),
    ]),
    ...(team ? ['', ...memberLines(team), '', ...keyEventLines(team, metrics)] : []),
    ...metrics.seats.flatMap(receiptLines),
    ...metrics.seats.flatMap(outsideLines),
  ].join('\n');
}

function pairRows(metrics: Metrics): (string | number)[][] {
  return [
    ['Message count', metrics.messageCount ?? '-'],
    ['Person idle', percent(metrics.fluency?.humanIdle)],
    ['Agent idle', percent(metrics.fluency?.agentIdle)],
    ['Both active', percent(metrics.fluency?.bothActive)],
    ['Say-do', percent(metrics.sayDo.share)],
    ...concurrentRows(metrics),
  ];
}

function healthLines(health: Health | null): string[] {
  if (!health) return [];
  const seconds = (ms: number): string => `${figure(ms / 1000, 1)} s`;
  const row = (timing: Timing | null): (number | string)[] =>
    (['p50', 'p95', 'p99', 'max'] as const).map((key) => timing?.[key] ?? '-');
  return [
    '',
    table([
      ['Paused for', seconds(health.pausedMs)],
      ...Object.entries(health.pauses).map(([reason, count]) => [`  pauses: ${printable(reason)}`, count]),
      ['Tab hidden for', seconds(health.hiddenMs)],
      ...(health.typing ? [['Typing for', seconds(health.typing.ms)]] : []),
      ['Disconnects', health.disconnects],
      ...(health.restarts ? [['Server restarts', health.restarts]] : []),
    ]),
    '',
    table([
      ['In ms', 'median', 'p95', 'p99', 'max'],
      ['Round trip', ...row(health.roundTripMs)],
      ['Tick lateness', ...row(health.latenessMs)],
    ]),
  ];
}

function receiptLines({ receipt }: SeatMetrics, index: number): string[] {
  if (!receipt) return [];
  const mind = printable([`${receipt.mind} mind`, ...receipt.models].join(', '));
  const belief =
    receipt.freshBeliefShare === null ? '' : `, fresh belief on ${percent(receipt.freshBeliefShare)} of ticks`;
  const rows = Object.entries(receipt.modules).map(([module, calls]) => [
    module,
    calls.due,
    calls.sent,
    calls.answered,
    calls.valid,
    calls.applied,
    figure(calls.meanLatencyMs, 0),
  ]);
  return [
    '',
    `Seat ${index + 1}: ${mind}${belief}${receipt.flagged ? '. FLAGGED: too few calls were validly answered' : ''}`,
    table([['Calls', 'due', 'sent', 'answered', 'valid', 'applied', 'mean ms'], ...rows]),
  ];
}

function outsideLines({ outside }: SeatMetrics, index: number): string[] {
  if (!outside) return [];
  const { onTime, late, invalid, failure, flagged } = outside;
  const counts = `Seat ${index + 1}: ${onTime} answers on time, ${late} late, ${invalid} invalid`;
  if (!failure) return ['', `${counts}${flagged ? '. FLAGGED: too many answers were missed' : ''}`];
  return ['', `${counts}. FAILED after ${failure.t} ticks:`, ...describeFailure(failure).split('\n').map(printable)];
}
