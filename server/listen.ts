import { once } from 'node:events';
import type { Server } from 'node:http';
import type { AddressInfo } from 'node:net';
import { InputError } from '../env/input-error.ts';

export async function listen(http: Server, port: number, host: string): Promise<void> {
  const notOurs = `${host} is not an address of this machine. Check --host.`;
  const problems: Readonly<Record<string, string>> = {
    EADDRINUSE: `port ${port} is in use. Stop the program that has it, or choose another with --port.`,
    EACCES: `port ${port} needs more permission than this user has. Choose one above 1023 with --port.`,
    EADDRNOTAVAIL: notOurs,
    ENOTFOUND: notOurs,
    EAI_AGAIN: notOurs,
  };
  try {
    await once(http.listen(port, host), 'listening');
  } catch (error) {
    const problem = problems[(error as NodeJS.ErrnoException).code ?? ''];
    throw problem ? new InputError(problem) : error;
  }
}

export function linkTo({ address, family, port }: AddressInfo): string {
  if (address === '0.0.0.0' || address === '::') return `http://localhost:${port}`;
  return `http://${family === 'IPv6' ? `[${address}]` : address}:${port}`;
}
