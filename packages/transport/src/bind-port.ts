import { once } from 'node:events';
import type { AddressInfo, Server } from 'node:net';
import { InspectorError } from '@inspector/errors/error';
import { isRecord } from '@inspector/json/text';

/** A framework's app, which has to do the listening itself. */
interface App {
  server: Server;
  listen(address: { host: string; port: number }): Promise<unknown>;
}

interface PortOptions {
  host: string;
  /** The user's choice. It is an error if this one is in use. */
  port: number | undefined;
  /** If this one is in use, a free one is taken. */
  defaultPort: number;
  /** How the user chooses another port. */
  setting: string;
}

/** Starts listening, and resolves with the port. */
export async function bindPort(target: Server | App, options: PortOptions): Promise<number> {
  const { host, port, defaultPort, setting } = options;
  const address = { host, port: port ?? defaultPort };
  try {
    await ('server' in target ? target.listen(address) : once(target.listen(address), 'listening'));
  } catch (cause) {
    // Windows answers EACCES for the ranges that Hyper-V reserves.
    if (!isRecord(cause) || (cause.code !== 'EADDRINUSE' && cause.code !== 'EACCES')) throw cause;
    if (port === undefined) return bindPort(target, { ...options, port: 0 });
    const why = cause.code === 'EACCES' ? 'is reserved by the system' : 'is already in use';
    throw new InspectorError(`Port ${port} ${why}.`, { hint: `Choose another with ${setting}.`, cause });
  }
  return (('server' in target ? target.server : target).address() as AddressInfo).port;
}
