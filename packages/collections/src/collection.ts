// The text of a file of tests, read into calls and prompts. Whatever can be refused before a server starts is refused here.

import { type LineError, type Section, SECTIONS } from '@inspector/api/tests';
import { brokenRule } from '@inspector/json/issues';
import { entriesOf, isRecord, type JsonPath, parseJson, pathText, textAt } from '@inspector/json/text';
import type * as z from 'zod';
import { CallReader, type SavedCall } from './calls.ts';
import { fileShape, type FileShape, keysAt, VERSION } from './format.ts';
import { readPrompt, type SavedPrompt } from './prompts.ts';
import { YamlSource } from './yaml-source.ts';

export interface Collection {
  source: YamlSource;
  server?: { json: string; line: number };
  /** Of all sections, in the order in which they run. */
  calls: SavedCall[];
  prompts: SavedPrompt[];
  /** A collection with any is never run. */
  errors: LineError[];
}

export const NO_CALLS = 'The file has no calls and no prompts, so it tests nothing.';
const KINDS: Record<string, string> = {
  object: 'a map',
  record: 'a map',
  array: 'a list',
  string: 'text, in quotes if it looks like something else',
  int: 'a whole number',
  boolean: 'true or false',
};

function issueErrors(issue: z.core.$ZodIssue, source: YamlSource): LineError[] {
  const path = issue.path.filter((step) => typeof step !== 'symbol');
  const at = (message: string, place: JsonPath = path): LineError => ({
    line: source.lineOf(place),
    message,
  });
  if (issue.code === 'unrecognized_keys') {
    const known = keysAt(path);
    const fix = known.length > 0 ? ` The allowed keys are ${known.join(', ')}.` : '';
    return issue.keys.map((key) => at(`Unknown key "${key}".${fix}`, [...path, key]));
  }
  const place = pathText(path) || 'The file';
  if (place === 'version') return [at(`The file must have "version: ${VERSION}".`)];
  if (issue.input === undefined) return [at(`${place} is missing.`)];
  const hasExample = issue.message.includes('such as');
  if (issue.code === 'invalid_type' && !hasExample)
    return [at(`${place} must be ${KINDS[issue.expected] ?? 'a number'}.`)];
  if (issue.code === 'invalid_value') return [at(`${place} must be ${issue.values.join(' or ')}.`)];
  return [at(`${place} ${issue.message}.`)];
}

function serverError(server: NonNullable<FileShape['server']>): string | undefined {
  const kinds = [server.command, server.url, server.name ?? server.config].filter(Boolean);
  if (kinds.length !== 1)
    return 'server needs exactly one of these: a command, a url, or a saved server (name or config).';
  let idle = Object.keys(server).filter((key) => key !== 'name' && key !== 'config');
  if (server.command) idle = server.type && server.type !== 'stdio' ? ['type'] : ['headers', 'startCommand'];
  const ofCommands = (server.startCommand ?? server.buildCommand) ? [] : ['env', 'cwd'];
  if (server.url)
    idle = [
      'args',
      ...ofCommands,
      'inheritEnv',
      'hostEnv',
      'unsetEnv',
      ...(server.type === 'stdio' ? ['type'] : []),
    ];
  const unused = idle.find((key) => key in server);
  return (
    unused &&
    `server.${unused} cannot be used with a ${server.command ? 'command' : server.url ? 'url' : 'saved server'}.`
  );
}

export function readCollection(text: string): Collection {
  const source = new YamlSource(text);
  const refused = (errors: LineError[]): Collection => ({ source, calls: [], prompts: [], errors });
  const { json } = source;
  if (json === undefined) return refused(source.errors);
  const value = parseJson(json);
  if (value === null) return refused([{ line: 1, message: NO_CALLS }]);
  if (isRecord(value) && typeof value.version === 'number' && value.version > VERSION) {
    const message = `The file has version ${value.version}, and this Inspector reads only version ${VERSION}. Update Inspector.`;
    return refused([{ line: source.lineOf(['version']), message }]);
  }
  const { data, error } = fileShape.safeParse(value, { reportInput: true, error: brokenRule });
  if (error) return refused(byLine(error.issues.flatMap((issue) => issueErrors(issue, source))));

  const textsOf = (key: string): string[] => entriesOf(textAt(json, [key]) ?? '[]').map(([, text]) => text);
  const reader = new CallReader(source);
  const callsOf = (section: Section): SavedCall[] => {
    const texts = textsOf(section);
    return (data[section] ?? []).map((shape, index) =>
      reader.read(shape, texts[index] ?? '{}', section, index),
    );
  };
  const setup = callsOf('setup');
  const texts = textsOf('prompts');
  const prompts = (data.prompts ?? []).map((shape, index) =>
    readPrompt(new CallReader(source, reader), shape, texts[index] ?? '{}', index, data.allow ?? []),
  );
  const calls = [...setup, ...SECTIONS.slice(1).flatMap(callsOf)];
  const lines = new Map(calls.map(({ name, line }) => [name, line]));
  for (const { name, line } of prompts) {
    reader.report(
      line,
      lines.has(name) && `The call or prompt on line ${lines.get(name)} has the same name.`,
    );
    lines.set(name, line);
  }
  reader.report(source.lineOf(['calls']), !data.calls?.length && prompts.length === 0 && NO_CALLS);
  const server = data.server && { json: textAt(json, ['server']) ?? '{}', line: source.lineOf(['server']) };
  const message = data.server && serverError(data.server);
  if (server && message) reader.errors.push({ line: server.line, message });
  return { source, server, calls, prompts, errors: byLine(reader.errors) };
}

function byLine(errors: LineError[]): LineError[] {
  return errors.toSorted((a, b) => a.line - b.line);
}
