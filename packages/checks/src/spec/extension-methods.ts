// The messages of the Skills and Events extensions.

import { paramHeaderErrors } from '../param-headers.ts';
import { cacheable, listenResult, requestParams, result, subscriptionParams } from './common.ts';
import type { Method } from './methods.ts';
import {
  anyArray,
  anyObject,
  arrayOf,
  boolean,
  count,
  either,
  integer,
  type Members,
  nothing,
  object,
  oneOf,
  refine,
  type Shape,
  string,
} from './shape.ts';
import { JULY_2026 } from './versions.ts';

const request = (params: Members, answer: Members): Method => ({
  dir: 'out',
  params: requestParams(params),
  result: result(answer),
});
const modern = (method: Method): Method => ({ ...method, since: JULY_2026 });
const onStream = (members?: Members): Method => modern({ dir: 'in', params: subscriptionParams(members) });

const page: Members = { 'cursor?': string };
const paged: Members = { 'nextCursor?': string };
const skill = object({ uri: string, frontmatter: anyObject, resources: either(anyArray, oneOf('dynamic')) });

const position: Members = { 'cursor?': either(string, nothing) };
const subscription: Members = { name: string, 'arguments?': anyObject, ...position, 'maxAgeMs?': count };
const timestamp: Shape = {
  expected: 'a date and time in ISO 8601, such as "2026-02-19T15:30:00Z"',
  fits: (value) => typeof value === 'string' && /^\d{4}-?\d\d-?\d\dT\d\d/i.test(value),
};
const occurrence: Members = { eventId: string, name: string, timestamp, data: anyObject, ...position };
const failure: Members = { error: object({ code: integer, message: string }) };
const delivery: Shape = {
  ...arrayOf(oneOf('poll', 'push', 'webhook')),
  expected: 'an array with at least one of "poll", "push" and "webhook"',
  fits: (value) => Array.isArray(value) && value.length > 0,
};
const eventType = refine(
  object({
    name: string,
    'description?': string,
    delivery,
    inputSchema: anyObject,
    payloadSchema: anyObject,
  }),
  (value, scan) => {
    for (const { path, ...error } of paramHeaderErrors(value)) scan.report(error, ...path);
  },
);

export const EXTENSION_METHODS: ReadonlyMap<string, Method> = new Map(
  Object.entries({
    'skills/list': request(page, { ...paged, ...cacheable, skills: arrayOf(skill) }),
    'skills/get': request({ uri: string }, { ...cacheable, skill }),
    'resources/directory/read': request(
      { uri: string, ...page },
      { ...paged, resources: arrayOf(object({ uri: string, name: string, 'mimeType?': string })) },
    ),

    'events/list': modern(request(page, { ...paged, events: arrayOf(eventType) })),
    'events/poll': modern(
      request(
        { ...subscription, 'maxEvents?': count },
        {
          events: arrayOf(object(occurrence)),
          ...position,
          truncated: boolean,
          'hasMore?': boolean,
          'nextPollMs?': count,
        },
      ),
    ),
    'events/stream': modern({
      ...request({ ...subscription, 'heartbeatMs?': count }, {}),
      result: listenResult,
    }),
    'notifications/events/active': onStream({ ...position, 'truncated?': boolean, heartbeatMs: count }),
    'notifications/events/event': onStream(occurrence),
    'notifications/events/heartbeat': onStream(position),
    'notifications/events/error': onStream(failure),
    'notifications/events/terminated': onStream(failure),
    'notifications/events/list_changed': onStream(),
  }),
);
