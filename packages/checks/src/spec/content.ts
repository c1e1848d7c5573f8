// The kinds of content in tool results, prompts, resources and sampling.

import { isRecord } from '@inspector/json/text';
import { base64, prose, uri } from './formats.ts';
import { annotated, resource, role, withMeta } from './items.ts';
import {
  anyObject,
  anything,
  arrayOf,
  boolean,
  changedIn,
  either,
  type Members,
  object,
  refine,
  since,
  string,
  tagged,
} from './shape.ts';
import { JULY_2026, JUNE_2025, MARCH_2025, NOVEMBER_2025 } from './versions.ts';

export const resourceContents = refine(
  object({ ...withMeta, uri, 'mimeType?': string, 'text?': prose, 'blob?': base64 }),
  (value, scan) => {
    if (!isRecord(value) || 'text' in value || 'blob' in value) return;
    const fix = 'Add text (a string), or blob (base64) for binary data.';
    scan.report({ rule: 'spec-missing', says: 'has neither text nor blob', fix });
  },
);

const block: Members = { ...annotated, ...withMeta, type: string };
const media = object({ ...block, data: base64, mimeType: string });
const basicKinds: Members = {
  text: object({
    ...block,
    text: { ...prose, whenWrong: 'Turn it into text first, with JSON.stringify() or json.dumps().' },
  }),
  image: media,
  audio: since(MARCH_2025, media),
};

export const content = {
  ...tagged('type', {
    ...basicKinds,
    resource_link: since(JUNE_2025, resource),
    resource: object({ ...block, resource: resourceContents }),
  }),
  expected: 'an object such as {"type": "text", "text": "…"}',
};

export const toolResult: Members = {
  content: {
    ...arrayOf(content),
    whenWrong: 'Return an array, even of one item: [{"type": "text", "text": "…"}].',
    whenMissing:
      'Return {"content": [{"type": "text", "text": "…"}]}. It is required even with structuredContent, and may be empty.',
  },
  'structuredContent?': since(JUNE_2025, changedIn(JULY_2026, anyObject, anything)),
  'isError?': boolean,
};

const samplingBlock = tagged('type', {
  ...basicKinds,
  tool_use: since(NOVEMBER_2025, object({ ...withMeta, id: string, name: string, input: anyObject })),
  tool_result: since(NOVEMBER_2025, object({ ...withMeta, ...toolResult, toolUseId: string })),
});

export const samplingMessage: Members = {
  role,
  content: changedIn(NOVEMBER_2025, samplingBlock, either(samplingBlock, arrayOf(samplingBlock))),
  '_meta?': since(NOVEMBER_2025, anyObject),
};
