import type { Intent, Phrase } from '../../env/messages.ts';
import { type Facts, factsOf } from '../facts.ts';
import { intentOf } from '../macros.ts';
import type { Briefing, Language, Remark } from '../mind/mind.ts';
import { holds } from '../tasks.ts';
import { habitsIn, takenOn } from './belief.ts';
import { isDirected, isLeftToPartner, obeys } from './directions/obedience.ts';
import { BURGER_ASKED, phraseOf } from './requests.ts';

type Words = Readonly<Record<Language, string>>;
type Line = Words & { readonly intent?: Intent };

const ANNOUNCEMENTS: Readonly<Record<Intent, Words>> = {
  beef: { en: "I'm seeing to the beef.", zh: '牛肉我来。' },
  lettuce: { en: "I'm doing the lettuce.", zh: '生菜我来。' },
  bread: { en: "I'm fetching bread.", zh: '我去拿面包。' },
  plate: { en: "I'm fetching a plate.", zh: '我去拿盘子。' },
  assemble: { en: "I'm putting a burger together.", zh: '我来装汉堡。' },
  serve: { en: "I'm serving this one.", zh: '这份我来上菜。' },
  fire: { en: "I'm putting out the fire!", zh: '我去灭火！' },
  clear: { en: "I'm clearing up.", zh: '我来收拾。' },
};

/** Said before an announcement, to a partner who is believed to keep to one kind of work. */
const SHARING = {
  beef: { en: 'Beef is yours. ', zh: '牛肉交给你，' },
  lettuce: { en: 'Lettuce is yours. ', zh: '生菜交给你，' },
  assembly: { en: 'Plating is yours. ', zh: '装盘交给你，' },
} as const satisfies Record<string, Words>;

const NOT_ORDERED: Line = { en: 'Nobody has ordered that one.', zh: '现在没有这个订单。' };
const BUSY: Line = { en: "First I'll finish what you directed.", zh: '我先做完你交代的事。' };
const LEFT_TO_YOU: Line = { en: 'You asked me to leave that to you.', zh: '你说过这个由你来做。' };

/** A button is not answered with a promise that a direction keeps the hands from. */
function answerUnderDirections(phrase: Phrase, facts: Facts, briefing: Briefing): Line {
  const line = answer(phrase, facts);
  if (line.intent && isLeftToPartner(line.intent, briefing)) return LEFT_TO_YOU;
  const isPromise = line.intent
    ? line.intent !== 'fire'
    : phrase === 'criticism' || (phrase in BURGER_ASKED && line !== NOT_ORDERED);
  return isPromise && isDirected(briefing) ? BUSY : line;
}

function answer(phrase: Phrase, facts: Facts): Line {
  const burger = BURGER_ASKED[phrase];
  switch (phrase) {
    case 'needLettuce':
      return { en: 'Getting your lettuce now.', zh: '这就给你准备生菜。', intent: 'lettuce' };
    case 'needBeef':
      if (facts.beefCooking > 0 && facts.beefDone === 0)
        return { en: 'Beef is in the pan already.', zh: '牛肉已经在锅里了。' };
      return { en: 'Getting your beef now.', zh: '这就给你准备牛肉。', intent: 'beef' };
    case 'needBread':
      return { en: 'Bringing you bread now.', zh: '这就给你拿面包。', intent: 'bread' };
    case 'needPlate':
      return { en: 'Bringing you a plate now.', zh: '这就给你拿盘子。', intent: 'plate' };
    case 'serve':
      if (facts.burgersReady > 0) return { en: 'Serving it now.', zh: '这就上菜。', intent: 'serve' };
      return { en: 'No finished burger is waiting yet.', zh: '台上还没有做好的汉堡。' };
    case 'fire':
      return facts.fires > 0
        ? { ...ANNOUNCEMENTS.fire, intent: 'fire' }
        : { en: 'I see no fire.', zh: '我没看到着火。' };
    case 'praise':
      return { en: "Thanks! Let's keep this up.", zh: '谢谢！我们继续。' };
    case 'criticism':
      return { en: "Sorry. I'll try something else.", zh: '抱歉，我换个做法。' };
    default:
      return burger && facts[`orders${burger}`] > 0
        ? { en: 'OK, that burger comes first.', zh: '好的，先做这个汉堡。' }
        : NOT_ORDERED;
  }
}

/** Answers the newest message, or else announces the next work, unless that is what was announced last time. */
export function remarkOn(briefing: Briefing, language: Language, lastAnnounced: Intent | null): Remark {
  const { view, unanswered, tasks, macro, belief } = briefing;
  const facts = factsOf(view.kitchen, view.seat);
  const phrase = unanswered.map(phraseOf).findLast(Boolean);
  if (phrase) {
    const line = answerUnderDirections(phrase, facts, briefing);
    return { text: line[language], intent: line.intent ?? null };
  }
  const advised = tasks.find(
    (task) => 'do' in task && obeys(task, briefing) && task.when.every((comparison) => holds(comparison, facts)),
  );
  const next = advised && 'do' in advised ? advised.do : macro;
  const intent = facts.fires > 0 ? 'fire' : next && intentOf(next);
  if (!intent || intent === lastAnnounced) return { text: null, intent: null };
  // Once the person has shared out the work, it is not the teammate's place to.
  const habits = briefing.standing?.length || isDirected(briefing) ? null : habitsIn(belief);
  const [theirs, ...more] = habits ? takenOn(habits) : [];
  const isApart =
    theirs && more.length === 0 && !theirs.startsWith(intent.slice(0, 4)) && intent !== 'serve' && intent !== 'fire';
  return { text: `${isApart ? SHARING[theirs][language] : ''}${ANNOUNCEMENTS[intent][language]}`, intent };
}
