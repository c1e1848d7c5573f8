// Every method of protocols 2024-11-05 to 2026-07-28.

import type { Direction } from '@inspector/events/events';
import { LIST_KINDS, LISTS, PROTOCOL_VERSIONS } from '@inspector/protocol/constants';
import {
  elicitationParams,
  elicitationResult,
  inputResponse,
  rootsResult,
  samplingParams,
  samplingResult,
} from './client-features.ts';
import {
  cacheable,
  clientCapabilities,
  identifier,
  implementation,
  listenResult,
  logLevel,
  notificationParams,
  onlyNovember2025,
  requestParams,
  result,
  serverCapabilities,
  subscriptionParams,
} from './common.ts';
import { content, resourceContents, toolResult } from './content.ts';
import { uri, uriTemplate } from './formats.ts';
import { role, titled } from './items.ts';
import { quote } from './scan.ts';
import {
  anyArray,
  anyObject,
  anything,
  arrayOf,
  boolean,
  changedIn,
  check,
  integer,
  mapOf,
  type Members,
  number,
  object,
  refine,
  type Shape,
  since,
  string,
  tagged,
} from './shape.ts';
import { extensionTask, task, withPayload } from './tasks.ts';
import { JULY_2026, JUNE_2025, MARCH_2025, NOVEMBER_2025 } from './versions.ts';

export interface Method extends Pick<Shape, 'since' | 'until'> {
  /** Absent if either side may send it. */
  dir?: Direction;
  params: Shape;
  /** Absent for a notification. */
  result?: Shape;
  /** Whether the server may answer with `input_required`. */
  asksForInput?: true;
}

const MAX_COMPLETIONS = 100;

const ofAnyone = (params?: Members, answer?: Members): Method => ({
  params: requestParams(params),
  result: result(answer),
});
const ofClient = (params?: Members, answer?: Members): Method => ({
  ...ofAnyone(params, answer),
  dir: 'out',
});
const ofServer = (params?: Members, answer?: Members): Method => ({
  ...ofAnyone(params, answer),
  dir: 'in',
  until: NOVEMBER_2025,
});
const notification = (dir: Direction | undefined, params?: Members): Method => ({
  dir,
  params: notificationParams(params),
});
const subscribed = (params?: Members): Method => ({ dir: 'in', params: subscriptionParams(params) });
const legacy = (method: Method): Method => ({ ...method, until: NOVEMBER_2025 });
const modern = (method: Method): Method => ({ ...method, since: JULY_2026 });
const november2025 = (method: Method): Method => ({ ...legacy(method), since: NOVEMBER_2025 });

const interactive = (params: Members, answer: Members): Method => ({
  ...ofClient(
    {
      ...params,
      'inputResponses?': since(JULY_2026, mapOf(inputResponse)),
      'requestState?': since(JULY_2026, string),
    },
    answer,
  ),
  asksForInput: true,
});

const protocolVersion = refine(string, (value, scan) => {
  if (PROTOCOL_VERSIONS.includes(String(value))) return;
  scan.report({
    rule: 'version-unknown',
    says: `is ${quote(String(value))}, a version that Inspector does not know, so it applies the rules of ${scan.version}`,
  });
});

const completions = refine(arrayOf(string), (values, scan) => {
  if (!Array.isArray(values) || values.length <= MAX_COMPLETIONS) return;
  const says = `has ${values.length} items, but may have at most ${MAX_COMPLETIONS}`;
  scan.report({ rule: 'spec-invalid', says, fix: 'Send the best ones, and set hasMore.' });
});

const asTask: Members = { 'task?': onlyNovember2025(object({ 'ttl?': integer })) };
const taskParams = requestParams(asTask);
const ofTask: Members = { taskId: string };
const page: Members = { 'cursor?': string };
const paged: Members = { 'nextCursor?': string };
const handshake: Members = { capabilities: serverCapabilities, 'instructions?': string };
const subscriptions: Members = {
  notifications: object({
    'toolsListChanged?': boolean,
    'promptsListChanged?': boolean,
    'resourcesListChanged?': boolean,
    'resourceSubscriptions?': arrayOf(string),
  }),
};
const cancellation = (id: Members): Shape => notificationParams({ ...id, 'reason?': string });
const namedCancellation = cancellation({ requestId: identifier });

