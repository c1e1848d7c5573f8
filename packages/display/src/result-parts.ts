// A response as the parts that people read. Whatever is not understood becomes a part of exact JSON,
// so that every member of the result is shown somewhere.

import { entriesOf, isRecord, objectText, parseJson, type JsonPath } from '@inspector/json/text';
import { fromBase64 } from '@inspector/protocol/base64';
import type { Part } from './part.ts';

/** More items than this are read better as a tree, which needs no object for each. */
const MAX_ITEMS = 50_000;

const ERROR_NAMES = new Map<unknown, string>([
  [-32_700, 'Parse error'],
  [-32_600, 'Invalid request'],
  [-32_601, 'Method not found'],
  [-32_602, 'Invalid params'],
  [-32_603, 'Internal error'],
  [-32_002, 'Resource not found'],
]);

/** The members of an object, from which those that are understood are taken one by one. */
class Members {
  readonly #value: Record<string, unknown>;
  readonly #left: [string | number, string][];

  constructor(text: string, value: unknown) {
    this.#value = isRecord(value) ? value : {};
    this.#left = isRecord(value) ? entriesOf(text) : [];
  }

  peek(key: string): unknown {
    return this.#value[key];
  }

  /** The exact text. Of a repeated key the last one counts, and the others are left. */
  take(key: string): string | undefined {
    const index = this.#left.findLastIndex(([name]) => name === key);
    return index === -1 ? undefined : this.#left.splice(index, 1)[0]?.[1];
  }

  string(key: string): string | undefined {
    const value = this.peek(key);
    if (typeof value !== 'string') return undefined;
    this.take(key);
    return value;
  }

  rest(label: string): Part[] {
    return this.#left.length === 0 ? [] : [{ kind: 'json', label, text: objectText(this.#left) }];
  }
}

type Reader = (text: string, value: unknown) => Part[];

const asJson = (label: string, text: string, note?: string): Part[] => [{ kind: 'json', label, text, note }];

function decodedText(base64: string, mimeType = ''): string | undefined {
  const bytes =
    /^text\/|[+/](?:json|xml|yaml|javascript)\b/i.test(mimeType) &&
    !/^image\//i.test(mimeType) &&
    fromBase64(base64);
  try {
    return bytes ? new TextDecoder('utf-8', { fatal: true, ignoreBOM: true }).decode(bytes) : undefined;
  } catch {
    return undefined;
  }
}

const readResource: Reader = (json, value) => {
  const members = new Members(json, value);
  const head = { label: 'resource', uri: members.string('uri'), mimeType: members.string('mimeType') };
  const text = members.string('text');
  const base64 = text === undefined ? members.string('blob') : undefined;
  if (text === undefined && base64 === undefined)
    return asJson('resource', json, 'has neither text nor blob');
  const readable = text ?? decodedText(base64 ?? '', head.mimeType);
  return [
    { ...head, kind: readable === undefined ? 'binary' : 'text', text: readable ?? '', base64 },
    ...members.rest('other fields of the resource'),
  ];
};

/** `undefined` where the member that the type requires is missing. */
const CONTENT_READERS = new Map<unknown, (members: Members, label: string) => Part[] | undefined>([
  [
    'text',
    (members, label) => {
      const text = members.string('text');
      return text === undefined ? undefined : [{ kind: 'text', label, text }];
    },
  ],
  ['image', readMedia],
  ['audio', readMedia],
  [
    'resource_link',
    (members) => {
      const uri = members.string('uri');
      if (uri === undefined) return undefined;
      const lines = ['title', 'name', 'description'].flatMap((key) => members.string(key) ?? []);
      const text = [...lines, uri].join('\n');
      return [
        {
          kind: 'text',
          label: 'resource link',
          text,
          uri,
          isLink: true,
          mimeType: members.string('mimeType'),
        },
      ];
    },
  ],
  [
    'resource',
    (members) => {
      const text = members.take('resource');
      return text === undefined ? undefined : readResource(text, members.peek('resource'));
    },
  ],
]);

function readMedia(members: Members, label: string): Part[] | undefined {
  const base64 = members.string('data');
  if (base64 === undefined) return undefined;
  return [{ kind: 'binary', label, text: '', base64, mimeType: members.string('mimeType') }];
}

const readContent: Reader = (text, value) => {
  const members = new Members(text, value);
  const type = members.string('type');
  if (type === undefined) return asJson('content', text, 'has no type');
  const read = CONTENT_READERS.get(type);
  if (!read) return asJson(type, text, 'unknown content type');
  const parts = read(members, type);
  return parts ? [...parts, ...members.rest(`other fields of the ${type}`)] : asJson(type, text, 'malformed');
};

/** A message for sampling may hold several blocks, and the use of a tool or its result among them. */
const readSampled: Reader = (text, value) => {
  if (Array.isArray(value))
    return entriesOf(text).flatMap(([, block], index) => readBlock(block, value[index]));
  return readBlock(text, value);
};

