// The team builder's page shows these, so this file imports nothing.

/** The fields of a persona that the built-in mind reads. It never reads age, gender, education or occupation. */
export const BUILTIN_PERSONA_FIELDS = ['personality', 'skills', 'workStyle', 'likes', 'dislikes'] as const;

/** What it does with them, and examples of the words that it knows. */
export const PERSONA_EFFECTS = {
  /** Of the work that its roles allow, it takes this first. */
  prefers: {
    fields: ['skills', 'likes'],
    en: ['beef', 'grilling', 'chopping', 'plating', 'serving'],
    zh: ['牛肉', '煎肉', '切菜', '装盘', '上菜'],
  },
  /** It takes this last. */
  avoids: {
    fields: ['dislikes'],
    en: ['beef', 'grilling', 'chopping', 'plating', 'serving'],
    zh: ['牛肉', '煎肉', '切菜', '装盘', '上菜'],
  },
  /** It words things kindly. */
  warm: {
    fields: ['personality', 'workStyle'],
    en: ['friendly', 'kind', 'cheerful'],
    zh: ['友好', '温和', '开朗'],
  },
  /** It words things curtly. */
  blunt: {
    fields: ['personality', 'workStyle'],
    en: ['blunt', 'direct', 'strict'],
    zh: ['直率', '直接', '严格'],
  },
  /** It gives feedback and ratings more often, and says more. */
  talkative: {
    fields: ['personality', 'workStyle'],
    en: ['talkative', 'outgoing'],
    zh: ['健谈', '外向'],
  },
  /** It gives them less often, says the least, and asks for work only when it is held up. */
  quiet: {
    fields: ['personality', 'workStyle'],
    en: ['quiet', 'shy'],
    zh: ['安静', '内向'],
  },
  /** It asks for food as soon as any is missing. */
  ahead: {
    fields: ['personality', 'workStyle'],
    en: ['works ahead', 'proactive'],
    zh: ['提前准备', '主动'],
  },
} as const;

/** Sentences of a shared mental model that it follows. `_` stands for a member's name. It passes over the rest. */
export const SHARED_MODEL_EXAMPLES = {
  en: ['_ does the beef', 'Serve the oldest order first', 'Work ahead', 'Keep talk short', 'Be kind'],
  zh: ['_负责牛肉', '先做最早的订单', '提前准备', '少说话', '互相鼓励'],
} as const;
