// A server's event types, and what a subscription to one needs.

import type { DeliveryMode, EventTypeView } from '@inspector/api/events';
import { type ExactPages, exactPages, type Params } from '@inspector/client/exact-pages';
import { didYouMean, listNames } from '@inspector/display/suggest';
import { InspectorError } from '@inspector/errors/error';
import { membersOf, parseJson, textAt } from '@inspector/json/text';
import { EVENT_TYPES, EVENTS_EXTENSION, offeredExtension } from '@inspector/protocol/extensions';
import type { Server } from '../../server.ts';

export function requireEvents({ handshake }: Server): void {
  const code = 'events_unsupported';
  if (handshake?.era !== 'modern') {
    throw new InspectorError(
      `Events need protocol 2026-07-28, and this connection uses ${handshake?.protocolVersion}.`,
      {
        code,
        hint: "Connect with --protocol-era modern, or set Protocol era in the server's settings.",
      },
    );
  }
  if (!offeredExtension(handshake, EVENTS_EXTENSION))
    throw new InspectorError(`The server does not declare the extension ${EVENTS_EXTENSION}.`, { code });
}

export const listEventTypes = ({ connection }: Server, params?: Params): Promise<ExactPages> =>
  exactPages(connection, EVENT_TYPES, params);

export function eventTypeOf(text: string): EventTypeView {
  const { name, description, delivery } = membersOf(parseJson(text));
  return {
    name: typeof name === 'string' ? name : '',
    description: typeof description === 'string' ? description : '',
    delivery: Array.isArray(delivery) ? delivery.filter((mode) => typeof mode === 'string') : [],
    inputSchema: textAt(text, ['inputSchema']),
    text,
  };
}

/** Lists the types anew, which also gives the trace their schemas and the transport their headers. */
export async function findEventType(
  server: Server,
  name: string,
  mode: DeliveryMode,
  params?: Params,
): Promise<EventTypeView> {
  requireEvents(server);
  const { items, error } = await listEventTypes(server, params);
  const types = items.map(eventTypeOf);
  const type = types.find((each) => each.name === name);
  if (!type) {
    const names = types.map((each) => each.name);
    const hint = didYouMean(name, names) ?? `Its event types: ${listNames(names) || 'none'}`;
    throw (
      error ??
      new InspectorError(`The server has no event type '${name}'.`, { code: 'event_type_not_found', hint })
    );
  }
  if (type.delivery.includes(mode)) return type;
  throw new InspectorError(
    `'${name}' is not delivered by ${mode}, but by: ${type.delivery.join(', ') || 'nothing'}.`,
    {
      code: 'delivery_mode_unsupported',
      hint: type.delivery.includes('webhook') ? 'Inspector does not receive webhooks.' : undefined,
    },
  );
}
