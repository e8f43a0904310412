import { logLine } from '../../experiments/trial/log-format.ts';
import { parseLog } from '../../experiments/trial/read-log.ts';
import { catchUp, caughtUp } from '../../experiments/trial/resume-trial.ts';

export const textOf = (records) => records.map(logLine).join('');
export const upTo = (records, tick) =>
  records.slice(
    0,
    1 +
      Math.max(
        0,
        records.findIndex(({ type, t }) => type === 'tick' && t === tick),
      ),
  );

/** Resumes from the records as a file would give them back, and appends to them. */
export function resumed(records, resumption = {}) {
  const log = parseLog(textOf(records));
  return caughtUp(catchUp(log, resumption, (record) => records.push(record)));
}

export function playOn(trial, until = Number.POSITIVE_INFINITY) {
  while (!trial.ending && trial.kitchen.t < until) trial.advance();
  return trial;
}
