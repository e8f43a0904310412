import { describe, expect, test } from 'vitest';
import { hear } from '../../../agent/builtin/team/hearing.ts';
import { Speech } from '../../../agent/builtin/team/speech.ts';
import { KITCHEN_ROLES } from '../../../env/team/formation.ts';
import { askedMember, NO_MEMORY, recordOf, said } from './asked-member.ts';

const { capabilities } = askedMember();
const heard = (text) => hear(said(text), capabilities);
const wishesIn = (text) =>
  heard(text)
    .wishes.map(({ seat, role, isWanted }) => `${seat ?? ''}${isWanted ? '+' : '-'}${role}`)
    .join(' ');
const broadcast = (text) => ({ broadcasts: [{ kind: 'broadcast', t: 199, seat: 1, text }] });

test.each([
  ['More beef please', '+beef'],
  ['not enough lettuce!', '+lettuce'],
  ['less lettuce, more beef', '-lettuce +beef'],
  ['You are too slow with the beef', '+beef'],
  ['I think you should serve', '+serve'],
  ['pico does the beef and JUNO does the lettuce', '2+beef 3+lettuce'],
  ['Pico and Juno do the beef', '2+beef 3+beef'],
  ['Pico cooks beef, Juno plates and I serve', '2+beef 3+assemble 1+serve'],
  ['Beef: Pico', '2+beef'],
  ['Pico should not do beef', '2-beef'],
  ['Thanks for the lettuce', ''],
  ['Nice job chopping', ''],
  ['Refrain from chopping and cooking', ''],
  ['If there is time, cook beef', ''],
  ['Serve the oldest order first', ''],
  ['牛肉不够', '+beef'],
  ['生菜太多了', '-lettuce'],
  ['牛肉由Pico负责，Juno切菜', '2+beef 3+lettuce'],
  ['大家先上菜', '+serve'],
])('%j is heard as %j', (text, wishes) => {
  expect(wishesIn(text)).toBe(wishes);
});

describe.each(['en', 'zh'].flatMap((language) => ['plain', 'warm', 'blunt'].map((tone) => [language, tone])))(
  'in %s and a %s tone',
  (language, tone) => {
    const speech = Object.assign(new Speech(language, 3), { manner: { tone, talk: 'usual' } });
    const wordings = (line, work) => Array.from({ length: 4 }, () => speech.say(line, { work, name: 'Pico' }));

    test('what one agent says, another hears as it was meant', () => {
      for (const work of KITCHEN_ROLES) {
        for (const text of wordings('more', work)) expect(heard(text).wanted, text).toEqual([work]);
        for (const line of ['willDo', 'bound', 'busyWith'])
          for (const text of wordings(line, work))
            expect(heard(text), text).toMatchObject({ wanted: [], unwanted: [] });
        for (const line of ['yourFact', 'myFact'])
          for (const text of [1, 2, 3].map((count) => speech.fact(line, { fact: work, count })))
            expect(heard(text), text).toMatchObject({ wishes: [], verdict: undefined });
      }
      const verdicts = { praise: 'fine', urge: 'slow', caution: 'careless', askBack: 'asking', willMind: 'noted' };
      for (const [line, verdict] of Object.entries(verdicts))
        for (const text of wordings(line)) expect(heard(text), text).toMatchObject({ verdict, wishes: [], manner: {} });
    });
  },
);

test.each([
  ['Pico, chop two lettuces', 'lettuce'],
  ['Bring me a plate', 'plate'],
  ['Make a beef burger', 'assemble'],
  ['Serve the beef burger', 'serve'],
  ['not enough beef', 'beef'],
  ['给我一个面包', 'bread'],
])('the typed request %j asks for %s', (text, work) => {
  expect(askedMember().read(text).work).toBe(work);
});

