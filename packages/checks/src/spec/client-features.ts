// What a server may ask of a client: sampling, roots and elicitation.

import { isRecord } from '@inspector/json/text';
import { samplingMessage } from './content.ts';
import { uri } from './formats.ts';
import { tool, withMeta } from './items.ts';
import {
  anyObject,
  arrayOf,
  boolean,
  changedIn,
  check,
  either,
  fraction,
  integer,
  mapOf,
  type Members,
  number,
  object,
  oneOf,
  refine,
  type Shape,
  since,
  string,
  tagged,
  until,
} from './shape.ts';
import { NOVEMBER_2025 } from './versions.ts';

export const samplingParams: Members = {
  messages: arrayOf(object(samplingMessage)),
  maxTokens: integer,
  'modelPreferences?': object({
    'hints?': arrayOf(object({ 'name?': string })),
    'costPriority?': fraction,
    'speedPriority?': fraction,
    'intelligencePriority?': fraction,
  }),
  'systemPrompt?': string,
  'includeContext?': oneOf('none', 'thisServer', 'allServers'),
  'temperature?': number,
  'stopSequences?': arrayOf(string),
  'metadata?': anyObject,
  'tools?': since(NOVEMBER_2025, arrayOf(tool)),
  'toolChoice?': since(NOVEMBER_2025, object({ 'mode?': oneOf('auto', 'required', 'none') })),
};
export const samplingResult: Members = {
  ...samplingMessage,
  '_meta?': anyObject,
  model: string,
  'stopReason?': string,
};

export const rootsResult: Members = { roots: arrayOf(object({ ...withMeta, uri, 'name?': string })) };

const field = (members: Members): Shape => object({ 'title?': string, 'description?': string, ...members });
const choices: Members = { 'enum?': arrayOf(string) };
const titledChoices = arrayOf(object({ const: string, title: string }));
const numberField = field({
  'minimum?': number,
  'maximum?': number,
  'default?': since(NOVEMBER_2025, number),
});

const formField = tagged('type', {
  string: field({
    ...choices,
    'enumNames?': arrayOf(string),
    'oneOf?': since(NOVEMBER_2025, titledChoices),
    'minLength?': integer,
    'maxLength?': integer,
    'format?': oneOf('email', 'uri', 'date', 'date-time'),
    'default?': since(NOVEMBER_2025, string),
  }),
  number: numberField,
  integer: numberField,
  boolean: field({ 'default?': boolean }),
  array: since(
    NOVEMBER_2025,
    field({
      items: refine(object({ ...choices, 'anyOf?': titledChoices }), (items, scan) => {
        if (!isRecord(items) || 'anyOf' in items || ('enum' in items && items.type === 'string')) return;
        const fix =
          'Write {"type": "string", "enum": […]}, or anyOf with a const and a title for each choice.';
        scan.report({ rule: 'spec-invalid', says: 'has no list of strings to choose from', fix });
      }),
      'minItems?': integer,
      'maxItems?': integer,
      'default?': arrayOf(string),
    }),
  ),
});

const formElicitation = object({
  'mode?': since(NOVEMBER_2025, oneOf('form')),
  message: string,
  requestedSchema: object({
    '$schema?': since(NOVEMBER_2025, string),
    type: oneOf('object'),
    properties: mapOf(formField),
    'required?': arrayOf(string),
  }),
});
const urlElicitation = object({ message: string, url: uri, elicitationId: until(NOVEMBER_2025, string) });

export const elicitationParams = refine(anyObject, (params, scan) => {
  const byUrl = isRecord(params) && params.mode === 'url' && scan.version >= NOVEMBER_2025;
  check(byUrl ? urlElicitation : formElicitation, params, scan);
});

const answer = either(string, number, boolean);
export const elicitationResult: Members = {
  action: oneOf('accept', 'decline', 'cancel'),
  'content?': mapOf(changedIn(NOVEMBER_2025, answer, either(answer, arrayOf(string)))),
};

/** In the modern era these travel inside a result, and not as requests of their own. */
export const inputRequest = tagged('method', {
  'sampling/createMessage': object({ params: object(samplingParams) }),
  'elicitation/create': object({ params: elicitationParams }),
  'roots/list': object({ 'params?': anyObject }),
});

const INPUT_RESPONSES = Object.entries({
  action: object(elicitationResult),
  roots: object(rootsResult),
  role: object(samplingResult),
});

/** It does not name its request, so it is known by a member that only its kind has. */
export const inputResponse = refine(anyObject, (response, scan) => {
  const shape = INPUT_RESPONSES.find(([mark]) => isRecord(response) && mark in response)?.[1];
  if (shape) return check(shape, response, scan);
  const fix = 'Send the result of the elicitation (action), of roots/list (roots) or of the sampling (role).';
  scan.report({ rule: 'spec-invalid', says: 'is not a response to an input request', fix });
});
