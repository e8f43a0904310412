import { loadLayout } from '../../experiments/layouts.ts';
import { logLine } from '../../experiments/trial/log-format.ts';
import { startTrial } from '../../experiments/trial/start-trial.ts';

/** Plays a whole game whose players never have to be waited for, and keeps everything that it did. */
export function playOut(players, { layout = 'counter-circuit', seed = 1, ...settings } = {}) {
  const records = [];
  const named = typeof layout === 'string' ? loadLayout(layout) : layout;
  const trial = startTrial({ layout: named, seed, players, ...settings }, (record) => records.push(record));
  const start = trial.kitchen;
  const reports = [];
  while (!trial.ending) reports.push(trial.advance());
  return {
    start,
    reports,
    records,
    metrics: trial.metrics(),
    text: () => records.map(logLine).join(''),
    events: () => reports.flatMap(({ kitchen, events }) => events.map((event) => ({ ...event, t: kitchen.t }))),
    notes: (kind) =>
      records.filter((record) => record.note?.kind === kind).map(({ t, seat, note }) => ({ t, seat, ...note })),
  };
}

/** A seat that presses the given keys and then stands still, and says each phrase on its tick. */
export function scripted(keys = '', phrases = {}) {
  const actions = keys.trim().split(/\s+/);
  const act = ({ kitchen: { t } }) => ({
    action: actions[t] || 'stay',
    say: phrases[t + 1] && { phrase: phrases[t + 1] },
  });
  return { name: 'scripted', player: { act } };
}

export const seeds = (count, first = 1) => Array.from({ length: count }, (_, index) => first + index);
export const average = (values) => values.reduce((total, value) => total + value, 0) / values.length;