test('what is not understood, or cannot be done, is answered with the reason', () => {
  expect(askedMember().read('Sing a song')).toMatchObject({ work: null, text: expect.stringMatching(/understand/) });
  expect(askedMember().read('Put out the fire')).toMatchObject({ work: null, text: 'I see no fire.' });
  expect(askedMember({ language: 'zh' }).reply(said('唱首歌')).text).toMatch(/没听懂.*可以试试/);
  expect(askedMember(broadcast('Sing a song')).plan('broadcast').text).toMatch(/understand/);
  expect(askedMember({ roles: 'serve' }).reply(said('more beef')).text).toMatch(/roles.* Juno/);
  expect(askedMember({ roles: 'beef' }).reply(said('no more beef')).text).toMatch(/no other kitchen role/);
});

test('a broadcast outranks the shared model for those whom it concerns, and then fades', () => {
  const focusAfter = (known) => askedMember({ shared: 'Pico does the beef', ...known }).plan('broadcast').focus;
  expect(focusAfter(broadcast('Everyone chop lettuce!'))).toBe('lettuce');
  expect(focusAfter(broadcast('Juno, chop lettuce'))).toBe('beef');
  expect(focusAfter({ broadcasts: [{ t: 10, seat: 1, text: 'Chop lettuce' }] })).toBe('beef');
});

test('feedback becomes a strategy, a belief and the next plan, as the reply promised', () => {
  const member = askedMember({ persona: { likes: 'beef' } });
  expect(member.reply(said('More lettuce please')).text).toMatch(/the lettuce/);
  const longTerm = member.reflect(said('More lettuce please'));
  expect(longTerm).toMatchObject({ prefers: 'lettuce', strategies: ['Priority: put the lettuce first.'] });
  expect(longTerm.beliefs[0].text).toMatch(/^Sam .* wants me on the lettuce/);
  expect(askedMember({ persona: { likes: 'beef' }, longTerm }).plan('reflection').focus).toBe('lettuce');
  const later = askedMember({ longTerm }).reflect(said('Serve, please'));
  expect(later.strategies).toEqual(['Priority: put the serving first.']);
});

test.each([said('too slow'), said('太慢了'), { ...said('a rating of 2'), kind: 'rating', rating: 2 }])(
  'after $text a member turns to what is short, and asks earlier',
  (act) => {
    const options = { roles: 'assemble lettuce request', open: [{ type: 'BeefLettuceBurger', left: 90 }] };
    const longTerm = askedMember(options).reflect(act);
    expect(askedMember(options).plan('routine')).toMatchObject({ focus: null, ask: null });
    expect(askedMember({ ...options, longTerm }).plan('reflection')).toMatchObject({
      focus: 'lettuce',
      ask: { work: 'beef' },
    });
  },
);

test('no agent talks a member out of the work that the person gave it', () => {
  const member = askedMember({ shared: 'Pico does the beef', focus: 'beef', longTerm: NO_MEMORY });
  expect(member.reply(said('Focus on the plating', 3)).text).toMatch(/^Sorry.* the beef/);
  expect(member.reflect(said('Focus on the plating', 3)).prefers).toBeNull();
  expect(member.reflect(said('Focus on the plating', 1)).prefers).toBe('assemble');
});

test('a rating follows the record, and its comment quotes it', () => {
  const rate = (record) => askedMember({ colleagues: [recordOf(3, record)] }).rate();
  const ratings = [
    rate({ idleTicks: 180 }),
    rate({ done: { beef: 2 }, firesCaused: 2, idleTicks: 60 }),
    rate({ done: { lettuce: 3 }, idleTicks: 60 }),
    rate({ done: { serve: 6 } }),
  ];
  expect(ratings.map(({ rating }) => rating)).toEqual([1, 3, 5, 7]);
  const busier = recordOf(2, { done: { beef: 9 } });
  expect(askedMember({ own: busier, colleagues: [recordOf(3, { done: { serve: 6 } })] }).rate().rating).toBe(6);
  const evidence = [/90% of the game/, /2 patties catch fire/, /chopped 3 lettuces/, /served 6 burgers/];
  expect(ratings.map(({ text }) => text)).toEqual(evidence.map((words) => expect.stringMatching(words)));
});

test.each(['en', 'zh'])('in %s, the same record is not put the same way twice running', (language) => {
  const member = askedMember({ language, colleagues: [recordOf(3, { done: { serve: 6 } })] });
  expect(new Set(Array.from({ length: 10 }, () => member.rate().text)).size).toBe(10);
});
