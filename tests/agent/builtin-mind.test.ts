import { describe, expect, test } from 'vitest';
import { thinkingSchema } from '../../agent/mind/settings.ts';
import { switcherRoles } from '../../agent/players.ts';
import { PHRASES } from '../../env/messages.ts';
import { average, playOut, scripted, seeds } from '../support/games.ts';
import { mindWithHistoryOf, subtaskGuesses } from '../support/mind-probes.ts';

const resultsOf = (game, module) =>
  game
    .notes('call')
    .filter((call) => call.module === module && call.result)
    .map(({ result }) => result);
const words = (text) => text.split(/\s+/).length;
const meanScore = (players, settings = () => ({})) =>
  average(seeds(20).map((seed) => playOut(players, { seed, ...settings(seed) }).metrics.score));

describe('theory of mind', () => {
  test.each([
    ['beef', /^My partner cooks beef \(\d+% sure\)\..*They wait while beef cooks.*take on the lettuce and assembly/],
    ['lettuce', /^My partner chops lettuce \(\d+% sure\)\..*take on the beef and assembly/],
    ['assembler', /^My partner assembles and serves \(\d+% sure\)\..*take on the beef and the lettuce/],
    ['rules', /^My partner cooks beef .*, chops lettuce .*, and assembles and serves .*most urgent order first/],
    ['idle', /^My partner is hardly cooking/],
  ])('it comes to the right belief about %s', (partner, belief) => {
    // Beside a teammate who supplies every part, an all-round cook really does only assemble.
    const teammate = { name: 'tom', pace: partner === 'rules' ? 0 : 1 };
    expect(resultsOf(playOut([partner, teammate]), 'theoryOfMind').at(-2).text).toMatch(belief);
  });

  test('it changes its mind when the partner changes role', () => {
    const seed = seeds(30).find((each) => switcherRoles(each, 1).join() === 'lettuce,assembler');
    const leanings = resultsOf(playOut(['switcher', 'tom'], { seed }), 'theoryOfMind').map(({ data }) => data.leanings);
    expect([leanings[2].lettuce > 0.8, leanings[2].assembly < 0.3]).toEqual([true, true]);
    expect([leanings[5].lettuce < 0.5, leanings[5].assembly > 0.8]).toEqual([true, true]);
  });

  test.each(['rules', 'beef', 'lettuce', 'assembler'])('it reads the subtask of %s on most ticks', (partner) => {
    const guesses = seeds(3).flatMap((seed) => subtaskGuesses(partner, seed));
    expect(average(guesses.map(({ truth, guess }) => Number(truth === guess)))).toBeGreaterThan(0.7);
  });

  test('it gains points, and loses most of the gain when it is shown the wrong partner', () => {
    const without = meanScore(['assembler', 'no-tom']);
    const gain = meanScore(['assembler', 'tom']) - without;
    const misledGain =
      meanScore(['assembler', 'tom'], (seed) => ({ mind: mindWithHistoryOf('lettuce', seed) })) - without;
    expect(gain).toBeGreaterThan(25);
    expect(misledGain).toBeLessThan(gain / 3);
  });

  test('with it off, no advice speaks of the partner', () => {
    const game = playOut(['assembler', 'no-tom'], { communication: 'agent' });
    expect(resultsOf(game, 'theoryOfMind')).toEqual([]);
    expect(JSON.stringify(game.notes('call'))).not.toMatch(/partner|yours/i);
  });

  test('it plays on with no partner at all', () => {
    expect(playOut(['tom']).metrics.seats[0].receipt).toMatchObject({ flagged: false, freshBeliefShare: 0.834 });
  });
});

test('reflection names what went wrong, and the policy acts on it', () => {
  const burnsBeef = scripted(
    `left down left interact down right right right right down interact up up left left ${'stay '.repeat(9)}`,
  );
  const game = playOut([burnsBeef, { name: 'no-tom', pace: 0 }]);
  expect(resultsOf(game, 'reflection').at(-1).text).toMatch(
    /served 0 burgers.*\d missed orders, 1 fire.*Never leave two pans/,
  );
  expect(resultsOf(game, 'policy').at(-1).tasks).toMatchObject([{ do: { macro: 'plateBeef' } }]);
});

describe('what it says', () => {
  const chatty = (language, seed) => {
    const phrases = Object.fromEntries(PHRASES.map((phrase, index) => [40 * (index + 1), phrase]));
    return playOut([scripted('', phrases), 'tom'], {
      communication: 'bi',
      seed,
      thinking: thinkingSchema.parse({ language }),
    });
  };
  const spoken = (game) =>
    game.reports
      .flatMap(({ messages }) => messages)
      .filter(({ seat }) => seat === 2)
      .map(({ text }) => text);

  test('keeps within the word limits', () => {
    for (const game of [
      chatty('en', 1),
      ...['beef', 'lettuce', 'assembler', 'rules'].map((partner) => playOut([partner, 'tom'], { communication: 'bi' })),
    ]) {
      const longest = (module, key) => Math.max(...resultsOf(game, module).map((result) => words(result[key] ?? '')));
      expect(longest('theoryOfMind', 'text')).toBeLessThan(100);
      expect(longest('reflection', 'text')).toBeLessThan(100);
      expect(longest('policy', 'thought')).toBeLessThan(20);
      expect(longest('message', 'text')).toBeLessThan(10);
    }
  });

  test("is in the participant's language", () => {
    const texts = spoken(chatty('zh', 1));
    expect(texts.length).toBeGreaterThan(10);
    expect(texts.filter((text) => /[a-z]/i.test(text))).toEqual([]);
  });

  test('is what it then does', () => {
    const games = seeds(10).map((seed) => playOut(['rules', 'tom'], { communication: 'bi', seed }).metrics.sayDo);
    const total = (key) => games.reduce((sum, game) => sum + game[key], 0);
    expect(total('announced')).toBeGreaterThan(60);
    expect(total('begun') / total('announced')).toBeGreaterThan(0.9);
  });

  test('does not change how it cooks', () => {
    const keys = (communication) =>
      playOut(['rules', 'tom'], { communication })
        .reports.map(({ actions }) => actions[1])
        .join();
    expect(keys('agent')).toBe(keys('none'));
  });
});
