import { type AddressInfo, isIPv4, isIPv6 } from 'node:net';
import { networkInterfaces } from 'node:os';

/**
 * HOST:PORT at which other processes should find this one. A server that listens everywhere gives the address by which
 * it reaches Redis, since the others reach Redis too.
 */
export function ownAddress({ address, port }: AddressInfo, towardsRedis: string | undefined): string {
  const isEverywhere = address === '0.0.0.0' || address === '::';
  const isFit = (ip: string): boolean => !/^(127\.|::1$)/.test(ip) && (address === '::' || isIPv4(ip));
  const host = isEverywhere ? (towardsRedis && isFit(towardsRedis) ? towardsRedis : outwardAddress()) : address;
  return `${isIPv6(host) ? `[${host}]` : host}:${port}`;
}

function outwardAddress(): string {
  const addresses = Object.values(networkInterfaces()).flatMap((list) => list ?? []);
  return addresses.find(({ family, internal }) => family === 'IPv4' && !internal)?.address ?? '127.0.0.1';
}
