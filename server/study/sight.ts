import { wordsFor } from '../../experiments/design/fill-text.ts';
import { peopleAhead, waitLeftMs } from '../../experiments/flow/admission.ts';
import type { Farewell } from '../../experiments/flow/arrive.ts';
import { exitFor } from '../../experiments/flow/platforms.ts';
import { progressOf } from '../../experiments/flow/progress.ts';
import { hasConsented, languageOf } from '../../experiments/flow/visit.ts';
import type { Standing, Visits } from '../../experiments/flow/visits.ts';
import { exitOutcomeOf } from '../../experiments/store/exit-outcome.ts';
import type { Sight, View } from '../study-protocol.ts';
import { stepView } from './step-views.ts';
import type { StudyGames } from './study-games.ts';

interface Sources {
  readonly visits: Visits;
  readonly games: Pick<StudyGames, 'statusOf'>;
}

/** All that a person's page is told. */
export async function sightOf(standing: Standing, sources: Sources): Promise<Sight> {
  const { visit, screen } = standing;
  const frame = frameOf({ study: visit.study, pool: visit.person.pool, language: languageOf(visit) });
  return {
    screen,
    ...frame,
    isGuest: !standing.isOwner,
    ...(visit.person.origin === 'preview' && { isPreview: true }),
    progress: progressOf(visit),
    view: await viewOf(standing, sources),
  };
}

export function farewellSight({ why, ...setting }: Farewell): Sight {
  const view: View =
    'closed' in why ? { type: 'closed', reason: why.closed } : { type: 'exit', ...why, mayErase: false };
  const isGuest = view.type === 'exit' && !view.isErased;
  const isComplete = view.type === 'exit' && view.outcome === 'completed';
  return { screen: view.type, ...frameOf(setting), progress: isComplete ? 1 : 0, isGuest, view };
}

/** The last thing that an erased person's tab sees: their exit as it was, with the code that they have earned. */
export function afterErasure(sight: Sight): Sight {
  if (sight.view.type !== 'exit') return sight;
  return { ...sight, screen: 'erased', view: { ...sight.view, isErased: true, mayErase: false } };
}

function frameOf({
  study,
  pool,
  language,
}: Omit<Farewell, 'why'>): Pick<Sight, 'title' | 'language' | 'words' | 'isTest'> {
  const title = wordsFor(study, { language, cell: null, planned: null })(study.title);
  return { title, language, words: study.words[language] ?? {}, isTest: pool === 'test' };
}

async function viewOf(standing: Standing, { visits, games }: Sources): Promise<View> {
  const { visit, source, isOwner } = standing;
  const { person, study, planned } = visit;
  if (planned) return stepView(standing, planned, games);
  const outcome = exitOutcomeOf(person);
  if (outcome) {
    // A platform's code is of no use in the lab, and should not get about.
    const hasNoExit = person.origin === 'invited' && !study.recruiting.link;
    const exit = hasNoExit ? { code: null, url: null } : exitFor(study, source, outcome);
    return {
      type: 'exit',
      outcome,
      isErased: false,
      ...exit,
      mayErase: isOwner && hasConsented(visit),
    };
  }
  if (person.stage === 'device') return { type: 'device', ...study.device };
  if (person.stage === 'language') return { type: 'language', languages: study.languages };
  const now = visits.now();
  const ahead = await peopleAhead(visits.store.db, person, now);
  return { type: 'waiting', ahead, secondsLeft: Math.round(waitLeftMs(visit, now) / 1000) };
}
