// What the composer and Replay send.

import { messageOf } from '@inspector/errors/error';
import { compactJson, formatJson } from '@inspector/json/format';
import { entriesOf, isRecord, kindAt, objectText, parseJson, textAt } from '@inspector/json/text';
import { LISTS } from '@inspector/protocol/constants';
import { envelopeOf } from '@inspector/protocol/envelope';
import { RENEWED, withoutRenewed } from '@inspector/protocol/renewed';

export interface Outgoing {
  mode: 'message' | 'raw';
  method: string;
  /** Blank for none. */
  params: string;
  raw: string;
  /** The mode whose text was typed in since the two last agreed. */
  edited?: Outgoing['mode'];
}

export function isOutgoing(value: unknown): value is Outgoing {
  if (!isRecord(value) || (value.mode !== 'message' && value.mode !== 'raw')) return false;
  return [value.method, value.params, value.raw].every((text) => typeof text === 'string');
}

export const PING: Outgoing = { mode: 'message', method: 'ping', params: '', raw: '' };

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

/** The id and the renewed `_meta` of the raw text stay. Params that are not JSON go in as they were typed. */
function rawFor({ method, params, raw }: Outgoing): string {
  const former = (...path: string[]): string | undefined =>
    parseJson(raw) === undefined ? undefined : textAt(raw, path);
  const membersOf = (text = '{}'): [string | number, string][] =>
    kindAt(text) === 'object' ? entriesOf(text) : [];
  const name = method.trim();
  const isNotification = name.startsWith('notifications/');
  let given =
    params.trim() === '' ? undefined : parseJson(params) === undefined ? params : compactJson(params);
  const renewed = membersOf(former('params', '_meta')).filter(([key]) => RENEWED.has(key));
  if (renewed.length > 0 && !isNotification && isRecord(parseJson(given ?? '{}'))) {
    const meta = textAt(given ?? '{}', ['_meta']) ?? '{}';
    const others = membersOf(given).filter(([key]) => key !== '_meta');
    if (kindAt(meta) === 'object')
      given = objectText([...others, ['_meta', objectText(new Map([...renewed, ...entriesOf(meta)]))]]);
  }
  return objectText([
    ['jsonrpc', '"2.0"'],
    ['id', isNotification ? undefined : (former('id') ?? '"raw"')],
    ['method', JSON.stringify(name)],
    ['params', given],
  ]);
}

/** The method and params of raw text, if it is one message that they can stand for. */
function messageIn(raw: string): Pick<Outgoing, 'method' | 'params'> | undefined {
  const envelope = envelopeOf(parseJson(raw));
  if (envelope.kind !== 'request' && envelope.kind !== 'notification') return undefined;
  const { method, kind } = envelope;
  const params = textAt(raw, ['params']);
  if (
    kindAt(params ?? '{}') !== 'object' ||
    method.startsWith('notifications/') !== (kind === 'notification')
  )
    return undefined;
  return { method, params: params ? formatJson(withoutRenewed(params)) : '' };
}

/** Writes what was typed in one mode into the other. `undefined` if there is nothing that it could write. */
export function carriedOver(outgoing: Outgoing): Outgoing | undefined {
  const { edited, raw } = outgoing;
  const other = edited === 'message' ? { raw: rawFor(outgoing) } : edited && messageIn(raw);
  return other && { ...outgoing, ...other, edited: undefined };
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
