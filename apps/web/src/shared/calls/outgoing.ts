// What the composer and Replay send.

import { messageOf } from '@inspector/errors/error';
import { compactJson } from '@inspector/json/format';
import { entriesOf, isRecord, kindAt, objectText, parseJson, textAt } from '@inspector/json/text';
import { LISTS, META } from '@inspector/protocol/constants';
import { envelopeOf } from '@inspector/protocol/envelope';

export interface Outgoing {
  mode: 'message' | 'raw';
  method: string;
  /** Blank for none. */
  params: string;
  raw: string;
}

export function isOutgoing(value: unknown): value is Outgoing {
  if (!isRecord(value) || (value.mode !== 'message' && value.mode !== 'raw')) return false;
  return [value.method, value.params, value.raw].every((text) => typeof text === 'string');
}

export const PING: Outgoing = { mode: 'message', method: 'ping', params: '', raw: '' };

/** The connection writes these afresh for each request. */
const RENEWED = new Set<unknown>([
  'progressToken',
  META.protocolVersion,
  META.clientInfo,
  META.clientCapabilities,
]);

function withoutRenewed(params: string): string {
  const members = entriesOf(params).map(([key, value]): [string | number, string | undefined] => {
    if (key !== '_meta' || kindAt(value) !== 'object') return [key, value];
    const kept = entriesOf(value).filter(([name]) => !RENEWED.has(name));
    return [key, kept.length === 0 ? undefined : objectText(kept)];
  });
  return objectText(members);
}

/** A request is sent again under a new id. Anything else is sent again as the same text. */
export function outgoingFrom(text: string): Outgoing {
  const envelope = envelopeOf(parseJson(text));
  const params = envelope.kind === 'request' ? textAt(text, ['params']) : undefined;
  if (envelope.kind !== 'request' || kindAt(params ?? '{}') !== 'object')
    return { ...PING, mode: 'raw', raw: text };
  return {
    mode: 'message',
    method: envelope.method,
    params: params ? withoutRenewed(params) : '',
    raw: text,
  };
}

/** The raw text or the call that sends it. Throws if the user has something to fix. */
export function requestFor({
  mode,
  method,
  params,
  raw,
}: Outgoing): { text: string } | { method: string; params?: string } {
  if (mode === 'raw') return { text: raw };
  const name = method.trim();
  if (name === '') throw new Error('Enter a method, such as ping.');
  const given = params.trim() === '' ? undefined : params;
  try {
    JSON.parse(given ?? '{}');
  } catch (error) {
    throw new Error(`The params are not JSON: ${messageOf(error)}`, {
      cause: error,
    });
  }
  if (kindAt(given ?? '{}') !== 'object') {
    throw new Error('The params must be a JSON object. To send anything else, use Raw text.');
  }
  if (!name.startsWith('notifications/')) return { method: name, params: given };
  const text = objectText([
    ['jsonrpc', '"2.0"'],
    ['method', JSON.stringify(name)],
    ['params', given && compactJson(given)],
  ]);
  return { text };
}

/** The names of the tools that it calls. Raw text may be a batch, or several lines. */
export function toolsCalledBy({ mode, method, params, raw }: Outgoing): unknown[] {
  const messages =
    mode === 'raw'
      ? [parseJson(raw) ?? raw.split('\n').map(parseJson)].flat(2)
      : [{ method: method.trim(), params: parseJson(params) }];
  return messages.flatMap((message) =>
    isRecord(message) && message.method === 'tools/call' && isRecord(message.params)
      ? [message.params.name]
      : [],
  );
}

/** Offered for completion. Any other may be typed. */
export const CLIENT_METHODS = [
  'ping',
  'tools/call',
  ...Object.values(LISTS).map(({ method }) => method),
  'resources/read',
  'resources/subscribe',
  'resources/unsubscribe',
  'subscriptions/listen',
  'prompts/get',
  'completion/complete',
  'logging/setLevel',
  'initialize',
  'server/discover',
  'notifications/cancelled',
  'notifications/roots/list_changed',
];
