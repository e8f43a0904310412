/** Limits on a model's reply, checked before any schema sees it. Our deepest valid reply has 5 levels. */
export const MAX_REPLY_CHARACTERS = 65_536;
export const MAX_REPLY_DEPTH = 16;
/** Each start may cost a pass over the text, and the game's thread must not be held. */
const MAX_STARTS = 64;

const REASONING_OPENS = /<(think|thinking|reasoning)>|\[THINK\]/i;
const REASONING_CLOSES = /<\/(?:think|thinking|reasoning)>|\[\/THINK\]/i;

export type Found = { readonly objects: readonly unknown[] } | { readonly problem: string };

/** Some servers leave out the opening tag, and a reply that was cut off lacks the closing one. */
export function withoutReasoning(text: string): string {
  const [head = '', ...afterCloses] = text.split(REASONING_CLOSES);
  const pieces = afterCloses.length > 0 && !REASONING_OPENS.test(head) ? afterCloses : [head, ...afterCloses];
  return pieces.map((piece) => piece.split(REASONING_OPENS, 1)[0]).join('\n');
}

/** The outermost JSON objects in a reply, in order, whatever reasoning, fences or prose surround them. */
export function findJson(reply: string): Found {
  if (reply.length > MAX_REPLY_CHARACTERS) return { problem: `the reply has over ${MAX_REPLY_CHARACTERS} characters` };
  // A reply that is one object and nothing else is taken whole, even if a string in it looks like a tag.
  const isBare = reply.trimStart().startsWith('{') && endOfObject(reply, 0) === reply.trimEnd().length;
  const text = isBare ? reply : withoutReasoning(reply);
  const objects: unknown[] = [];
  const starts = /\{\s*"/g;
  for (let tries = 0, start = starts.exec(text); start && tries < MAX_STARTS; tries++, start = starts.exec(text)) {
    const end = endOfObject(text, start.index);
    if (end === 'tooDeep') return { problem: `the reply is nested over ${MAX_REPLY_DEPTH} levels deep` };
    if (end === 'unclosed') continue;
    try {
      objects.push(JSON.parse(text.slice(start.index, end)));
      starts.lastIndex = end;
    } catch {
      // These braces were prose, and the answer may still follow.
    }
  }
  if (objects.length > 0) return { objects };
  return { problem: text.trim() === '' ? 'the reply is empty' : 'the reply holds no JSON object' };
}

function endOfObject(text: string, start: number): number | 'unclosed' | 'tooDeep' {
  let depth = 0;
  let isInString = false;
  for (let index = start; index < text.length; index++) {
    const character = text[index];
    if (isInString && character === '\\') index++;
    else if (character === '"') isInString = !isInString;
    else if (isInString) continue;
    else if (character === '{' || character === '[') depth++;
    else if ((character === '}' || character === ']') && --depth === 0) return index + 1;
    if (depth > MAX_REPLY_DEPTH) return 'tooDeep';
  }
  return 'unclosed';
}
