// Plays whole games with a real model, and prints how often each module's reply could be used. Not part of CI.
// Usage: node --import tsx tests/bench/real-model.ts --base-url http://127.0.0.1:8080/v1 --games 3
import { Command } from 'commander';
import { MODULES } from '../../agent/mind/mind.ts';
import type { CallNote } from '../../agent/notes.ts';
import { addMindOptions, chooseMind, type MindOptions } from '../../cli/mind-options.ts';
import { loadLayout } from '../../experiments/layouts.ts';
import type { LogRecord } from '../../experiments/trial/log-format.ts';
import { playHeadless } from '../../experiments/trial/play-headless.ts';
import { startTrial } from '../../experiments/trial/start-trial.ts';

const command = addMindOptions(new Command())
  .option('--games <n>', 'how many games to play', Number, 3)
  .option('--seed <n>', "the first game's seed", Number, 1)
  .option('--replies', 'print every reply on standard error');
const options = command.parse().opts<MindOptions & { games: number; seed: number; replies?: true }>();
const { source, stopReason } = await chooseMind({ ...options, mind: 'llm' }, 'builtin');

const calls: CallNote[] = [];
const scores: Record<string, { 'with the model': number; 'rules alone': number; flagged: boolean | undefined }> = {};

function keepCall(record: LogRecord): void {
  const call = record.type === 'note' && record.note.kind === 'call' ? (record.note as CallNote) : null;
  if (!call || call.verdict === 'dropped') return;
  calls.push(call);
  const { askedTick, module, reason = 'valid', exchange } = call;
  if (options.replies) console.error(`${askedTick} ${module} [${reason}] ${JSON.stringify(exchange?.reply)}`);
}

for (let seed = options.seed; seed < options.seed + options.games && !stopReason(); seed++) {
  const game = { layout: loadLayout('counter-circuit'), seed, communication: 'bi' } as const;
  const played = await playHeadless(startTrial({ ...game, players: ['rules', 'tom'], mind: source }, keepCall));
  const baseline = await playHeadless(startTrial({ ...game, players: ['rules', 'rules'] }));
  const flagged = played.seats[1]?.receipt?.flagged;
  scores[`seed ${seed}`] = { 'with the model': played.score, 'rules alone': baseline.score, flagged };
}

function summaryOf(some: readonly CallNote[]) {
  const valid = some.filter(({ verdict }) => verdict === 'applied').length;
  const tokens = (kind: 'inputTokens' | 'outputTokens') => some.map(({ exchange }) => exchange?.[kind] ?? 0);
  const perGame = (counts: number[]) => Math.round(counts.reduce((sum, n) => sum + n, 0) / Object.keys(scores).length);
  return {
    calls: some.length,
    valid,
    '% valid': Math.round((1000 * valid) / some.length) / 10,
    'tokens in per game': perGame(tokens('inputTokens')),
    'tokens out per game': perGame(tokens('outputTokens')),
    'longest prompt': Math.max(...tokens('inputTokens')),
  };
}

const rows = MODULES.map((module) => [module, summaryOf(calls.filter((call) => call.module === module))]);
const reasons: Record<string, number> = {};
for (const { module, reason } of calls)
  if (reason) reasons[`${module}: ${reason}`] = (reasons[`${module}: ${reason}`] ?? 0) + 1;

console.log(`${source.model}, prompts ${source.promptHash}`);
console.table({ ...Object.fromEntries(rows), all: summaryOf(calls) });
console.table(scores);
console.table(reasons);
if (stopReason()) console.log(`Stopped early: ${stopReason()}`);
