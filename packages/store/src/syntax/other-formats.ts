// Formats that people keep servers in, and that Inspector does not read. A JSON error about them would mislead.

import { InspectorError } from '@inspector/errors/error';

const FORMATS: [name: string, file: RegExp, start?: RegExp][] = [
  // `servers: {` is more likely JSON without its quotes.
  ['YAML', /\.ya?ml$/i, /^(?:---|%YAML|- +[\w"']|[\w$.-]+:(?:\s*$|\s+[^\s{])|["'][^"']+["']:\s*\n\s+[\w-])/],
  ['XML', /\.(?:xml|plist)$/i, /^<[?!a-z]/i],
  ['a program', /\.(?:[cm]?[jt]s|py)$/i],
];

/** For a text that could not be parsed. */
export function otherFormatError(text: string, label: string, expected: string): InspectorError | undefined {
  const content = text.replaceAll(/^[ \t]*#.*/gm, '').trimStart();
  const isJson = /^(?:[{[]|\/[/*])/.test(content);
  const [name] =
    FORMATS.find(([, file, start]) => !isJson && (file.test(label) || start?.test(content))) ?? [];
  if (name === undefined) return undefined;
  const isTests = name === 'YAML' && /^version:/m.test(text) && /^(?:calls|setup|prompts):/m.test(text);
  const hint = isTests
    ? 'If it is a tests file, run it with --test.'
    : name === 'a program'
      ? 'To start a server, give its command in place of a file.'
      : 'Write the server as JSON: {"mcpServers": {"NAME": {"command": "…", "args": ["…"]}}}';
  return new InspectorError(`${label} is ${name}, which Inspector does not read. It reads ${expected}.`, {
    hint,
  });
}
