// Where the backend listens and who may call it, from the environment.

import { InspectorError, messageOf } from '@inspector/errors/error';
import { lookup } from 'node:dns/promises';
import { BlockList } from 'node:net';
import { portNumber } from '../../arguments/flags.ts';

const LOOPBACK = '127.0.0.1';

function isAllInterfaces(address: string, family: number): boolean {
  const unspecified = new BlockList();
  unspecified.addAddress('0.0.0.0');
  unspecified.addAddress('::', 'ipv6');
  return unspecified.check(address, family === 6 ? 'ipv6' : 'ipv4');
}

export async function readHost(env: NodeJS.ProcessEnv): Promise<string> {
  const host = env.HOST?.trim().replace(/^\[(.*)\]$/, '$1');
  // By address, because `localhost` may resolve to ::1 where a forwarded port does not reach.
  if (!host || host.toLowerCase() === 'localhost') return LOOPBACK;
  // The resolved address decides, since `0`, `0x0` and `::0` all mean every interface too.
  const { address, family } = await lookup(host).catch((error: unknown) => {
    throw new InspectorError(`HOST is '${host}', which is not a valid address: ${messageOf(error)}`, {
      hint: `Unset HOST to listen on ${LOOPBACK}.`,
    });
  });
  if (!isAllInterfaces(address, family)) return host;
  if (/^(?:true|1)$/i.test(env.DANGEROUSLY_BIND_ALL_INTERFACES?.trim() ?? '')) return address;
  throw new InspectorError(
    `HOST=${host} would open Inspector, which can start any command, to the whole network.`,
    {
      hint: 'Unset HOST, or in a container set DANGEROUSLY_BIND_ALL_INTERFACES=true.',
    },
  );
}

/** `given` is the value of --port. */
export function readPorts(env: NodeJS.ProcessEnv, given?: string): { port?: number; sandboxPort?: number } {
  const named = (variable: string): number | undefined =>
    portNumber(variable, env[variable]?.trim() || undefined);
  return {
    port: portNumber('--port', given) ?? named('CLIENT_PORT'),
    sandboxPort: named('MCP_SANDBOX_PORT'),
  };
}

/** Where a proxy offers the sandbox's port. */
export function readSandboxUrl(env: NodeJS.ProcessEnv): string | undefined {
  const given = env.MCP_SANDBOX_FULL_ADDRESS?.trim();
  if (!given) return undefined;
  // The value is not repeated, since it may have a password.
  if (!/^https?:\/\/[^*@?#]+$/i.test(given) || !URL.canParse(given)) {
    throw new InspectorError(
      'MCP_SANDBOX_FULL_ADDRESS must be an address such as https://apps.example.com, with no user or query.',
    );
  }
  const { origin, href } = new URL(given);
  if (!readAllowedOrigins(env).includes(origin)) return href;
  throw new InspectorError(
    `MCP_SANDBOX_FULL_ADDRESS is on ${origin}, which is in ALLOWED_ORIGINS. An app there could read Inspector's token.`,
    { hint: 'Give the sandbox a host name or port of its own. Another path is not enough.' },
  );
}

export function readAllowedOrigins(env: NodeJS.ProcessEnv): string[] {
  const entries = (env.ALLOWED_ORIGINS ?? '').split(',').map((entry) => entry.trim());
  return entries.filter(Boolean).map((entry) => {
    if (/^https?:\/\/[^*]+$/i.test(entry) && URL.canParse(entry)) return new URL(entry).origin;
    throw new InspectorError(
      `ALLOWED_ORIGINS has '${entry}', which is not an origin such as http://localhost:8080.`,
    );
  });
}
