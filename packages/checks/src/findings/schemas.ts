// What is wrong with a schema, or only by a part of it that not every host applies.

import type { Descriptors } from './descriptor.ts';

const JSON_SCHEMA = '2026-07-28/basic#json-schema-usage';

export const SCHEMA_FINDINGS = {
  'schema-pattern': {
    severity: 'error',
    means: 'A pattern in a schema is not a valid regular expression.',
    fix: "Correct it. JSON Schema uses JavaScript's syntax, in Unicode mode.",
    note: "It is a warning if only that syntax refuses it, as with Python's `(?P<name>…)` or `\\_`.",
    spec: JSON_SCHEMA,
  },
  'schema-dialect': {
    severity: 'warning',
    means:
      'A $schema names a dialect that Inspector does not know, so no value is checked against the schema.',
    fix: 'Write the schema in 2020-12, which is the only dialect that every client must support.',
    spec: JSON_SCHEMA,
  },
  'output-format': {
    severity: 'warning',
    means: "A value in a result does not have the format that the tool's outputSchema names.",
    fix: 'Return the value in that format, or remove format. The schema allows the value, but clients built on the TypeScript SDK check formats and reject the whole result.',
    note: 'From 2019-09 on, `format` is only an annotation. In an older dialect, a value that breaks one of its standard formats is an `output-schema` error.',
    spec: '2026-07-28/server/tools#output-schema',
  },
} satisfies Descriptors;
