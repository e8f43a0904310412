import type { Rules } from '../../env/rules.ts';
import type { Cell } from './cells.ts';
import { Memo } from './memo.ts';
import { settingsOf } from './options.ts';
import { isStep, optionsFor, optionsUnder, type PlannedStep, planFor } from './plan.ts';
import type { StudyFile } from './study.ts';
import { inLanguage, type Text } from './text.ts';

export { mindsUsedBy } from './plan.ts';

type Design = Omit<StudyFile, 'model'>;

/** Who reads a text, and where in the study. */
export interface Reading {
  readonly language: string;
  readonly cell: Cell | null;
  readonly planned: PlannedStep | null;
}

/** Braces around anything else, such as words with spaces, are ordinary text. */
export const VARIABLE = /\{([A-Za-z][\w.+-]*)\}/g;

const variablesAtSteps = new Memo<ReadonlyMap<string, string>>();

/** Picks the language and fills in the variables. One that has no value here stays as it was written. */
export function wordsFor(study: Design, reading: Reading): (text: Text) => string {
  const { language, cell, planned } = reading;
  const key = JSON.stringify([language, cell]);
  const variables = variablesAtSteps.recall(planned ?? study, key, () => variablesFor(study, reading));
  return (text) =>
    inLanguage(text, reading.language).replace(VARIABLE, (written, name: string) => variables.get(name) ?? written);
}

/** Ids, in the order in which the person meets them. Before assignment, in the order of the file. */
export function teammatesInOrder(study: Design, cell: Cell | null): string[] {
  if (!cell) return Object.keys(study.teammates);
  const met = planFor(study, cell).flatMap(({ teammate }) => teammate ?? []);
  return [...new Set([...met, ...cell.order.flatMap((condition) => cell.cast[condition] ?? [])])];
}

/** Every variable that has a value at this place. */
export function variablesFor(study: Design, { language, cell, planned }: Reading): Map<string, string> {
  const nameOf = (id: string): string => inLanguage(study.teammates[id]?.name ?? id, language);
  const ids = teammatesInOrder(study, cell);
  const teammate = planned?.teammate ?? (ids.length === 1 ? ids[0] : undefined);
  // Who plays which condition is the secret of a blind study, so no other step can print it.
  const revealed = planned?.step.type === 'debrief' ? Object.entries(cell?.cast ?? {}) : [];
  const rules = rulesAt(study, planned);
  return new Map([
    ...(teammate === undefined ? [] : [['teammate', nameOf(teammate)] as const]),
    ...revealed.map(([condition, id]) => [`teammate.${condition}`, nameOf(id)] as const),
    ['teammates', new Intl.ListFormat(knownLocale(language)).format(ids.map(nameOf))],
    ['round', String(planned?.round ?? 1)],
    ['rounds', String(planned?.rounds ?? 1)],
    ['seconds', seconds(rules.gameTicks, rules)],
    ['rules.cookSeconds', seconds(rules.cookTicks, rules)],
    ['rules.burnSeconds', seconds(rules.burnTicks, rules)],
    ...settingsOf({ rules }).map(({ path, value }) => [path.join('.'), String(value)] as const),
  ]);
}

function rulesAt(study: Design, planned: PlannedStep | null): Rules {
  if (planned && isStep(planned, 'game')) return optionsFor(study, planned).game.rules;
  return optionsUnder(study, planned?.levels ?? {}).game.rules;
}

function seconds(ticks: number, { tickMs }: Rules): string {
  return String(Math.round((ticks * tickMs) / 100) / 10);
}

/** Left to itself, Intl words a language that it does not know in the server's own. */
function knownLocale(language: string): string {
  return Intl.ListFormat.supportedLocalesOf(language.split('-')[0] ?? 'en')[0] ?? 'en';
}
