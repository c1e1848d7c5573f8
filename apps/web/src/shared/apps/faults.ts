// What goes wrong in a running app, in words for its author.

import type { CspList } from '@inspector/protocol/apps';
import type { Finding } from '@inspector/protocol/finding';
import * as z from 'zod';

const MAX_TEXT_LENGTH = 500;
const text = z.string().transform((value) => value.slice(0, MAX_TEXT_LENGTH));

/** What the sandbox reports. The app can reach the sandbox, so this is outside data. */
export const faultSchema = z.discriminatedUnion('kind', [
  z.object({ kind: z.literal('script'), message: text }),
  z.object({ kind: z.literal('blocked'), directive: text, address: text }),
  z.object({ kind: z.literal('not-loaded'), address: text }),
]);
export type Fault = z.infer<typeof faultSchema>;

/** A finding whose place is the app's resource. */
export type AppFinding = Omit<Finding, 'where'>;

const error = (rule: string, message: string, fix: string): AppFinding => ({
  rule,
  severity: 'error',
  message,
  fix,
});

function listFor(directive: string): CspList | undefined {
  if (directive === 'connect-src') return 'connectDomains';
  if (directive === 'frame-src') return 'frameDomains';
  if (directive === 'base-uri') return 'baseUriDomains';
  return /^(?:script|style|img|font|media)-src/.test(directive) ? 'resourceDomains' : undefined;
}

const OWN_FILES =
  'An app is one HTML document with no files beside it. Inline the file, or load it from an origin in _meta.ui.csp.resourceDomains.';

function mendForBlocked(directive: string, address: string, sandboxOrigin: string): string {
  if (address === 'eval')
    return 'No declaration allows eval or new Function. If a library only tries it and goes on, no harm is done.';
  if (address === 'wasm-eval') return 'Set _meta.ui.csp.wasmUnsafeEval to true in the resource.';
  const list = listFor(directive);
  const origin = /^(?:https?|wss?):\/\/[^/]+/.exec(address)?.[0];
  if (origin === sandboxOrigin)
    return 'A relative address leads nowhere in an app. Get data from the server with tools/call or resources/read.';
  if (!list || origin === undefined) return "The specification's policy has no way to allow this.";
  const link = list === 'frameDomains' ? ' To open a link, send ui/open-link.' : '';
  return `Add "${origin}" to _meta.ui.csp.${list} in the content that resources/read returns.${link}`;
}

export function troubleOf(fault: Fault, sandboxOrigin: string): AppFinding {
  if (fault.kind === 'script') {
    const fix = "The browser's developer tools show the stack.";
    return error('app-script-error', `The app's script failed: ${fault.message}`, fix);
  }
  const { address } = fault;
  const shown = address.replace(`${sandboxOrigin}/`, '/');
  if (fault.kind === 'not-loaded') {
    const fix = shown === address ? 'Check the address, and that its server is running.' : OWN_FILES;
    return error('app-file-not-loaded', `The app could not load ${shown}.`, fix);
  }
  const scheme = /^(?:data|blob)$/.test(address) ? `a ${address}: URL` : shown;
  return {
    rule: 'app-csp-blocked',
    severity: address === 'eval' ? 'warning' : 'error',
    message: `The content security policy (${fault.directive}) blocked ${scheme}.`,
    fix: mendForBlocked(fault.directive, address, sandboxOrigin),
  };
}

export const notJsonRpc = (sent: string): AppFinding =>
  error(
    'app-not-json-rpc',
    `The app posted something that is no JSON-RPC message, which hosts ignore: ${sent.slice(0, 200)}`,
    'Post an object, not a string, with jsonrpc: "2.0" and a method.',
  );

export const refused = (method: string, reason: string): AppFinding =>
  error(
    'app-request-refused',
    `The app's ${method.slice(0, 100)} was refused: ${reason.slice(0, MAX_TEXT_LENGTH)}`,
    method.endsWith('initialize')
      ? 'Send ui/initialize with appInfo, appCapabilities and protocolVersion.'
      : 'Protocol shows the request and its answer. The result of ui/initialize says what the host offers.',
  );

export const earlyRequest = (method: string): AppFinding => ({
  rule: 'app-early-request',
  severity: 'warning',
  message: `The app sent ${method.slice(0, 100)} before it had finished its handshake.`,
  fix: 'Wait for app.connect() first. A strict host drops such a request.',
});

/** The steps of an app's start, each with what to say if it does not come. */
export const STALLS = {
  sandbox: error(
    'app-sandbox-unreachable',
    'The sandbox did not load in this browser.',
    'It has a port of its own (MCP_SANDBOX_PORT, 6275). In a container or over SSH, forward that port too, under the same number.',
  ),
  initialize: error(
    'app-not-initialized',
    'The app has not sent ui/initialize, so a host gives it neither the arguments nor the result.',
    'Call app.connect() of @modelcontextprotocol/ext-apps when the page starts. Inspector does not provide window.openai.',
  ),
  initialized: error(
    'app-not-initialized',
    'The app sent ui/initialize but not ui/notifications/initialized, so a host gives it neither the arguments nor the result.',
    'Send that notification once ui/initialize has been answered with a result.',
  ),
};
