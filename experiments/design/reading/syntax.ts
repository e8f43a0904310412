import { CST, Lexer, type YAMLError } from 'yaml';
import { MAX_MISTAKES, type Remark } from '../findings.ts';
import { HEAP_OF_ACCENTS, MAX_ACCENTS, type Source } from './source.ts';

/** Both count what aliases repeat. The bundled study has under 2,000 values. */
export const MAX_VALUES = 50_000;
export const MAX_CHARACTERS = 4_000_000;
export const TOO_LARGE = [
  `with any aliases written out, this is over ${MAX_VALUES.toLocaleString('en')} values or ${MAX_CHARACTERS.toLocaleString('en')} characters.`,
  'Make it smaller.',
] as const;

export const MAX_DEPTH = 32;
export const TOO_DEEP = [`this nests over ${MAX_DEPTH} levels deep.`, 'Check its brackets and indentation.'] as const;

/** Short of this, brackets are cheap to parse, and the parser may find a better cause, such as one left open. */
const HOPELESS_DEPTH = 200;
/** The lexer's own tokens, which take no room in the text. */
const MARKERS: readonly string[] = [CST.DOCUMENT, CST.FLOW_END, CST.SCALAR];

const QUOTE_IT = 'If this is text, put all of it in "quotes".';
const MISALIGNED = [
  'this line does not fit with the lines above it.',
  'Line it up with its neighbours, and check that each key has a colon and a space after it.',
] as const;

const WORDINGS: Partial<Record<YAMLError['code'], readonly [string, string]>> = {
  TAB_AS_INDENT: ['this line is indented with a tab, which YAML forbids.', 'Indent with spaces.'],
  BLOCK_AS_IMPLICIT_KEY: [
    'a colon in this value, or on the line below, reads as the start of another key.',
    `${QUOTE_IT} If the line below holds a key, indent it like this one.`,
  ],
  BAD_INDENT: MISALIGNED,
  MULTILINE_IMPLICIT_KEY: MISALIGNED,
  BAD_SCALAR_START: ['a value cannot begin with this character.', QUOTE_IT],
  BAD_DQ_ESCAPE: ['a backslash inside "double quotes" begins an escape.', "Write it twice, or use 'single quotes'."],
  TAG_RESOLVE_FAILED: ['a value that begins with ! reads as a YAML tag.', QUOTE_IT],
  MULTIPLE_DOCS: ['a second YAML document begins here.', 'Remove the line of three dashes.'],
  RESOURCE_EXHAUSTION: TOO_DEEP,
};

/** Signs that the bytes were not what they were read as, or that the text came through a word processor. */
export function characterMistakes(source: Source): Remark[] {
  const { text } = source;
  const garbled = text.search(/[\uFFFD\0]/);
  if (garbled >= 0) return [source.remarkAt(garbled, 'this is not UTF-8 text.', 'Save the file again as UTF-8.')];
  const heap = text.search(HEAP_OF_ACCENTS);
  if (heap >= 0) return [source.remarkAt(heap, `this letter has over ${MAX_ACCENTS} accents.`, 'Type it again.')];
  const odd = text.search(/^ *[\u00A0\u3000][\u00A0\u3000 ]*(- )?[\w-]+:/m);
  if (odd < 0) return [];
  return [source.remarkAt(odd, 'this line is indented with no-break spaces or wide ones.', 'Use ordinary spaces.')];
}

/** Lexing is quick, and parsing a megabyte of brackets is not. */
export function sizeMistakes(source: Source): Remark[] {
  let signs = 0;
  let brackets = 0;
  let offset = 0;
  for (const token of new Lexer().lex(source.text)) {
    if (token === '[' || token === '{') brackets++;
    else if (token === ']' || token === '}') brackets--;
    else if (token === CST.FLOW_END) brackets = 0;
    if (brackets > HOPELESS_DEPTH) return [source.remarkAt(offset, ...TOO_DEEP)];
    if (!MARKERS.includes(token)) offset += token.length;
    if (token === CST.SCALAR || /^[[{?:,"'*-]/.test(token)) signs++;
    // A value comes with a colon, comma or dash, and seldom with more.
    if (signs > 3 * MAX_VALUES) return [source.remarkAt(0, ...TOO_LARGE)];
  }
  return [];
}

/** After most slips the parser is lost and complains of sound lines too. Only slips that it gets over are all told. */
export function syntaxMistakes(source: Source, errors: readonly YAMLError[]): Remark[] {
  const inOrder = errors.toSorted((one, other) => one.pos[0] - other.pos[0]);
  const tabs = inOrder.filter(({ code }) => code === 'TAB_AS_INDENT');
  const lost = inOrder.findIndex((error) => !isLocal(source, error));
  const told = tabs.length > 0 ? tabs : inOrder.slice(0, lost < 0 ? undefined : lost + 1);
  const remarks = told.slice(0, MAX_MISTAKES).map((error) => remarkOn(source, error));
  return remarks.filter(({ line }, index) => line !== remarks[index - 1]?.line);
}

function isLocal({ text }: Source, { code, pos }: YAMLError): boolean {
  if (code === 'BLOCK_AS_IMPLICIT_KEY') return /^.*: /.test(text.slice(pos[0], text.indexOf('\n', pos[0])));
  if (code === 'BAD_SCALAR_START') return !text.startsWith('```', pos[0]);
  return code === 'BAD_DQ_ESCAPE' || code === 'TAG_RESOLVE_FAILED';
}

function remarkOn(source: Source, error: YAMLError): Remark {
  const { text } = source;
  const offset = Math.min(error.pos[0], text.length - 1);
  const start = text.slice(0, offset).lastIndexOf('\n') + 1;
  const line = text.slice(start, text.indexOf('\n', offset));
  return source.remarkAt(offset, ...wordingOf(error, line, offset - start));
}

/** The parser's own messages speak of its grammar, so the line is searched for the usual causes. */
function wordingOf({ code, message }: YAMLError, line: string, column: number): readonly [string, string] {
  const [, quote, bracket] = /closing ?(["']) ?quote|end with a ([\]}])/.exec(message) ?? [];
  if (/^[ -]*\w+(：|:[\u00A0\u3000])/.test(line))
    return ['this key is followed by a wide colon or a special space.', 'Type a plain colon and space.'];
  if (/^\s*\/\//.test(line)) return ['// begins no comment in YAML or JSON.', 'Remove the line, or begin it with #.'];
  if (line.startsWith('```')) return ['this is a Markdown fence, not YAML.', 'Remove it, and the one at the end.'];
  const isQuoteOpen = code !== 'TAB_AS_INDENT' && /[:[-] "/.test(line) && line.split(/(?<!\\)"/).length % 2 === 0;
  if (quote || isQuoteOpen) return [`a closing ${quote ?? '"'} is missing here or above.`, 'Add it.'];
  if (bracket) return [`a closing ${bracket} is missing here or above.`, 'Add it.'];
  const known = WORDINGS[code];
  if (known) return known;
  if (line.slice(0, column).trim() === '' || /implicit|block sequence|same line/i.test(message)) return MISALIGNED;
  const hasBrackets = /\{[\w.+-]+\}|\[\[|\]\(/.test(line);
  return [
    hasBrackets ? 'YAML reads the braces or brackets in this text as its own.' : 'YAML cannot read this.',
    QUOTE_IT,
  ];
}
