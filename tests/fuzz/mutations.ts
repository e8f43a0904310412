import fc from 'fast-check';

export const PROTOTYPE_KEYS = ['__proto__', 'constructor', 'prototype', 'toString', 'valueOf', 'hasOwnProperty'];
const ODD_TEXTS = [
  '',
  ' ',
  '\0',
  'a\0b',
  '\ud800',
  '\u202e',
  '\r\n',
  '😀',
  '%',
  '%00',
  '%E0%A4%A',
  '..',
  "'",
  '"',
  '\\',
];
const ODD_NUMBERS = [0, -1, 1, 2, 0.5, 255, 100_000, 2 ** 31, 2 ** 32, 2 ** 53 - 1, 2 ** 53, 1e21, 1e308, -1e308];

export const oddText = fc.oneof(
  fc.constantFrom(...ODD_TEXTS, ...PROTOTYPE_KEYS, '<b>', '{x}', '$&', '1e999', 'NaN', 'x'.repeat(5000)),
  fc.string({ unit: 'binary' }),
);
export const oddNumber = fc.oneof(fc.constantFrom(...ODD_NUMBERS), fc.integer({ min: -3, max: 50 }));
export const oddValue = fc.oneof(
  oddText,
  oddNumber,
  fc.constantFrom(null, true, false, [], {}, [[]], [null], { toString: null }, { length: 1e9 }),
  fc.jsonValue({ maxDepth: 2 }),
);

export const nested = (depth: number, open = '[', close = ']') => open.repeat(depth) + close.repeat(depth);

const isBranch = (value) => typeof value === 'object' && value !== null;

/** Every place in a tree, as its parent and its key there. */
function placesIn(tree) {
  return Object.keys(tree).flatMap((key) => [[tree, key], ...(isBranch(tree[key]) ? placesIn(tree[key]) : [])]);
}

/** Plain assignment to `__proto__` would make no key. */
function put(parent, key, value) {
  const own = { value: structuredClone(value), enumerable: true, writable: true, configurable: true };
  Object.defineProperty(parent, key, own);
}

const anyPlace = fc.noBias(fc.nat());
const edit = fc.record({
  kind: fc.constantFrom('tweak', 'tweak', 'tweak', 'borrow', 'borrow', 'replace', 'remove', 'repeat', 'rename'),
  at: anyPlace,
  from: anyPlace,
  text: oddText,
  number: oddNumber,
  value: oddValue,
});

function apply(root, { kind, at, from, text, number, value }) {
  const places = placesIn(root);
  const [parent, key] = places[at % places.length];
  const old = parent[key];
  const isList = Array.isArray(parent);
  if (kind === 'tweak') put(parent, key, { string: text, number, boolean: !old }[typeof old] ?? value);
  else if (kind === 'borrow') {
    const alike = places.map(([tree, name]) => tree[name]).filter((other) => typeof other === typeof old);
    put(parent, key, alike[from % alike.length]);
  } else if (kind === 'replace' || parent === root) put(parent, key, value);
  else if (isList) parent.splice(Number(key), kind === 'repeat' ? 0 : 1, ...(kind === 'remove' ? [] : [old]));
  else {
    if (kind !== 'repeat') delete parent[key];
    if (kind !== 'remove') put(parent, text, old);
  }
}

/** Functions that make a few changes to a copy of any JSON. Most keep each value's type, to get past its schema. */
export const mutation = fc.array(edit, { minLength: 1, maxLength: 2 }).map((edits) => {
  const mutate = (valid) => {
    const root = { tree: structuredClone(valid) };
    for (const one of edits) apply(root, one);
    return root.tree;
  };
  return Object.assign(mutate, { [fc.toStringMethod]: () => fc.stringify(edits) });
});

export const mutated = (valid) => mutation.map((mutate) => mutate(valid));

/** The text with a few stretches cut, typed over or repeated. */
export function mangled(text: string, signs: readonly string[]) {
  const typed = fc.oneof({ weight: 4, arbitrary: fc.constantFrom(...signs) }, { weight: 1, arbitrary: oddText });
  const splice = fc.tuple(fc.noBias(fc.nat(text.length)), fc.constantFrom(0, 1, 1, 1, 5, 80), typed);
  return fc
    .array(splice, { minLength: 1, maxLength: 3 })
    .map((splices) => splices.reduce((all, [at, cut, added]) => all.slice(0, at) + added + all.slice(at + cut), text));
}
