// What a remark to a member comes to, and what the member makes of it.
import type { KitchenRole } from '../../../env/team/formation.ts';
import { type Given, PERSON } from '../../../env/team/talk.ts';
import { type Manner, mannerIn } from './manner.ts';
import { anyOf } from './signs.ts';
import type { Standpoint } from './standpoint.ts';
import { askedOf, type Wish, wishesIn } from './wishes.ts';

const ACKNOWLEDGEMENT = anyOf(`ok, okay, thanks?, got it, will do, noted, sure, understood, bye, sorry,
  ^好, 收到, 明白, 谢谢, 知道了, 抱歉`);
const SLOW = anyOf(`slow(ly)?, faster, quicker, hurry, speed up, idle, lazy, standing (still|around), stood still,
  not (fast|quick), 慢, 快一?点, 加快, 赶紧, 抓紧, 闲着, 站着, 发呆`);
const POOR = anyOf(`bad(ly)?, poor(ly)?, terrible, awful, useless, do better,
  (not|[a-z]+n['’]t) ([a-z]+ ){0,2}(good|great|well|nice|helpful), 不好, 不太好, 不够好, 不行, 太差, 很差, 糟`);
const ASKING = anyOf(`what are you, how are you, how('?s| is) it going, what do you need, need (any )?help, status,
  在做什么, 在干什么, 在干嘛, 怎么样, 需要什么`);
const FINE = anyOf(`good, great, nice, well done, excellent, perfect, awesome, amazing, brilliant, keep it up,
  很好, 不错, 真棒, 很棒, 太棒, 得好, 漂亮, 辛苦, 保持`);

/** The first that fits is taken, so "not good" is no praise. */
const VERDICTS = [
  ['fine', anyOf('not bad, not (too )?slow, 不慢')],
  ['slow', SLOW],
  ['careless', anyOf('burn[a-z]*, careful, careless, catch fire, wrong, mistakes?, 糊, 焦, 着火, 小心, 上错, 出错')],
  ['poor', POOR],
  ['asking', ASKING],
  ['fine', FINE],
  ['noted', ACKNOWLEDGEMENT],
] as const;
export type Verdict = (typeof VERDICTS)[number][0];

/** Something that was said to a member. */
export type Said = Pick<Given<'feedback'>, 't' | 'seat' | 'text'>;

export interface Heard {
  readonly said: Said;
  readonly wishes: readonly Wish[];
  readonly wanted: readonly KitchenRole[];
  readonly unwanted: readonly KitchenRole[];
  readonly verdict: Verdict | undefined;
  readonly manner: Partial<Manner>;
}

export function hear(said: Said, { team, seat }: Pick<Standpoint, 'team' | 'seat'>): Heard {
  const words = said.text.toLowerCase();
  const verdict = VERDICTS.find(([, sign]) => sign.test(words))?.[0];
  // "OK, I'll do the beef" agrees to work, and takes none away from the listener.
  const isAgreeing = ACKNOWLEDGEMENT.test(words);
  const wishes = wishesIn(said.text, team, said.seat).filter((wish) => !isAgreeing || wish.seat !== said.seat);
  return { said, wishes, ...askedOf(wishes, seat), verdict, manner: mannerIn(words) };
}

/** The role that a member puts first on hearing this, if any. It decides once, so it does what it said it would. */
export function roleAfter(heard: Heard, standpoint: Standpoint): KitchenRole | undefined {
  const key = `${heard.said.seat} ${heard.said.t}`;
  if (!standpoint.decisions.has(key)) standpoint.decisions.set(key, decide(heard, standpoint));
  return standpoint.decisions.get(key);
}

function decide({ said, wanted, unwanted, verdict }: Heard, standpoint: Standpoint): KitchenRole | undefined {
  const { roles, charge } = standpoint;
  // No agent talks a member out of the work that the person gave it.
  const open = charge && said.seat !== PERSON ? [charge] : roles;
  const asked = wanted.find((role) => open.includes(role));
  if (asked) return asked;
  const left = open.filter((role) => !unwanted.includes(role));
  const isUrged = wanted.length === 0 && (verdict === 'slow' || verdict === 'poor');
  if (left.length === open.length && !isUrged) return undefined;
  return left.find((role) => role === charge) ?? standpoint.shortest(left);
}
