// What servers list: tools, resources, resource templates and prompts.

import { isRecord } from '@inspector/json/text';
import type { ListKind } from '@inspector/protocol/constants';
import { prose, timestamp, uri, uriTemplate } from './formats.ts';
import { jsonSchema } from './json-schema.ts';
import { describe, type Scan } from './scan.ts';
import {
  anyObject,
  arrayOf,
  boolean,
  changedIn,
  fraction,
  integer,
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

export const role = oneOf('user', 'assistant');
export const withMeta: Members = { '_meta?': since(JUNE_2025, anyObject) };
export const annotated: Members = {
  'annotations?': object({
    'audience?': arrayOf(role),
    'priority?': fraction,
    'lastModified?': since(JUNE_2025, timestamp),
  }),
};

const icon = object({
  src: uri,
  'mimeType?': string,
  'sizes?': arrayOf(string),
  'theme?': oneOf('light', 'dark'),
});
export const titled: Members = { name: string, 'title?': since(JUNE_2025, string) };
export const withIcons: Members = { 'icons?': since(NOVEMBER_2025, arrayOf(icon)) };
const item: Members = { ...titled, ...withIcons, ...withMeta, 'description?': prose };

function requireObjectSchema(schema: unknown, scan: Scan, typeFix: string): void {
  if (!isRecord(schema)) return;
  if (schema.type !== 'object') {
    const isMissing = schema.type === undefined;
    scan.report(
      {
        rule: isMissing ? 'spec-missing' : 'spec-invalid',
        says: isMissing ? 'is missing' : `is ${describe(schema.type)}, but must be "object"`,
        fix: typeFix,
      },
      'type',
    );
  }
  if (scan.version >= JULY_2026 || !isRecord(schema.properties)) return;
  for (const name in schema.properties) {
    const property = schema.properties[name];
    if (typeof property !== 'boolean') continue;
    const says = `is ${property}, but protocol ${scan.version} allows only an object here`;
    const fix = property ? undefined : 'Remove the property.';
    scan.report({ rule: 'schema-boolean', says, fix }, 'properties', name);
  }
}

const objectSchema = refine(jsonSchema, (schema, scan) =>
  requireObjectSchema(
    schema,
    scan,
    'Write {"type": "object", "properties": {…}}, with each parameter under properties. Convert a Zod or pydantic model to JSON Schema first.',
  ),
);
const objectOutputSchema = refine(jsonSchema, (schema, scan) =>
  requireObjectSchema(
    schema,
    scan,
    'Return an object that holds the value, and describe that. Only protocol 2026-07-28 allows a list or another type here.',
  ),
);

export const tool = object({
  ...item,
  inputSchema: {
    ...objectSchema,
    whenMissing:
      'Add inputSchema; {"type": "object", "properties": {}} is enough for a tool without parameters. Real hosts may reject the whole list.',
  },
  'outputSchema?': since(JUNE_2025, changedIn(JULY_2026, objectOutputSchema, jsonSchema)),
  'annotations?': since(
    MARCH_2025,
    object({
      'title?': string,
      'readOnlyHint?': boolean,
      'destructiveHint?': boolean,
      'idempotentHint?': boolean,
      'openWorldHint?': boolean,
    }),
  ),
  'execution?': since(
    NOVEMBER_2025,
    until(NOVEMBER_2025, object({ 'taskSupport?': oneOf('forbidden', 'optional', 'required') })),
  ),
});

export const resource = object({ ...item, ...annotated, uri, 'mimeType?': string, 'size?': integer });

export const ITEMS: Record<ListKind, Shape> = {
  tools: tool,
  resources: resource,
  resourceTemplates: object({ ...item, ...annotated, uriTemplate, 'mimeType?': string }),
  prompts: object({
    ...item,
    'arguments?': {
      ...arrayOf(object({ ...titled, 'description?': string, 'required?': boolean })),
      whenWrong: 'A prompt has no schema. List its arguments, as in [{"name": "code", "required": true}].',
    },
  }),
};
