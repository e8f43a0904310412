import type { Outcome } from '../design/recruiting.ts';
import type { Study } from '../design/study.ts';
import { idHashOf } from '../store/erasure.ts';
import { exitOutcomeOf } from '../store/exit-outcome.ts';
import { poolOf } from '../store/studies.ts';
import type { Origin, Pool } from '../store/tables.ts';
import { isAdmitted, renewed, tryAdmission } from './admission.ts';
import { enterInvited } from './enter-invited.ts';
import { enterPreview } from './enter-preview.ts';
import { enrol, freshStart, identityOf, isOwnBrowser, type Newcomer, recordOf, startsAfresh } from './identity.ts';
import { readLinkKey } from './link-keys.ts';
import { CONVENTIONS, type Exit, exitFor, NO_PLATFORM } from './platforms.ts';
import { readLink } from './read-link.ts';
import type { Arrival } from './submission.ts';
import { hashOf, newestBrowserOf, newTab } from './tabs.ts';
import { changed, languageOf, type Moment, type Participant, record, type Visit, visitOf } from './visit.ts';
import type { Standing, Visits } from './visits.ts';

/** What is shown to a browser that holds no tab. */
export interface Farewell {
  readonly study: Study;
  readonly pool: Pool;
  readonly language: string;
  readonly why:
    | { readonly closed: 'badLink' | 'preview' | 'expired' }
    | ({ readonly outcome: Outcome; readonly isErased: boolean } & Exit);
}

export type Reception = { readonly tab: string; readonly standing: Standing } | Farewell;

const WITHHELD: Exit = { code: null, url: null };

/** Finds or makes the one record of whoever opened a link, and gives it to their tab. */
export async function arrive(
  moment: Moment,
  visits: Visits,
  { query, browser, languages }: Arrival,
  { origin, warn }: { readonly origin: Origin; readonly warn: (warning: string) => void },
): Promise<Reception> {
  const { store, served: study, version } = visits;
  const pool = origin === 'simulated' ? 'test' : await poolOf(moment.trx, study.name);
  const language = preferred(study, languages);
  const browserHash = hashOf(browser);
  const keyed = readLinkKey(query);
  if (keyed) {
    const visit = await (keyed.kind === 'preview'
      ? enterPreview(moment, visits, keyed.linkKey, browserHash)
      : enterInvited(moment, visits, keyed.linkKey, language));
    if (!visit) return { study, pool, language, why: { closed: 'expired' } };
    return handOver(moment, visits, visit, { source: NO_PLATFORM, browserHash });
  }
  const link = readLink(study, query, pool);
  if (link.warning) warn(link.warning);
  if ('closed' in link) return { study, pool, language, why: { closed: link.closed } };

  const { source } = link;
  const idHash = idHashOf(store, source.id ?? browser);
  const newcomer: Newcomer = { study: study.name, version, pool, origin, language, source, idHash, browserHash };
  const known = await recordOf(moment, newcomer);
  if (known === 'erased') {
    const exit = CONVENTIONS[source.platform].isGuessable ? WITHHELD : exitFor(study, source, 'withdrew');
    return { study, pool, language, why: { outcome: 'withdrew', isErased: true, ...exit } };
  }
  if (known?.origin === 'invited') {
    warn("Someone came with an invited person's name as their id, and was turned away. Only the invitation leads in.");
    return { study, pool, language, why: { closed: 'expired' } };
  }

  const visit = known ? await resumed(moment, visits, known, newcomer) : visitOf(await enrol(moment, newcomer), study);
  const { person } = visit;
  const outcome = exitOutcomeOf(person);
  if (outcome && !(await maySeeExit(moment, person, newcomer))) {
    const why = { outcome, isErased: false, ...WITHHELD };
    return { study: visit.study, pool: person.pool, language: languageOf(visit), why };
  }
  return handOver(moment, visits, visit, newcomer);
}

async function handOver(
  moment: Moment,
  visits: Visits,
  found: Visit,
  { source, browserHash }: Pick<Newcomer, 'source' | 'browserHash'>,
): Promise<Reception> {
  const { person } = found;
  const tab = newTab(person.id, browserHash, source);
  let visit = await changed(moment, found, { tabHash: tab.hash });
  const isSameBrowser = newestBrowserOf(person) === browserHash;
  if (isAdmitted(visit) && person.tabHash) await record(moment, visit, 'returned', { isSameBrowser });
  if (person.stage === 'waiting') visit = await tryAdmission(moment, visit, visits.served);
  visit = await renewed(moment, visit);
  return { tab: tab.secret, standing: await visits.standing(moment.trx, visit, source) };
}

async function resumed(moment: Moment, visits: Visits, person: Participant, newcomer: Newcomer): Promise<Visit> {
  if (!startsAfresh(person, moment.now)) return visits.of(moment.trx, person);
  return changed(moment, visitOf(person, visits.served), await freshStart(moment, { ...newcomer, pool: person.pool }));
}

/** Someone who changed computers halfway must still get their credit, so the browser that ended the visit counts too. */
async function maySeeExit({ trx }: Moment, person: Participant, { browserHash }: Newcomer): Promise<boolean> {
  return newestBrowserOf(person) === browserHash || isOwnBrowser(await identityOf(trx, person), browserHash);
}

/** `zh-CN` is served by `zh`, and `pt` by `pt-BR`. */
function preferred({ languages }: Study, wishes: readonly string[]): string {
  const stem = (tag: string): string | undefined => tag.toLowerCase().split('-')[0];
  const matches = wishes.flatMap((wish) => [
    ...languages.filter((language) => language.toLowerCase() === wish.toLowerCase()),
    ...languages.filter((language) => stem(language) === stem(wish)),
  ]);
  return matches[0] ?? languages[0] ?? 'en';
}
