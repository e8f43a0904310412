import { describe, expect, test } from 'vitest';
import {
  BUILTIN_PERSONA_FIELDS,
  PERSONA_EFFECTS,
  SHARED_MODEL_EXAMPLES,
} from '../../../agent/builtin/team/persona-words.ts';
import { stepOf } from '../../../agent/work-kinds.ts';
import { PERSONA_FIELDS } from '../../../env/team/formation.ts';
import { teamOf } from '../../support/teams.ts';
import { COOK, played } from '../team/member-game.ts';
import { askedMember, said } from './asked-member.ts';

const ROLES_OF_EXAMPLES = ['beef', 'beef', 'lettuce', 'assemble', 'serve'];
const ONE_ORDER = [{ type: 'BeefBurger', left: 100 }];

const WORDED = {
  warm: { en: /Thank you|big help/, zh: /谢/ },
  blunt: { en: /^(Sam, cook more beef\.|Cook more beef, Sam\. Now\.)$/, zh: /^Sam，(马上)?多煎些牛肉。$/ },
};

const behaviourOf = (options) => {
  const member = askedMember(options);
  return [member.plan('start'), member.open(), member.rate(), member.reply(said('too slow'))];
};

describe.each(['en', 'zh'])('in %s', (language) => {
  /** Runs a check on each example word in each field that the builder's page names for an effect. */
  const forEach = (effect, check) => {
    for (const field of PERSONA_EFFECTS[effect].fields)
      for (const [index, word] of PERSONA_EFFECTS[effect][language].entries())
        check({ language, persona: { [field]: word } }, ROLES_OF_EXAMPLES[index]);
  };
  const usual = () => askedMember({ language });

  test('skills and likes set the work that comes first, and dislikes the work that comes last', () => {
    expect(usual().plan('start')).toMatchObject({ focus: null, avoid: null, talk: 'usual' });
    forEach('prefers', (options, role) => expect(askedMember(options).plan('start').focus).toBe(role));
    forEach('avoids', (options, role) => expect(askedMember(options).plan('start').avoid).toBe(role));
  });

  test.each(['warm', 'blunt'])('a %s member words a request so', (tone) => {
    expect(usual().plan('start').ask.text).not.toMatch(WORDED[tone][language]);
    forEach(tone, (options) => expect(askedMember(options).plan('start').ask.text).toMatch(WORDED[tone][language]));
  });

  test('a talkative member speaks more often and at more length, and a quiet one less', () => {
    const { length } = usual().open().text;
    forEach('talkative', (options) => {
      expect(askedMember(options).plan('start').talk).toBe('more');
      expect(askedMember(options).open().text.length).toBeGreaterThan(length);
    });
    forEach('quiet', (options) => {
      expect(askedMember(options).plan('start')).toMatchObject({ talk: 'less', ask: null });
      expect(askedMember(options).plan('waiting').ask).not.toBeNull();
      expect(askedMember(options).open().text.length).toBeLessThan(length);
    });
  });

  test('a member that works ahead asks for the first piece that is missing', () => {
    const server = { roles: 'serve request', open: ONE_ORDER };
    expect(askedMember(server).plan('routine').ask).toBeNull();
    forEach('ahead', (options) => expect(askedMember({ ...server, ...options }).plan('routine').ask.work).toBe('beef'));
  });

  test('each example of a shared mental model is followed', () => {
    const [job, oldest, ahead, short, kind] = SHARED_MODEL_EXAMPLES[language];
    const planWith = (shared, options) => askedMember({ language, shared, ...options }).plan('start');
    expect(planWith(job.replace('_', 'Pico')).focus).toBe('beef');
    expect(planWith(job.replace('_', 'Juno'))).toMatchObject({ avoid: 'beef', ask: { to: 3, work: 'beef' } });
    const open = [{ type: 'LettuceBurger', left: 50 }, ...ONE_ORDER, ...ONE_ORDER];
    expect([planWith('', { open }).ask.work, planWith(oldest, { open }).ask.work]).toEqual(['beef', 'lettuce']);
    expect(planWith(ahead, { roles: 'serve request', open: ONE_ORDER }).ask.work).toBe('beef');
    expect(planWith(short).talk).toBe('less');
    expect(planWith(kind).ask.text).toMatch(WORDED.warm[language]);
  });
});

test('age, gender, education and occupation change nothing, whatever they say', () => {
  const unread = PERSONA_FIELDS.filter((field) => !BUILTIN_PERSONA_FIELDS.includes(field));
  const persona = Object.fromEntries(unread.map((field) => [field, 'a blunt, quiet grill chef who works ahead']));
  expect(unread).toEqual(['age', 'gender', 'education', 'occupation']);
  expect(behaviourOf({ persona })).toEqual(behaviourOf({}));
  expect(new Set(Object.values(PERSONA_EFFECTS).flatMap(({ fields }) => fields))).toEqual(
    new Set(BUILTIN_PERSONA_FIELDS),
  );
});

test.each([
  [{ likes: 'beer and chess', personality: 'not friendly, kind of odd' }, {}],
  [{ personality: '不健谈' }, {}],
  [{ skills: 'good at chopping but bad at grilling' }, { likes: 'lettuce', dislikes: 'beef' }],
  [{ skills: '擅长切菜，不会煎肉' }, { likes: 'lettuce', dislikes: 'hates beef' }],
])('the persona %j acts as %j does', (persona, plain) => {
  expect(behaviourOf({ persona })).toEqual(behaviourOf({ persona: plain }));
});

test('in a game, a liking changes what the hands do', () => {
  const beefOverLettuce = (likes) => {
    const team = teamOf([COOK, COOK, COOK]);
    const members = team.members.with(1, { ...team.members[1], persona: { likes } });
    const games = [1, 2, 3].map((seed) =>
      played({ ...team, members }, ['rules', 'tom', 'rules'], { ticks: 300, seed }),
    );
    const steps = games.flatMap(({ events }) => events.filter(({ seat }) => seat === 2).map(stepOf));
    return steps.filter((step) => step === 'beef').length - steps.filter((step) => step === 'lettuce').length;
  };
  expect(beefOverLettuce('grilling')).toBeGreaterThan(0);
  expect(beefOverLettuce('chopping')).toBeLessThan(0);
});
