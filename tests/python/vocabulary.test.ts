import { expect, test } from 'vitest';
import { macroSchema, PASSABLE } from '../../agent/macros.ts';
import { ACTIONS, DIRECTIONS } from '../../env/actions.ts';
import { ITEM_NAMES } from '../../env/item-names.ts';
import { BURGERS, PARTS } from '../../env/items.ts';
import { INTENTS, PHRASES } from '../../env/messages.ts';
import { DEFAULT_RULES } from '../../env/rules.ts';
import { PACKAGE_VERSION } from '../../experiments/package-files.ts';
import { needsPython, python } from '../support/python.ts';

needsPython();

const LIST_THE_WORDS = `
import inspect, json
from importlib.metadata import version
from typing import get_args
from mtom_kitchen import macros, observation, snapshot

def every_call(make):
    kinds = [parameter.annotation for parameter in inspect.signature(make).parameters.values()]
    return [make(word) for word in get_args(kinds[0])] if kinds else [make()]

makers = [one for one in vars(macros).values() if inspect.isfunction(one) and one.__module__ == macros.__name__]
print(json.dumps({
    "version": version("mtom-kitchen"),
    "actions": snapshot.ACTIONS, "directions": snapshot.DIRECTIONS, "items": snapshot.ITEMS, "burgers": snapshot.BURGERS,
    "phrases": get_args(observation.Phrase), "intents": get_args(observation.Intent),
    "rules": list(observation.Rules.__annotations__),
    "macroNames": get_args(macros.MacroName), "macros": [macro for make in makers for macro in every_call(make)],
}))`;

test('Python has the same words as TypeScript', async () => {
  const { code, stdout, output } = await python(['-c', LIST_THE_WORDS]);
  expect(code, output).toBe(0);
  const { macros, ...words } = JSON.parse(stdout);
  const macroNames = macroSchema.options.map(({ shape }) => shape.macro.value);
  expect(words).toEqual({
    ...{ version: PACKAGE_VERSION, rules: Object.keys(DEFAULT_RULES), macroNames },
    ...{ actions: ACTIONS, directions: DIRECTIONS, items: ITEM_NAMES, burgers: BURGERS },
    ...{ phrases: PHRASES, intents: INTENTS },
  });
  const candidates = macroNames.flatMap((macro) =>
    [...PARTS, ...PASSABLE].map((word) => macroSchema.safeParse({ macro, item: word, burger: word }).data ?? []),
  );
  const spelled = (list) => new Set(list.map((macro) => JSON.stringify(macro)));
  expect(spelled(macros)).toEqual(spelled(candidates.flat()));
});
