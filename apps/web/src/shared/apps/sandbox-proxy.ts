// The script of the sandbox's page, built apart from the rest. It holds the app in a frame of its own,
// passes messages both ways, and tells the host what goes wrong in the app.

import type { SandboxError } from './findings.ts';

const RESERVED = 'ui/notifications/sandbox-';
const host = decodeURIComponent(document.documentElement.dataset.host ?? '');
const frame = document.createElement('iframe');

const notify = (name: string, params: object): void =>
  parent.postMessage({ jsonrpc: '2.0', method: RESERVED + name, params }, host);
const report = (error: SandboxError): void => notify('error', error);

function reportViolation({ effectiveDirective, blockedURI }: SecurityPolicyViolationEvent): void {
  report({ kind: 'blocked', directive: effectiveDirective, address: blockedURI });
}

/** `instanceof` fails across frames, so an event is known by its members. */
function reportError(event: ErrorEvent): void {
  const { target } = event;
  if (target && 'outerHTML' in target) {
    const address: unknown = Reflect.get(target, 'src') || Reflect.get(target, 'href');
    if (typeof address === 'string') report({ kind: 'not-loaded', address });
  } else report({ kind: 'script', message: event.message });
}

function load({ html, allow }: { html: string; allow?: string }): void {
  Object.assign(frame, { title: 'App', allow: allow ?? '' });
  frame.setAttribute('sandbox', 'allow-scripts allow-same-origin allow-forms');
  document.body.append(frame);
  const view = frame.contentWindow;
  if (!view) return;
  // Opening a document drops its listeners, and writing it runs its scripts. The HTML itself stays as it is.
  view.document.open();
  view.addEventListener('error', reportError, true);
  view.addEventListener('securitypolicyviolation', reportViolation, true);
  view.addEventListener('unhandledrejection', ({ reason }) =>
    report({ kind: 'script', message: `Uncaught (in promise) ${String(reason)}` }),
  );
  view.document.write(html);
  view.document.close();
}

addEventListener('securitypolicyviolation', reportViolation);
addEventListener('message', ({ source, origin, data }) => {
  const method: unknown = data?.method;
  const isReserved = typeof method === 'string' && method.startsWith(RESERVED);
  if (source === parent && origin === host) {
    if (!isReserved) frame.contentWindow?.postMessage(data, location.origin);
    else if (!frame.isConnected)
      load({ html: data.params.html, allow: decodeURIComponent(location.hash.slice(1)) });
  } else if (source === frame.contentWindow && origin === location.origin && !isReserved) {
    parent.postMessage(data, host);
  }
});
notify('proxy-ready', {});
