import { builtinMind } from '../../../agent/builtin/builtin-mind.ts';
import { modulesFrom } from '../../../agent/mind/mind.ts';
import { thinkingSchema } from '../../../agent/mind/settings.ts';
import { Talk } from '../../../env/team/talk.ts';
import { TEAM_RULES } from '../../../env/team/team-rules.ts';
import { loadLayout } from '../../../experiments/layouts.ts';
import { startTrial } from '../../../experiments/trial/start-trial.ts';

export const COOK = 'beef lettuce assemble serve';
export const SOCIAL = 'evaluate feedback request';

/** A seat that stands still, and addresses the team on the given ticks. */
export function speaker(told = {}) {
  return { name: 'speaker', player: { act: ({ kitchen }) => ({ action: 'stay', address: told[kitchen.t + 1] }) } };
}

export const request = (to, work, text = '') => ({ kind: 'request', to, work, text });
export const feedback = (to, text, closes = false) => ({ kind: 'feedback', to, text, closes });
export const rating = (to, value, text = '') => ({ kind: 'rating', to, rating: value, text });

/** The built-in mind, which keeps what it is asked. `amend` rewrites a module's result, or throws to fail it. */
export function watchedMind(amend = {}) {
  const asked = [];
  const create = (capabilities) => {
    const mind = builtinMind.create(capabilities);
    const modules = modulesFrom((module) => (briefing) => {
      asked.push({ module, seat: capabilities.seat, t: briefing.view.kitchen.t, ...briefing });
      const reply = mind[module](briefing);
      return { ...reply, result: { ...reply.result, ...amend[module]?.(briefing) } };
    });
    return { ...modules, observe: (view) => mind.observe(view) };
  };
  const questions = (module, seat = 2) => asked.filter((one) => one.module === module && one.seat === seat);
  return { kind: 'builtin', create, questions };
}

/** Seats that `players` leaves out are `tom`. What it gives is read from the log so far. */
export function memberGame(team, players, { ticks = 200, layout = 'brigade', seed = 1, mind, ...thinking } = {}) {
  const records = [];
  const trial = startTrial(
    {
      team,
      seed,
      mind,
      layout: loadLayout(layout),
      players: team.members.map((_, index) => players[index] ?? 'tom'),
      rules: { ...TEAM_RULES, gameTicks: ticks },
      thinking: thinkingSchema.parse(thinking),
    },
    (record) => records.push(record),
  );
  const events = [];
  const acts = () => records.filter(({ type, refused }) => type === 'teamAct' && !refused).map(given);
  const notes = (isWanted, seat) =>
    records
      .filter((record) => record.type === 'note' && record.seat === (seat ?? record.seat) && isWanted(record.note))
      .map(({ t, note }) => ({ t, ...note }));
  const game = {
    trial,
    records,
    events,
    acts,
    play() {
      while (!trial.ending) {
        const report = trial.advance();
        events.push(...report.events.map((event) => ({ ...event, t: report.kitchen.t })));
      }
      return game;
    },
    talk: () => new Talk(team, acts()),
    refusals: () => records.filter(({ type, refused }) => refused || type === 'outsideRole'),
    said: (seat, kind) => acts().filter((act) => act.seat === seat && act.kind === kind),
    states: (seat = 2) => notes(({ event }) => event === 'state', seat),
    memories: (seat = 2) => notes(({ event }) => event === 'memory', seat),
    calls: (seat) => notes(({ kind }) => kind === 'call', seat),
  };
  return game;
}

const given = ({ t, seat, act }) => ({ ...act, t, seat });

export const played = (...game) => memberGame(...game).play();
