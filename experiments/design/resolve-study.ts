import { createHash } from 'node:crypto';
import { DEFAULT_PROMPTS, ON_DEMAND_PROMPTS } from '../../agent/llm/prompts.ts';
import type { Layout } from '../../env/layout.ts';
import { DEFAULT_DIRECTING } from '../trial/directing.ts';
import { directingOf, isMapping, onDemandModulesIn, optionsOf } from './options.ts';
import { textsOf } from './places.ts';
import { gamesOf, optionsFor, teamRulesOf } from './plan.ts';
import type { Study, StudyFile } from './study.ts';

/** The mappings whose order means something. */
const ORDERED = new Set(['factors', 'levels', 'teammates', 'options']);

/** A wording that nobody is shown should neither hold back a launch nor make a new version. */
export function dropUnlistedLanguages(study: StudyFile): void {
  for (const { text } of textsOf(study)) {
    if (typeof text === 'string' || !study.languages.some((language) => language in text)) continue;
    for (const language of Object.keys(text)) if (!study.languages.includes(language)) delete text[language];
  }
}

/**
 * Writes out every default, so that a stored study means the same to a release that has other defaults. Those of
 * concurrent work and of teams are written only if a game uses them, so that other studies keep their hashes.
 */
export function resolved(study: StudyFile, layouts: ReadonlyMap<string, Layout>): Study {
  const games = gamesOf(study).flatMap((game) => (game.step.solo ? [] : optionsFor(study, game)));
  const modules = new Set(games.flatMap(onDemandModulesIn));
  const prompts = Object.fromEntries([...modules].map((name) => [name, ON_DEMAND_PROMPTS[name]]));
  return {
    ...study,
    ...optionsOf([{ game: games.some(directingOf) ? DEFAULT_DIRECTING : {} }, study]),
    ...(games.some(({ game }) => game.team !== undefined) && { teamRules: teamRulesOf(study) }),
    model: { ...study.model, prompts: { ...DEFAULT_PROMPTS, ...prompts, ...study.model.prompts } },
    layouts: Object.fromEntries([...layouts].map(([name, { rows }]) => [name, rows])),
  };
}

/** SHA-256 of what the study means. Comments, quoting and the order of most keys make no difference. */
export function hashOfStudy(study: Study): string {
  const sorted = (key: string, value: unknown): unknown =>
    isMapping(value) && !ORDERED.has(key)
      ? Object.fromEntries(Object.entries(value).sort(([one], [other]) => (one < other ? -1 : 1)))
      : value;
  return createHash('sha256').update(JSON.stringify(study, sorted)).digest('hex');
}