const readBlock: Reader = (text, value) => {
  const type = isRecord(value) ? value.type : undefined;
  return type === 'tool_use' || type === 'tool_result' ? asJson(type, text) : readContent(text, value);
};

function readMessage(text: string, value: unknown, read = readContent): Part[] {
  const members = new Members(text, value);
  const role = members.string('role');
  const content = members.take('content');
  if (role === undefined || content === undefined) return asJson('message', text, 'malformed');
  const parts = [...read(content, members.peek('content')), ...members.rest('other fields of the message')];
  for (const part of parts) part.label = `${role} · ${part.label}`;
  return parts;
}

/** The params of `sampling/createMessage`. */
export function samplingParts(params: string): Part[] {
  const members = new Members(params, parseJson(params));
  const system = members.string('systemPrompt');
  const messages = members.peek('messages');
  const turns = Array.isArray(messages)
    ? entriesOf(members.take('messages') ?? '[]').flatMap(([, text], index) =>
        readMessage(text, messages[index], readSampled),
      )
    : [];
  const tools = members.take('tools');
  return [
    ...(system === undefined ? [] : [{ kind: 'text', label: 'system prompt', text: system } as const]),
    ...turns,
    ...(tools === undefined ? [] : asJson('tools', tools)),
    ...members.rest('other parameters'),
  ];
}

const ITEMS = new Map<string, { key: string; read: Reader }>([
  ['tools/call', { key: 'content', read: readContent }],
  ['resources/read', { key: 'contents', read: readResource }],
  ['prompts/get', { key: 'messages', read: readMessage }],
]);

const TEXT_PLACES = [['text'], ['resource', 'text'], ['content', 'text'], ['content', 'resource', 'text']];

/** Tells the first part of an item where its text is. */
function placed(parts: Part[], item: unknown, path: JsonPath): Part[] {
  const [first] = parts;
  const valueAt = (keys: string[]): unknown =>
    keys.reduce((value, key) => (isRecord(value) ? value[key] : undefined), item);
  const keys = first?.kind === 'text' && TEXT_PLACES.find((each) => valueAt(each) === first.text);
  if (keys) first.path = [...path, ...keys];
  return parts;
}

const jsonAt = (label: string, text: string, ...path: string[]): Part[] => [
  { kind: 'json', label, text, path },
];

function readResult(method: string, text: string, value: unknown): Part[] {
  const shape = ITEMS.get(method);
  if (!shape) return jsonAt('result', text, 'result');
  const members = new Members(text, value);
  const items = members.peek(shape.key);
  if (!Array.isArray(items)) return asJson('result', text, `has no ${shape.key} array`);
  if (items.length > MAX_ITEMS) return jsonAt('result', text, 'result');

  const description = method === 'prompts/get' ? members.string('description') : undefined;
  const parts = entriesOf(members.take(shape.key) ?? '[]').flatMap(([, item], index) =>
    placed(shape.read(item, items[index]), items[index], ['result', shape.key, index]),
  );
  const isError = members.peek('isError');
  if (typeof isError === 'boolean' && method === 'tools/call') {
    members.take('isError');
    for (const part of parts) part.failed = isError;
  }
  if (members.peek('resultType') === 'complete') members.take('resultType');
  const structured = members.take('structuredContent');
  return [
    ...(description === undefined
      ? []
      : [{ kind: 'text', label: 'description', text: description } as const]),
    ...parts,
    ...(structured === undefined
      ? []
      : jsonAt('structured content', structured, 'result', 'structuredContent')),
    ...members.rest('other fields of the result'),
  ];
}

const readError: Reader = (text, value) => {
  const members = new Members(text, value);
  const message = members.string('message');
  const code = members.take('code');
  if (message === undefined || typeof members.peek('code') !== 'number')
    return asJson('error', text, 'malformed');
  const name = ERROR_NAMES.get(members.peek('code'));
  const data = members.take('data');
  return [
    {
      kind: 'text',
      label: `error ${code}${name ? ` · ${name}` : ''}`,
      text: message,
      failed: true,
      path: ['error', 'message'],
    },
    ...(data === undefined ? [] : jsonAt('data', data, 'error', 'data')),
    ...members.rest('other fields of the error'),
  ];
};

/** `value` is the parsed `response`, or `undefined` if that is not JSON. */
export function partsOf(method: string, response: string, value: unknown): Part[] {
  if (value === undefined) return [{ kind: 'text', label: 'response', text: response, note: 'not JSON' }];
  const members = new Members(response, value);
  const error = members.take('error');
  const result = members.take('result');
  if (error === undefined && result === undefined)
    return asJson('response', response, 'has neither result nor error');
  members.take('jsonrpc');
  members.take('id');
  return [
    ...(error === undefined ? [] : readError(error, members.peek('error'))),
    ...(result === undefined ? [] : readResult(method, result, members.peek('result'))),
    ...members.rest('other fields of the response'),
  ];
}
