// What goes wrong in a running app, in words for its author.

import { finding, type KnownFinding } from '@inspector/checks/findings/finding';
import type { CspList } from '@inspector/protocol/apps';
import * as z from 'zod';

const MAX_TEXT_LENGTH = 500;
const text = z.string().transform((value) => value.slice(0, MAX_TEXT_LENGTH));

/** What the sandbox reports. The app can reach the sandbox, so this is outside data. */
export const sandboxErrorSchema = z.discriminatedUnion('kind', [
  z.object({ kind: z.literal('script'), message: text }),
  z.object({ kind: z.literal('blocked'), directive: text, address: text }),
  z.object({ kind: z.literal('not-loaded'), address: text }),
]);
export type SandboxError = z.infer<typeof sandboxErrorSchema>;

function listFor(directive: string): CspList | undefined {
  if (directive === 'connect-src') return 'connectDomains';
  if (directive === 'frame-src') return 'frameDomains';
  if (directive === 'base-uri') return 'baseUriDomains';
  return /^(?:script|style|img|font|media)-src/.test(directive) ? 'resourceDomains' : undefined;
}

function fixForBlocked(directive: string, address: string, sandboxOrigin: string): string {
  if (address === 'eval')
    return 'No setting allows eval or new Function. If a library only tests for it and continues, you can ignore this.';
  if (address === 'wasm-eval') return 'Set _meta.ui.csp.wasmUnsafeEval to true in the resource.';
  const list = listFor(directive);
  const origin = /^(?:https?|wss?):\/\/[^/]+/.exec(address)?.[0];
  if (origin === sandboxOrigin)
    return 'A relative URL does not work in an app. Get data from the server with tools/call or resources/read.';
  if (!list || origin === undefined) return "The specification's policy has no way to allow this.";
  const link = list === 'frameDomains' ? ' To open a link, send ui/open-link.' : '';
  return `Add "${origin}" to _meta.ui.csp.${list} in the content that resources/read returns.${link}`;
}

/** `uri` is that of the app's resource. */
export function findingOf(error: SandboxError, uri: string, sandboxOrigin: string): KnownFinding {
  if (error.kind === 'script')
    return finding('app-script-error', uri, `The app's script failed: ${error.message}`);
  const { address } = error;
  const shown = address.replace(`${sandboxOrigin}/`, '/');
  if (error.kind === 'not-loaded') {
    const fix = shown === address ? 'Check the address, and that its server is running.' : undefined;
    return finding('app-file-not-loaded', uri, `The app could not load ${shown}.`, { fix });
  }
  const scheme = /^(?:data|blob)$/.test(address) ? `a ${address}: URL` : shown;
  const message = `The content security policy (${error.directive}) blocked ${scheme}.`;
  const fix = fixForBlocked(error.directive, address, sandboxOrigin);
  return finding('app-csp-blocked', uri, message, {
    severity: address === 'eval' ? 'warning' : 'error',
    fix,
  });
}

export const notJsonRpc = (uri: string, sent: string): KnownFinding =>
  finding(
    'app-not-json-rpc',
    uri,
    `The app posted something that is not a JSON-RPC message, which hosts ignore: ${sent.slice(0, 200)}`,
  );

export function refused(uri: string, method: string, reason: string): KnownFinding {
  const message = `The app's ${method.slice(0, 100)} was refused: ${reason.slice(0, MAX_TEXT_LENGTH)}`;
  const fix = 'Send ui/initialize with appInfo, appCapabilities and protocolVersion.';
  return finding('app-request-refused', uri, message, method.endsWith('initialize') ? { fix } : {});
}

export const earlyRequest = (uri: string, method: string): KnownFinding =>
  finding(
    'app-early-request',
    uri,
    `The app sent ${method.slice(0, 100)} before it had finished its handshake.`,
  );

const NO_DATA = 'so a host gives it neither the arguments nor the result.';

/** The steps of an app's start, each with what to say if it does not come. */
export const STALLS = {
  sandbox: (uri) => finding('app-sandbox-unreachable', uri),
  initialize: (uri) => finding('app-not-initialized', uri, `The app has not sent ui/initialize, ${NO_DATA}`),
  initialized: (uri) =>
    finding(
      'app-not-initialized',
      uri,
      `The app sent ui/initialize but not ui/notifications/initialized, ${NO_DATA}`,
      { fix: 'Send that notification after ui/initialize has been answered with a result.' },
    ),
} satisfies Record<string, (uri: string) => KnownFinding>;
