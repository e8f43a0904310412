// What a member says and shows without its mind.
import { oneLine } from '../../env/messages.ts';
import type { Requestable } from '../../env/team/acts.ts';
import type { Macro } from '../macros.ts';
import { passingLine, stepLine, type Words } from '../process/lines.ts';

const WORK: Readonly<Record<Requestable, Words>> = {
  beef: { en: 'cook beef', zh: '煎牛肉' },
  lettuce: { en: 'chop lettuce', zh: '切生菜' },
  bread: { en: 'fetch bread', zh: '拿面包' },
  plate: { en: 'fetch a plate', zh: '拿盘子' },
  assemble: { en: 'assemble a burger', zh: '装汉堡' },
  serve: { en: 'serve a burger', zh: '出餐' },
  clear: { en: 'clear up', zh: '清理' },
  fire: { en: 'put out the fire', zh: '灭火' },
};

const DONE: Readonly<Record<Requestable, Words>> = {
  beef: { en: 'Done: the beef is in the pan.', zh: '好了，牛肉下锅了。' },
  lettuce: { en: 'Done: the lettuce is chopped.', zh: '好了，生菜切好了。' },
  bread: { en: 'Done: I fetched bread.', zh: '好了，面包拿来了。' },
  plate: { en: 'Done: I fetched a plate.', zh: '好了，盘子拿来了。' },
  assemble: { en: 'Done: a burger is ready.', zh: '好了，汉堡装好了。' },
  serve: { en: 'Done: the burger is served.', zh: '好了，已经出餐。' },
  clear: { en: 'Done: I cleared up.', zh: '好了，清理完了。' },
  fire: { en: 'Done: the fire is out.', zh: '好了，火灭了。' },
};

const about =
  (en: string, zh: string) =>
  (work: Requestable): Words => ({ en: en.replace('_', WORK[work].en), zh: zh.replace('_', WORK[work].zh) });

/** For a request that the mind gave no words for. */
export const askingLine = about('Please _.', '请你_。');

export const ANSWERS = {
  accepted: about("OK, I'll _.", '好，我来_。'),
  queued: about("OK, I'll _ after an earlier request.", '好，做完前面的请求我就_。'),
  done: (work: Requestable): Words => DONE[work],
  outsideRoles: about("Sorry, it's not my role to _.", '抱歉，_不是我的职责。'),
  impossible: about("Sorry, I can't _ just now.", '抱歉，我现在没法_。'),
  late: about("Sorry, I didn't manage to _ in time.", '抱歉，我没来得及_。'),
};

export const EXCUSES = {
  noFire: { en: 'Nothing is on fire.', zh: '现在没有着火。' },
  busy: { en: 'Sorry, I have too many requests already.', zh: '抱歉，我手上的请求太多了。' },
  unread: { en: "Sorry, I couldn't work that out. Please pick the work.", zh: '抱歉，我没弄明白，请直接选一项工作。' },
  timeUp: { en: 'Sorry, time is up.', zh: '抱歉，时间到了。' },
  noReply: { en: "I heard you, but I can't answer properly just now.", zh: '我听到了，但现在没法好好回答。' },
} as const satisfies Record<string, Words>;

export const DOING = {
  planning: { en: 'Planning what to do next', zh: '计划下一步' },
  replanning: { en: 'Planning with your words in mind', zh: '根据你的话重新计划' },
  noPlan: { en: "I couldn't take that in just now", zh: '我刚才没能理解你的话' },
  reflecting: { en: 'Thinking over feedback', zh: '思考收到的反馈' },
  writing: { en: 'Writing a message', zh: '正在写消息' },
  idle: { en: 'Nothing to do just now', zh: '暂时没事可做' },
} as const satisfies Record<string, Words>;

const AWAITED = {
  beef: { en: 'Waiting for beef', zh: '等牛肉' },
  lettuce: { en: 'Waiting for lettuce', zh: '等生菜' },
  assemble: { en: 'Waiting for a burger', zh: '等汉堡装好' },
  serve: { en: 'Waiting for a burger to be served', zh: '等人出餐' },
} as const satisfies Record<string, Words>;

export function waitingLine(lacking: keyof typeof AWAITED | undefined): Words {
  return lacking ? AWAITED[lacking] : DOING.idle;
}

/** `asker` is the name of whoever requested this work. */
export function workLine(macro: Macro, asker: string | undefined): Words {
  const line = macro.macro === 'passOn' ? passingLine(macro.item) : stepLine(macro);
  return asker ? { en: `${line.en} for ${asker}`, zh: `帮${asker}${line.zh}` } : line;
}

export function shortLine(text: string, characters: number): string {
  const all = [...oneLine(text)];
  return all.length > characters ? `${all.slice(0, characters - 1).join('')}…` : all.join('');
}
