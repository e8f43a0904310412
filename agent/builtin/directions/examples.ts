// The page's help shows these, so this file imports nothing.

/** Directions that the built-in mind understands. The last two of each go with a click. */
export const DIRECTION_EXAMPLES = {
  en: [
    'Make a beef burger',
    'Chop two lettuces',
    'Bring me a plate',
    'You do the beef',
    'Leave the lettuce to me',
    'Carry on',
    'Do this first',
    "Don't touch this",
  ],
  zh: ['做一个牛肉汉堡', '切两个生菜', '给我一个盘子', '你负责牛肉', '生菜我来', '继续', '先做这个', '别碰这个'],
} as const;
