import type { MindSource, Module } from '../../../agent/mind/mind.ts';
import { type Thinking, thinkingSchema } from '../../../agent/mind/settings.ts';
import { type CallNote, isAgentNote } from '../../../agent/notes.ts';
import type { Utterance } from '../../../env/messages.ts';
import { type RuleOverrides, rulesSchema } from '../../../env/rules-schema.ts';
import { loadLayout } from '../../../experiments/layouts.ts';
import type { Communication } from '../../../experiments/trial/communication.ts';
import { type GameLog, logLine } from '../../../experiments/trial/log-format.ts';
import { playHeadless } from '../../../experiments/trial/play-headless.ts';
import { parseLog } from '../../../experiments/trial/read-log.ts';
import { replay } from '../../../experiments/trial/replay.ts';
import { type Entrant, startTrial } from '../../../experiments/trial/start-trial.ts';
import type { TickReport } from '../../../experiments/trial/tick-report.ts';

export interface GameOptions {
  readonly players?: readonly Entrant[];
  readonly layout?: string;
  readonly communication?: Communication;
  readonly thinking?: Partial<Thinking>;
}

/** A trial whose log can be read back, as from a file, at any time. */
export function startWith(mind: MindSource, rules: RuleOverrides, options: GameOptions = {}) {
  const { players = ['rules', 'tom'], layout = 'counter-circuit', communication = 'bi', thinking = {} } = options;
  const lines: string[] = [];
  const settings = { layout: loadLayout(layout), seed: 7, players, communication, mind };
  const trial = startTrial(
    { ...settings, rules: rulesSchema.parse(rules), thinking: thinkingSchema.parse(thinking) },
    (record) => lines.push(logLine(record)),
  );
  return { trial, readLog: () => parseLog(lines.join('')) };
}

export async function playWith(mind: MindSource, rules: RuleOverrides, options: GameOptions = {}) {
  const { trial, readLog } = startWith(mind, rules, options);
  const metrics = await playHeadless(trial);
  return { metrics, receipt: metrics.seats.at(-1)?.receipt, log: readLog() };
}

/** A partner who stands still and says what it is given, by tick. */
export function talker(sayAt: (t: number) => Utterance | undefined): Entrant {
  return { name: 'talker', player: { act: ({ kitchen }) => ({ action: 'stay', say: sayAt(kitchen.t) }) } };
}

export function callsIn({ entries }: GameLog, module?: Module): CallNote[] {
  const notes = entries.flatMap((entry) => (entry.type === 'note' && isAgentNote(entry.note) ? entry.note : []));
  return notes.flatMap((note) => (note.kind === 'call' && (!module || note.module === module) ? note : []));
}

export function promptOf({ exchange }: CallNote): string {
  return exchange?.prompt.map(({ content }) => content).join('\n\n') ?? '';
}

/** What really happened in the kitchen, with the tick of each event. */
export function eventsIn(log: GameLog) {
  const reports: TickReport[] = [];
  replay(log, undefined, (report) => reports.push(report));
  return reports.flatMap(({ kitchen, events }) => events.map((event) => ({ ...event, t: kitchen.t })));
}
