// For this package's tests.

import { mkdirSync, mkdtempSync, realpathSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { dirname, join } from 'node:path';
import type { ServerConfig } from '@inspector/config/server';
import fc from 'fast-check';
import { onTestFinished } from 'vitest';

/** A temporary folder with these files. An object is written as JSON. */
export function folderWith(files: Record<string, string | Buffer | object> = {}): string {
  const root = realpathSync(mkdtempSync(join(tmpdir(), 'inspector-store-')));
  onTestFinished(() => rmSync(root, { recursive: true, force: true }));
  for (const [name, content] of Object.entries(files)) {
    mkdirSync(dirname(join(root, name)), { recursive: true });
    const isRaw = typeof content === 'string' || Buffer.isBuffer(content);
    writeFileSync(join(root, name), isRaw ? content : JSON.stringify(content));
  }
  return root;
}

const PIECES = [
  'a',
  'B',
  ' ',
  '"',
  "'",
  '\\',
  '//',
  '/*',
  '*/',
  ',',
  '}',
  ']',
  '#',
  '=',
  '日本',
  '😀',
  'C:\\new',
];
const text = fc.string({ unit: fc.constantFrom(...PIECES), maxLength: 4 });
const plain = <T>(keys: fc.Arbitrary<string>, values: fc.Arbitrary<T>): fc.Arbitrary<Record<string, T>> =>
  fc.array(fc.tuple(keys, values), { maxLength: 3 }).map((pairs) => Object.fromEntries(pairs));

export const anyName = fc.oneof(
  text.map((rest) => `s${rest}x`),
  fc.constantFrom('__proto__', 'constructor', 'servers', 'command', 'mcp', 'url'),
);

export const anyConfig: fc.Arbitrary<ServerConfig> = fc.oneof(
  fc.record(
    {
      type: fc.constant('stdio' as const),
      command: text.map((rest) => `run${rest}x`),
      args: fc.array(text, { maxLength: 3 }),
      env: plain(
        fc.constantFrom('A', 'B_2', '名前'),
        text.map((rest) => `v${rest}`),
      ),
    },
    { noNullPrototype: true },
  ),
  fc.record(
    {
      type: fc.constantFrom('http' as const, 'sse' as const),
      url: fc.constantFrom('http://localhost:1/mcp', 'https://h.test/a//b?c=/*d', 'https://h.test/sse'),
      headers: plain(fc.constantFrom('X-A', 'Accept'), fc.constantFrom('a, b', '*/*', '"q"')),
    },
    { noNullPrototype: true },
  ),
);

/** JSON with what people add to it: comments, trailing commas, odd spaces and either line ending. */
export function untidyJson(value: unknown, random: Iterator<number, number>): string {
  const gaps = ['', ' ', '\n  ', '\r\n\t', ' // "a", }\n', ' /* ], */ ', '\u00a0', '\u3000'];
  const gap = (): string => gaps[random.next().value % gaps.length] ?? '';
  const write = (part: unknown): string => {
    if (typeof part !== 'object' || part === null) return JSON.stringify(part);
    const [open, close] = Array.isArray(part) ? '[]' : '{}';
    const items = Object.entries(part).map(
      ([key, member]) =>
        gap() + (open === '{' ? `${JSON.stringify(key)}${gap()}:${gap()}` : '') + write(member) + gap(),
    );
    const comma = items.length > 0 && random.next().value % 2 === 0 ? ',' : '';
    return `${open}${items.join(',')}${comma}${gap()}${close}`;
  };
  return gap() + write(value) + gap();
}

export const anyRandom = fc.infiniteStream(fc.nat());
