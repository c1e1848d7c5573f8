// What many methods share: identities, capabilities and `_meta`.

import { isRecord } from '@inspector/json/text';
import { LOG_LEVELS, META } from '@inspector/protocol/constants';
import { inputRequest } from './client-features.ts';
import { uri } from './formats.ts';
import { titled, withIcons } from './items.ts';
import {
  boolean,
  changedIn,
  count,
  either,
  integer,
  mapOf,
  type Members,
  object,
  oneOf,
  refine,
  type Shape,
  since,
  string,
  until,
} from './shape.ts';
import { JULY_2026, JUNE_2025, MARCH_2025, NOVEMBER_2025 } from './versions.ts';

export const identifier = either(string, integer);
export const logLevel = oneOf(...LOG_LEVELS);
export const onlyNovember2025 = (shape: Shape): Shape => since(NOVEMBER_2025, until(NOVEMBER_2025, shape));

export const implementation = object({
  ...titled,
  ...withIcons,
  version: string,
  'description?': since(NOVEMBER_2025, string),
  'websiteUrl?': since(NOVEMBER_2025, uri),
});

const capability = (members: Members = {}): Shape => ({
  ...object(members),
  expected: 'an object, which may be empty: {}',
});
const changing: Members = { 'listChanged?': boolean };
const extensible: Members = {
  'experimental?': mapOf(capability()),
  'extensions?': since(JULY_2026, mapOf(capability())),
  'tasks?': onlyNovember2025(
    capability({ 'list?': capability(), 'cancel?': capability(), 'requests?': mapOf(mapOf(capability())) }),
  ),
};
const part = since(NOVEMBER_2025, capability());

export const clientCapabilities = object({
  ...extensible,
  'roots?': capability({ 'listChanged?': until(NOVEMBER_2025, boolean) }),
  'sampling?': capability({ 'context?': part, 'tools?': part }),
  'elicitation?': since(JUNE_2025, capability({ 'form?': part, 'url?': part })),
});

export const serverCapabilities = object({
  ...extensible,
  'logging?': capability(),
  'completions?': since(MARCH_2025, capability()),
  'prompts?': capability(changing),
  'resources?': capability({ ...changing, 'subscribe?': boolean }),
  'tools?': capability(changing),
});

const progress: Members = { 'progressToken?': identifier };
const modernMeta = object({
  ...progress,
  [META.protocolVersion]: string,
  [META.clientCapabilities]: clientCapabilities,
  [`${META.clientInfo}?`]: implementation,
  [`${META.logLevel}?`]: logLevel,
});

export const requestParams = (members: Members = {}): Shape =>
  changedIn(
    JULY_2026,
    object({ '_meta?': object(progress), ...members }),
    object({ _meta: modernMeta, ...members }),
  );

export const notificationParams = (members: Members = {}): Shape =>
  object({ '_meta?': object({ [`${META.subscriptionId}?`]: since(JULY_2026, identifier) }), ...members });

const whenMissing = `Set _meta["${META.subscriptionId}"] to the id of the request that opened the subscription. Real hosts ignore the notification without it.`;
const subscriptionMeta = {
  ...object({ [META.subscriptionId]: { ...identifier, whenMissing } }),
  whenMissing,
};

/** Of a notification that, from 2026-07-28 on, is sent only for a subscription. */
export const subscriptionParams = (members: Members = {}): Shape =>
  changedIn(JULY_2026, notificationParams(members), object({ _meta: subscriptionMeta, ...members }));

const resultMeta: Members = { [`${META.serverInfo}?`]: since(JULY_2026, implementation) };
const resultType = since(JULY_2026, { ...string, whenMissing: 'Add "resultType": "complete".' });

export const result = (members: Members = {}): Shape => ({
  ...object({ '_meta?': object(resultMeta), resultType, ...members }),
  whenWrong: 'Return an object: {} if there is nothing to return, or {"content": […]} from a tool.',
});

export const listenResult = object({
  resultType,
  _meta: object({ ...resultMeta, [META.subscriptionId]: identifier }),
});

export const cacheable: Members = {
  ttlMs: since(JULY_2026, count),
  cacheScope: since(JULY_2026, oneOf('public', 'private')),
};

export const inputRequired = refine(
  result({ 'inputRequests?': mapOf(inputRequest), 'requestState?': string }),
  (value, scan) => {
    if (!isRecord(value) || 'inputRequests' in value || 'requestState' in value) return;
    const fix = 'Add inputRequests, requestState or both.';
    scan.report({ rule: 'spec-missing', says: 'asks for input, but does not say what input', fix });
  },
);