export const METHODS = new Map<string, Method>([
  // The items of a list are checked together, when its last page has come.
  ...LIST_KINDS.map((kind): [string, Method] => [
    LISTS[kind].method,
    ofClient(page, { ...paged, ...cacheable, [kind]: anyArray }),
  ]),
  ...Object.entries<Method>({
    initialize: legacy(
      ofClient(
        { protocolVersion: string, capabilities: clientCapabilities, clientInfo: implementation },
        { ...handshake, protocolVersion, serverInfo: implementation },
      ),
    ),
    'server/discover': modern(
      ofClient({}, { ...handshake, ...cacheable, supportedVersions: arrayOf(string) }),
    ),
    ping: legacy(ofAnyone()),
    'tools/call': interactive({ ...asTask, name: string, 'arguments?': anyObject }, toolResult),
    'resources/read': interactive({ uri }, { ...cacheable, contents: arrayOf(resourceContents) }),
    'prompts/get': interactive(
      { name: string, 'arguments?': mapOf(string) },
      { 'description?': string, messages: arrayOf(object({ role, content })) },
    ),
    'completion/complete': ofClient(
      {
        ref: tagged('type', { 'ref/prompt': object(titled), 'ref/resource': object({ uri: uriTemplate }) }),
        argument: object({ name: string, value: string }),
        'context?': since(JUNE_2025, object({ 'arguments?': mapOf(string) })),
      },
      { completion: object({ values: completions, 'total?': integer, 'hasMore?': boolean }) },
    ),
    'resources/subscribe': legacy(ofClient({ uri })),
    'resources/unsubscribe': legacy(ofClient({ uri })),
    'logging/setLevel': legacy(ofClient({ level: logLevel })),
    'subscriptions/listen': modern({ ...ofClient(subscriptions), result: listenResult }),

    'sampling/createMessage': ofServer({ ...asTask, ...samplingParams }, samplingResult),
    'roots/list': ofServer({}, rootsResult),
    'elicitation/create': {
      ...ofServer({}, elicitationResult),
      since: JUNE_2025,
      params: refine(elicitationParams, (params, scan) => check(taskParams, params, scan)),
    },

    'tasks/get': november2025(ofAnyone(ofTask, task)),
    'tasks/cancel': november2025(ofAnyone(ofTask, task)),
    'tasks/result': november2025(ofAnyone(ofTask)),
    'tasks/list': november2025(ofAnyone(page, { ...paged, tasks: arrayOf(object(task)) })),
    'notifications/tasks/status': november2025(notification(undefined, task)),

    'notifications/initialized': legacy(notification('out')),
    'notifications/roots/list_changed': legacy(notification('out')),
    'notifications/cancelled': {
      params: changedIn(
        NOVEMBER_2025,
        namedCancellation,
        changedIn(JULY_2026, cancellation({ 'requestId?': identifier }), namedCancellation),
      ),
    },
    'notifications/progress': notification(undefined, {
      progressToken: identifier,
      progress: number,
      'total?': number,
      'message?': since(MARCH_2025, string),
    }),
    'notifications/message': notification('in', { level: logLevel, data: anything, 'logger?': string }),
    'notifications/tools/list_changed': subscribed(),
    'notifications/prompts/list_changed': subscribed(),
    'notifications/resources/list_changed': subscribed(),
    'notifications/resources/updated': subscribed({ uri }),
    'notifications/elicitation/complete': november2025(notification('in', { elicitationId: string })),
    'notifications/subscriptions/acknowledged': modern(subscribed(subscriptions)),
  }),
]);

/** What the tasks extension has in their place, from 2026-07-28 on. */
export const TASK_EXTENSION_METHODS = new Map<string, Method>([
  ['tasks/get', { ...ofClient(ofTask), result: withPayload(result(extensionTask)) }],
  ['tasks/update', ofClient({ ...ofTask, inputResponses: mapOf(inputResponse) })],
  ['tasks/cancel', ofClient(ofTask)],
  ['notifications/tasks', { dir: 'in', params: withPayload(notificationParams(extensionTask)) }],
]);
