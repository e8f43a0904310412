import type { Language } from '../../agent/mind/mind.ts';

/**
 * What simulated participants write to and about a team. Some of it is awkward on purpose: it shows whether text
 * survives prompts, storage, export and spreadsheets.
 */
export const TEAM_WORDS = {
  teamName: {
    en: ['Simulated crew', '=1+1 (simulated)', '<b>Simulated</b>, "A"'],
    zh: ['模拟小队', '=1+1（模拟）', '<b>模拟</b>，“甲”'],
  },
  memberName: {
    en: ['Miso', 'Nori', 'Tofu', 'Yuzu', 'Soba', 'Udon'],
    zh: ['味噌', '海苔', '豆腐', '柚子', '荞麦', '乌冬'],
  },
  occupation: { en: ['Simulated cook', 'Simulated student'], zh: ['模拟的厨师', '模拟的学生'] },
  personality: { en: ['friendly', 'blunt', 'quiet', 'talkative'], zh: ['友好', '直率', '安静', '健谈'] },
  likes: { en: ['grilling', 'chopping', 'serving'], zh: ['煎肉', '切菜', '上菜'] },
  task: {
    en: ['Serve the oldest order first.', 'Work ahead.\nSimulated, "on a second line".'],
    zh: ['先做最早的订单。', '提前准备。\n模拟的“第二行”。'],
  },
  team: { en: ['Be kind.', 'Keep talk short.', '=1+1 (simulated)'], zh: ['互相鼓励。', '少说话。', '=1+1（模拟）'] },
  request: { en: ['chop lettuce', 'bring a plate', '=1+1 (simulated)'], zh: ['切生菜', '拿个盘子', '=1+1（模拟）'] },
  feedback: {
    en: ['Well done, keep it up.', 'Too slow. Please do more beef.', '<b>Simulated</b>, "hmm"; what a day'],
    zh: ['做得好，继续保持。', '太慢了，请多煎牛肉。', '<b>模拟</b>，“今天天气不错”'],
  },
  reply: { en: ['Thanks, understood.'], zh: ['谢谢，明白了。'] },
  comment: { en: ['', 'Simulated comment.'], zh: ['', '模拟的评语。'] },
  broadcast: { en: ['We need more lettuce', 'Work ahead'], zh: ['我们需要更多生菜', '提前准备'] },
} as const satisfies Record<string, Record<Language, readonly string[]>>;
