import { onTestFinished } from 'vitest';
import { MODULES } from '../../../agent/mind/mind.ts';
import { randomStream } from '../../../env/random.ts';
import { findingsOf } from '../../../experiments/analysis/findings.ts';
import { readStudyData } from '../../../experiments/analysis/study-data.ts';
import { arrangementsOf, groupsOf } from '../../../experiments/design/cells.ts';
import { teammatesInOrder } from '../../../experiments/design/fill-text.ts';
import { optionsFor, planFor } from '../../../experiments/design/plan.ts';
import { exclude } from '../../../experiments/review/exclusions.ts';
import { openStore } from '../../../experiments/store/store.ts';
import { registerStudy } from '../../../experiments/store/studies.ts';
import { maySpeak } from '../../../experiments/trial/communication.ts';
import { temporaryFolder } from '../../server/serving.ts';

const START = Date.UTC(2026, 2, 1);
export const FREE_TEXT = 'my own words';

export function receipt({ mind = 'llm', flagged = false, latencyMs = 800 } = {}) {
  const calls = { due: 20, sent: 20, answered: 20, valid: 20, applied: 20, failed: 0, dropped: 0 };
  const policy = { ...calls, meanLatencyMs: latencyMs, maxLatencyMs: latencyMs, costUsd: null };
  const models = mind === 'llm' ? ['chef-2026-01'] : [];
  return { mind, modules: { [MODULES[0]]: policy }, models, freshBeliefShare: null, flagged };
}

/**
 * A real store, into which a test writes people with made-up results, far quicker than they could be played.
 * `add` deals them over the groups and arrangements in turn. Its `game` and `answer` replace the seeded noise.
 */
export async function storedStudy(loaded) {
  const dataFolder = temporaryFolder();
  const store = await openStore(dataFolder, { role: 'tool' });
  onTestFinished(() => store.close());
  const random = randomStream(1, 'stored study');
  const upTo = (count) => Math.floor(random() * count);
  let { study } = loaded;
  let { version } = await registerStudy(store, study, loaded.hash, START);
  let serial = 0;

  function metricsAt(planned) {
    const couldSend = maySpeak(optionsFor(study, planned).game.communication, 'human');
    const partner = planned.step.solo ? [] : [{ receipt: receipt({ mind: 'builtin' }) }];
    const [missedOrders, praise] = [upTo(4), upTo(3)];
    return {
      ...{ ticks: 20, score: 100 + upTo(21), served: 5, contributionRate: 0.4 + random() / 5 },
      ...{ failureCount: missedOrders, missedOrders, wrongServes: 0, fires: 0 },
      ...{ messageCount: couldSend ? praise : null, messagesByType: couldSend ? { praise } : null },
      fluency: { humanIdle: 0.2, agentIdle: 0.1, bothActive: 0.7 },
      sayDo: { announced: 0, begun: 0, share: null, requests: 0, responseTicks: [] },
      seats: [{ receipt: null }, ...partner],
    };
  }

  function anyAnswer(question, cell) {
    if (question.type === 'text') return FREE_TEXT;
    if (question.type === 'likert') return 1 + upTo(study.scales[question.scale].length);
    if (question.type === 'number') return 20 + upTo(30);
    const codes = [...(question.teammates ? teammatesInOrder(study, cell) : []), ...Object.keys(question.options)];
    if (question.type === 'ranking') return codes;
    return question.multiple ? codes.slice(0, 1 + upTo(codes.length)) : codes[upTo(codes.length)];
  }

  function rowsOf(index, { groups = groupsOf(study).map(({ id }) => id), person = {}, game, answer }) {
    const arrangements = arrangementsOf(study);
    const arrangement = arrangements[Math.floor(index / groups.length) % arrangements.length];
    const cell = { group: groups[index % groups.length], ...arrangement };
    const [participantId, plan, at] = [`p${serial++}`, planFor(study, cell), START + serial];
    const [games, answers] = [[], []];
    for (const [position, planned] of plan.entries()) {
      const { step, condition, teammate, round } = planned;
      const place = { participantId, position, attempt: 1, stepId: step.id, condition, round };
      const context = { index, cell, ...planned, ...planned.levels };
      for (const question of step.type === 'questionnaire' ? step.questions : []) {
        const value = answer?.({ ...context, id: question.id }) ?? anyAnswer(question, cell);
        answers.push({ ...place, questionId: question.id, value: JSON.stringify(value), answeredAt: at });
      }
      if (step.type !== 'game') continue;
      const kind = !step.scored ? 'practice' : step.solo ? 'solo' : 'team';
      const usual = metricsAt(planned);
      const { ending = 'finished', ...changes } = game?.({ ...context, kind, usual }) ?? {};
      const metrics = { ...usual, ...changes };
      const played = { kind, teammate, startedAt: at, endedAt: at, ending, score: metrics.score };
      games.push({ id: `${participantId}-${position}`, ...place, ...played, metrics: JSON.stringify(metrics) });
    }
    const participant = {
      ...{ id: participantId, study: study.name, version, pool: 'live', origin: 'link', language: 'en' },
      ...{ stage: 'ended', position: plan.length, outcome: 'completed', leaseUntil: 0 },
      ...{ groupId: cell.group, arrangement: JSON.stringify(arrangement) },
      ...{ arrivedAt: at, consentedAt: at, assignedAt: at, endedAt: at + 1_800_000 },
      ...person,
    };
    return { participants: [participant], games, answers };
  }

  const data = (includeTest = false) => store.snapshot((db) => readStudyData(db, { study: study.name, includeTest }));
  return {
    dataFolder,
    store,
    data,
    findings: async ({ includeTest = false, refits = 0, onProgress = undefined } = {}) =>
      findingsOf(await data(includeTest), { refits, onProgress }),
    /** Returns their ids. */
    add: (count, settings = {}) =>
      store.transact(async (trx) => {
        const people = Array.from({ length: count }, (_, index) => rowsOf(index, settings));
        for (const [table, rows] of people.flatMap(Object.entries))
          if (rows.length > 0) await trx.insertInto(table).values(rows).execute();
        return people.map(({ participants }) => participants[0].id);
      }),
    exclude: (participantId, reasons = ['passive']) =>
      store.transact((trx) => exclude(trx, { study: study.name, actor: 'test', at: START, participantId, reasons })),
    /** Those who are added next are on this version. */
    async revise(next) {
      study = next.study;
      ({ version } = await registerStudy(store, study, next.hash, START));
    },
  };
}

export const outcome = (findings, id) => findings.outcomes.find((one) => one.id === id);
export const contrastOn = ({ model }, factor) => model.factors.find(({ name }) => name === factor).contrasts[0];
