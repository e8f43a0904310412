import { stripVTControlCharacters } from 'node:util';

const MAX_QUOTED_CHARACTERS = 120;

/** Keeps lines and tabs, and drops colours and all else that a terminal would obey or a database refuse. */
export function plainText(text: string): string {
  return stripVTControlCharacters(text)
    .replace(/\r\n?/g, '\n')
    .replace(/(?![\n\t])[\p{Cc}\p{Cs}\p{Bidi_Control}]/gu, '');
}

/** The start of somebody else's text, fit to stand in a message of ours. */
export function quoted(text: string): string {
  const start = plainText(text.slice(0, MAX_QUOTED_CHARACTERS)).replace(/\s/g, ' ');
  return `\`${start}${text.length > MAX_QUOTED_CHARACTERS ? '…' : ''}\``;
}
