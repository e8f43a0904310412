import { InputError } from '../../../env/input-error.ts';

export type Environment = Readonly<Record<string, string | undefined>>;

const OPENAI_BASE_URL = 'https://api.openai.com/v1';
/** The marks of a key that OpenAI issued. Other providers' keys also begin with `sk-`. */
const OPENAI_KEY = /^sk-(proj|svcacct|admin)-|T3BlbkFJ/;
/** Shorter keys are placeholders, such as `none`, and hiding those would garble ordinary text. */
const MIN_SECRET_CHARACTERS = 8;

/** Where calls go, and with which key. */
export interface Endpoint {
  readonly baseUrl: string;
  readonly isOpenAi: boolean;
  readonly key: { readonly value: string; readonly variable: string } | null;
  /** `OPENAI_API_KEY` is set, but was not meant for this server. */
  readonly isKeyWithheld: boolean;
}

/** A variable's value. One that is blank, as in a fresh copy of `.env.example`, counts as unset. */
export function variable(environment: Environment, name: string): string | undefined {
  return environment[name]?.trim() || undefined;
}

/**
 * `MTOM_API_KEY` goes to whichever server is in use. `OPENAI_API_KEY` often lies in a shell for other programs, so it
 * goes to OpenAI, or to the server in `OPENAI_BASE_URL` provided that it is not visibly one of OpenAI's own.
 */
export function endpointOf(baseUrlFlag: string | undefined, environment: Environment): Endpoint {
  const paired = variable(environment, 'OPENAI_BASE_URL') ?? OPENAI_BASE_URL;
  const url = baseUrlFlag === undefined ? parseUrl(paired, 'OPENAI_BASE_URL') : parseUrl(baseUrlFlag, '--base-url');
  const isOpenAi = url.protocol === 'https:' && /(^|\.)api\.openai\.com$/.test(url.host);
  const isPaired = URL.canParse(paired) && new URL(paired).origin === url.origin;
  const ambient = variable(environment, 'OPENAI_API_KEY');
  const isIssuedByOpenAi = OPENAI_KEY.test(ambient ?? '');
  const isMeant = isOpenAi ? isPaired || isIssuedByOpenAi : isPaired && !isIssuedByOpenAi;
  const key = keyIn(environment, 'MTOM_API_KEY') ?? (isMeant ? keyIn(environment, 'OPENAI_API_KEY') : null);
  const baseUrl = url.origin + url.pathname.replace(/(\/chat\/completions)?\/*$/, '');
  return { baseUrl, isOpenAi, key, isKeyWithheld: !key && ambient !== undefined };
}

/** Servers quote keys in their errors, whole or with the middle starred out. */
export function withoutKey(text: string, { key }: Endpoint): string {
  const isSecret = key !== null && key.value.length >= MIN_SECRET_CHARACTERS;
  // Some JSON writers escape slashes.
  const spellings = isSecret ? [key.value, key.value.replaceAll('/', '\\/')] : [];
  return spellings
    .reduce((rest, spelling) => rest.replaceAll(spelling, '[key]'), text)
    .replace(/\bsk-[\w*-]{8,}/g, '[key]');
}

function keyIn(environment: Environment, name: string): Endpoint['key'] {
  const value = variable(environment, name);
  if (value === undefined) return null;
  if (/^[!-~]+$/.test(value)) return { value, variable: name };
  throw new InputError(`${name} holds a space or a character that no key has. Copy the key again.`);
}

/** The errors never repeat the text, which may hold a password. */
function parseUrl(text: string, source: string): URL {
  const url = URL.canParse(text) ? new URL(text) : null;
  if (!url || !['http:', 'https:'].includes(url.protocol)) {
    throw new InputError(`${source} must be an http or https address, such as http://127.0.0.1:8080/v1.`);
  }
  if (url.username || url.password || url.search) {
    throw new InputError(`${source} must hold no user name, password or query. Put the key in MTOM_API_KEY.`);
  }
  return url;
}
