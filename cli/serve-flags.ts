import { InvalidArgumentError } from 'commander';

const MAX_PORT = 65_535;
const MOST_GAMES = 100_000;

export function parsePort(text: string): number {
  if (/^\d+$/.test(text) && Number(text) <= MAX_PORT) return Number(text);
  throw new InvalidArgumentError(`Give a whole number from 0 to ${MAX_PORT}.`);
}

/** Node takes an empty host to mean every address, which an unset shell variable should not bring about. */
export function parseHost(text: string): string {
  if (text.trim() !== '') return text.trim();
  throw new InvalidArgumentError('Give an address, such as 127.0.0.1 or 0.0.0.0.');
}

/** The pages and routes are at the root, so a link with a path would lead nowhere. */
export function parsePublicUrl(text: string): string {
  const url = URL.canParse(text.trim()) ? new URL(text.trim()) : null;
  if (url && /^https?:$/.test(url.protocol) && url.href === `${url.origin}/`) return url.origin;
  throw new InvalidArgumentError('Give an http or https address with no path, such as https://kitchen.example.org.');
}

export function parseProxies(text: string): number {
  if (/^\d$/.test(text)) return Number(text);
  throw new InvalidArgumentError('Give a number from 0 to 9, usually 1.');
}

export function parseMaxGames(text: string): number {
  if (/^[1-9]\d*$/.test(text) && Number(text) <= MOST_GAMES) return Number(text);
  throw new InvalidArgumentError(`Give a whole number from 1 to ${MOST_GAMES}.`);
}

export function parseAdvertise(text: string): string {
  const port = Number(/^(?:[\w.-]+|\[[\da-f:.]+\]):(\d+)$/i.exec(text)?.[1]);
  if (port > 0 && URL.canParse(`http://${text}`)) return text;
  throw new InvalidArgumentError('Give a host and a port, such as 10.0.0.5:2567.');
}
