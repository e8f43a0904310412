import { table } from '../../dist/cli/table.js';
import { loadLayout } from '../../dist/experiments/layouts.js';
import { logLine } from '../../dist/experiments/trial/log-format.js';
import { parseLog } from '../../dist/experiments/trial/read-log.js';
import { catchUp, caughtUp } from '../../dist/experiments/trial/resume-trial.js';
import { startTrial } from '../../dist/experiments/trial/start-trial.js';

const GAMES = 100;
const named = loadLayout('counter-circuit');
const person = { act: () => ({ action: 'stay' }) };

function logUpTo(tick, seed) {
  const lines = [];
  const settings = { layout: named, seed, players: ['novice', 'tom'], communication: 'bi' };
  const trial = startTrial(settings, (record) => lines.push(logLine(record)));
  while (trial.kitchen.t < tick) trial.advance();
  return lines.join('');
}

function cpuMsEach(items, work) {
  const before = process.cpuUsage();
  const results = items.map(work);
  const { user, system } = process.cpuUsage(before);
  return [((user + system) / 1000 / items.length).toFixed(1), results];
}

export function run() {
  const rows = [250, 499].map((tick) => {
    const texts = Array.from({ length: GAMES }, (_, seed) => logUpTo(tick, seed));
    const [parseMs, logs] = cpuMsEach(texts, (text) => parseLog(text));
    const [playMs] = cpuMsEach(logs, (log) => caughtUp(catchUp(log, { guests: [person], layout: named.layout })));
    return [`Cut at tick ${tick}`, parseMs, playMs];
  });
  console.log(table([['CPU ms for one game', 'read the log', 'catch up'], ...rows]));
}
