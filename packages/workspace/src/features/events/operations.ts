import { Listen } from '@inspector/client/subscriptions/listen';
import { InspectorError } from '@inspector/errors/error';
import { compactJson } from '@inspector/json/format';
import { isSameJson } from '@inspector/json/equality';
import { isRecord, parseJson } from '@inspector/json/text';
import { EVENTS_EXTENSION, offeredExtension } from '@inspector/protocol/extensions';
import * as z from 'zod';
import { serverOperation } from '../../operation.ts';
import type { Server } from '../../server.ts';
import { stateOf } from '../../state.ts';
import { EventFeed, type FeedRequest } from './feed.ts';
import { eventTypeOf, findEventType, listEventTypes, requireEvents } from './types.ts';

const MAX_FEEDS = 100;
export const MAX_ENTRIES = 1000;

interface Events {
  feeds: Map<number, EventFeed>;
  lastId: number;
  changes?: { listen: Listen; generation: number };
}

const eventsOf = stateOf((_server: Server): Events => ({ feeds: new Map(), lastId: 0 }));

export const feedId = z.object({ subscription: z.int() });

export function feedOf(server: Server, { subscription }: z.output<typeof feedId>): EventFeed {
  const feed = eventsOf(server).feeds.get(subscription);
  if (!feed) throw new InspectorError('That subscription was removed.', { code: 'not_found' });
  return feed;
}

/** The type must have been found. */
export function startFeed(server: Server, request: FeedRequest, cursor: string | undefined): EventFeed {
  const events = eventsOf(server);
  if (events.feeds.size >= MAX_FEEDS) {
    const oldest = [...events.feeds.values()].find(({ isStopped }) => isStopped);
    if (!oldest)
      throw new InspectorError(
        `Inspector holds at most ${MAX_FEEDS} subscriptions for a server. Stop one first.`,
      );
    events.feeds.delete(oldest.id);
  }
  const feed = new EventFeed(server, ++events.lastId, request, cursor ?? null);
  events.feeds.set(feed.id, feed);
  server.touch('events');
  return feed;
}

/** From the first time that somebody looks at the types. */
function followTypes(server: Server): void {
  const events = eventsOf(server);
  const { generation, handshake, connection } = server;
  if (events.changes?.generation === generation) return;
  events.changes?.listen.close('The connection was restarted.');
  if (offeredExtension(handshake, EVENTS_EXTENSION)?.listChanged !== true) return;
  const changed = (): void => server.touch('eventTypes');
  const listen = new Listen(
    connection,
    { eventsListChanged: true },
    { acknowledged: (_agreed, _seq, isAgain) => isAgain && changed(), notified: changed, ended: () => {} },
  );
  events.changes = { listen, generation };
}

export const eventOperations = {
  /** `problem` says why the types are not all. With `follows`, the revision `eventTypes` rises when they change. */
  'events.types': serverOperation({
    input: z.object({ follows: z.boolean() }),
    async run(server, { follows }) {
      await server.connected();
      requireEvents(server);
      if (follows) followTypes(server);
      const { items, resultJson, error } = await listEventTypes(server);
      if (error && resultJson === undefined) throw error;
      return { types: items.map(eventTypeOf), problem: error?.message };
    },
  }),

  /** Answers with its id. One that is the same and still runs is not started twice. */
  'events.subscribe': serverOperation({
    input: z.object({
      name: z.string(),
      arguments: z.string().refine((text) => isRecord(parseJson(text)), 'must be a JSON object'),
      mode: z.enum(['poll', 'push']),
      cursor: z.string().optional(),
    }),
    async run(server, { cursor, name, mode, arguments: given }) {
      await server.connected();
      await findEventType(server, name, mode);
      const same = [...eventsOf(server).feeds.values()].find(
        ({ request, isStopped }) =>
          !isStopped &&
          request.name === name &&
          request.mode === mode &&
          isSameJson(request.arguments, given),
      );
      const request = { name, mode, arguments: compactJson(given) };
      return ((cursor === undefined && same) || startFeed(server, request, cursor)).id;
    },
  }),

  'events.subscriptions': serverOperation({
    run: (server) => Array.from(eventsOf(server).feeds.values(), ({ view }) => view),
  }),

  'events.entries': serverOperation({
    input: feedId.extend({
      from: z.int().min(0),
      count: z.int().min(0).max(MAX_ENTRIES),
      isWhole: z.boolean(),
    }),
    run: (server, input) => ({
      from: input.from,
      entries: feedOf(server, input).entries(input.from, input.count, input.isWhole),
    }),
  }),

  'events.stop': serverOperation({
    input: feedId,
    run: (server, input) => feedOf(server, input).stop('Stopped by the user.'),
  }),

  'events.resume': serverOperation({
    input: feedId,
    async run(server, input) {
      const feed = feedOf(server, input);
      await server.connected();
      await findEventType(server, feed.request.name, feed.request.mode);
      feed.resume();
    },
  }),

  /** Its events stay in the trace. */
  'events.remove': serverOperation({
    input: feedId,
    run(server, { subscription }) {
      const { feeds } = eventsOf(server);
      feeds.get(subscription)?.stop('Stopped by the user.');
      feeds.delete(subscription);
      server.touch('events');
    },
  }),
};
