import { validateHeaderName, validateHeaderValue } from 'node:http';
import { finding } from '@inspector/checks/findings/finding';
import type { RemoteConfig } from '@inspector/config/server';
import { isWebUrl } from '@inspector/config/urls';
import { InspectorError } from '@inspector/errors/error';
import type { Auth } from '@inspector/oauth/auth';
import { SignedNetwork } from '@inspector/oauth/signed-network';
import { CLIENT_INFO } from '@inspector/protocol/client-info';
import type { Trace } from '@inspector/trace/trace';
import { Inbound } from '@inspector/transport/http/inbound';
import { basicCredentials, prepareRoutes } from '@inspector/transport/http/routes';
import { SseTransport } from '@inspector/transport/http/sse-transport';
import { StreamableTransport } from '@inspector/transport/http/streamable-transport';
import type { Transport, TransportListener } from '@inspector/transport/transport';

export const USER_AGENT = `${CLIENT_INFO.name}/${CLIENT_INFO.version}`;

function headersOf(config: RemoteConfig, basic: string | undefined): Headers {
  const headers = new Headers();
  if (basic) headers.set('authorization', `Basic ${basic}`);
  for (const [name, value] of Object.entries(config.headers)) {
    try {
      validateHeaderName(name);
      validateHeaderValue(name, value);
    } catch {
      throw new InspectorError(
        `The header ${JSON.stringify(name)} contains a character that HTTP does not allow, such as a line break or a full-width letter.`,
      );
    }
    headers.set(name, value);
  }
  return headers;
}

/** The URL without its user, who is among the headers. Throws if the settings cannot be used. */
export function addressOf(config: RemoteConfig, trace: Trace): { url: URL; headers: Headers } {
  if (!isWebUrl(config.url)) throw new InspectorError(`${config.url} is not an http or https URL.`);
  const url = new URL(config.url);
  const basic = basicCredentials(url);
  if (basic) trace.secrets.add('authorization', basic);
  const headers = headersOf(config, basic);
  Object.assign(url, { username: '', password: '', hash: '' });
  return { url, headers };
}

/** Throws if the settings cannot be used. */
export async function prepareHttpTransport(
  config: RemoteConfig,
  trace: Trace,
  auth: Auth,
  isHeld: (withinMs: number) => boolean,
): Promise<(listener: TransportListener) => Transport> {
  const { url, headers } = addressOf(config, trace);
  if (!headers.has('user-agent')) headers.set('user-agent', USER_AGENT);
  const routes = await prepareRoutes(config);
  if (config.insecure && url.protocol === 'https:')
    trace.addFinding(finding('certificate-not-verified', url.origin));
  const session = await auth.sessionFor(config);
  return (listener) => {
    const inbound = new Inbound(trace, listener);
    const network = new SignedNetwork({ auth, session, inbound }, trace, routes, { isClient: true });
    const context = { url: url.href, trace, listener, network, inbound, isHeld };
    return new (config.type === 'sse' ? SseTransport : StreamableTransport)(config, context, headers);
  };
}
