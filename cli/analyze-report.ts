import { SingleBar } from 'cli-progress';
import type { Findings } from '../experiments/analysis/findings-types.ts';
import { writeReport } from '../experiments/analysis/report/write-report.ts';
import { counted, peopleCounted } from '../experiments/analysis/wording.ts';
import type { StoreLocation } from '../experiments/store/location.ts';
import { printable } from './table.ts';

export interface ReportOptions {
  readonly out: string;
  readonly study?: string;
  readonly includeTest?: boolean;
  readonly refits: number;
  readonly json?: boolean;
}

export async function analyzeStudy(location: StoreLocation, options: ReportOptions): Promise<void> {
  const { out, study, includeTest = false, refits, json } = options;
  // It shows only if standard error is a terminal.
  const bar = new SingleBar({
    format: '{bar} {percentage}%  {doing}',
    barsize: 20,
    clearOnComplete: true,
    linewrap: true,
  });
  bar.start(1, 0, { doing: '' });
  const onProgress = (share: number, doing: string): void => {
    bar.update(share, { doing });
    // Fitting holds the thread, so the bar's own timer would never fire.
    if (process.stderr.isTTY) bar.render();
  };
  const findings = await writeReport({ ...location, study, includeTest, out, refits, onProgress }).finally(() =>
    bar.stop(),
  );
  console.log(json ? JSON.stringify({ out, ...findings }) : linesOf(findings, out).map(printable).join('\n'));
}

function linesOf({ source, sample, outcomes, cautions }: Findings, out: string): string[] {
  const fitted = outcomes.filter(({ analysed }) => !('problem' in analysed.model)).length;
  const reasons = fitted < outcomes.length ? ' The report says why the rest have none.' : '';
  return [
    `Wrote ${out}${source.label ? ` (${source.label})` : ''}`,
    `Analysed ${peopleCounted(sample.analysed)} of ${sample.arrived} who arrived, with ${sample.excluded} excluded.`,
    `Fitted a model to ${fitted} of ${counted(outcomes.length, 'outcome')}.${reasons}`,
    ...cautions.map((caution) => `Note: ${caution}`),
  ];
}
