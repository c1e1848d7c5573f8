// The text of a file of tests, read into calls. Whatever can be refused before a server starts is refused here.

import { brokenRule } from '@inspector/json/issues';
import {
  entriesOf,
  isRecord,
  type JsonPath,
  parseJson,
  pathText,
  textAt,
  unquote,
} from '@inspector/json/text';
import { stringAt } from '@inspector/protocol/input';
import type { ValueType } from '@inspector/api/results';
import { type CallOutline, type LineError, type Section, SECTIONS } from '@inspector/api/tests';
import type * as z from 'zod';
import { type CallShape, fileShape, type FileShape, keysAt, NAME, VERSION } from './format.ts';
import { type Locator, locatorError } from './locate.ts';
import { patternError, unknownKeywords } from './matchers.ts';
import { referencesIn } from './template.ts';
import { YamlSource } from './yaml-source.ts';

const VALUE_CHECKS = ['equals', 'contains', 'matches', 'schema', 'length', 'exists'] as const;
const CALL_CHECKS = ['maxMs', 'toolError', 'errorCode'] as const;

/** `value` is the exact text of JSON, as are the other values of a call. */
export interface Expectation extends Locator {
  check: (typeof VALUE_CHECKS | typeof CALL_CHECKS)[number];
  value: string;
  isNegated?: boolean;
  /** Its place in `expect`, where one item may have several checks. */
  item: number;
  line: number;
}

export interface Capture extends Locator {
  name: string;
  matches?: string;
  type?: ValueType;
  line: number;
}

export interface Answer {
  value: string;
  line: number;
}

export interface SavedCall extends CallOutline {
  /** Its place in its section, and its text there. */
  index: number;
  json: string;
  dependsOn: string[];
  params?: string;
  elicit: Answer[];
  sampling: Answer[];
  expect: Expectation[];
  captures: Capture[];
  /** Each variable and earlier capture that it refers to, with a line that does. */
  uses: Record<'env' | 'capture', Map<string, number>>;
}

export interface Collection {
  source: YamlSource;
  server?: { json: string; line: number };
  /** Of all sections, in the order in which they run. */
  calls: SavedCall[];
  /** A collection with any is never run. */
  errors: LineError[];
}

export const NO_CALLS = 'The file has no calls, so it tests nothing.';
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
  const isEmpty = issue.input === undefined || issue.input === null || issue.code === 'too_small';
  if (place === 'calls' && isEmpty) return [at(NO_CALLS)];
  if (place === 'version') return [at(`The file must have "version: ${VERSION}".`)];
  if (issue.input === undefined) return [at(`${place} is missing.`)];
  if (issue.code === 'invalid_type') return [at(`${place} must be ${KINDS[issue.expected] ?? 'a number'}.`)];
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
  if (server.url) idle = ['args', ...ofCommands, 'inheritEnv', ...(server.type === 'stdio' ? ['type'] : [])];
  const unused = idle.find((key) => key in server);
  return (
    unused &&
    `server.${unused} cannot be used with a ${server.command ? 'command' : server.url ? 'url' : 'saved server'}.`
  );
}

class CallReader {
  readonly errors: LineError[] = [];
  readonly #source: YamlSource;
  readonly #names = new Map<string, number>();
  readonly #captured = new Set<string>();

  constructor(source: YamlSource) {
    this.#source = source;
  }

  #report(line: number, message: string | undefined | false): void {
    if (message) this.errors.push({ line, message });
  }

  read(shape: CallShape, json: string, section: Section, index: number): SavedCall {
    const { name, method, dependsOn = [] } = shape;
    const lineOf = (...path: JsonPath): number => this.#source.lineOf([section, index, ...path]);
    const members = new Map(entriesOf(json));
    const listed = (key: string): Answer[] =>
      entriesOf(members.get(key) ?? '[]').map(([at, value]) => ({ value, line: lineOf(key, at) }));
    const call: SavedCall = {
      section,
      index,
      json,
      name,
      method,
      dependsOn,
      line: lineOf(),
      params: members.get('params'),
      elicit: listed('elicit'),
      sampling: listed('sampling'),
      expect: listed('expect').flatMap((entry, item) => this.#expectations(entry, item)),
      captures: Object.entries(shape.capture ?? {}).map(([key, given]) => ({
        ...(typeof given === 'string' ? { path: given } : given),
        name: key,
        line: lineOf('capture', key),
      })),
      uses: { env: new Map(), capture: new Map() },
    };
    for (const earlier of dependsOn)
      this.#report(
        lineOf('dependsOn'),
        !this.#names.has(earlier) && `No earlier call is named "${earlier}".`,
      );
    const other = this.#names.get(name);
    this.#report(call.line, other !== undefined && `The call on line ${other} has the same name.`);
    this.#names.set(name, call.line);
    const isNotification = method.startsWith('notifications/');
    this.#report(lineOf('method'), isNotification && 'A notification has no answer to test.');
    const endings = call.expect.filter(({ check }) => check === 'toolError' || check === 'errorCode');
    this.#report(endings[1]?.line ?? 0, endings.length > 1 && 'A call can expect only one error.');

    const params = { value: call.params ?? '', line: lineOf('params') };
    const texts = [params, ...call.elicit, ...call.sampling, ...listed('expect')];
    for (const capture of call.captures) texts.push({ value: JSON.stringify(capture), line: capture.line });
    for (const text of texts) this.#noteReferences(call, text);
    for (const capture of call.captures) this.#noteCapture(capture);
    return call;
  }

  #expectations({ value: json, line }: Answer, item: number): Expectation[] {
    const members = new Map(entriesOf(json));
    const [path, inner] = ['path', 'json'].map((key) => stringAt(json, key));
    const locator = { path: path ?? '$', json: inner };
    const checksIn = (map: string, isNegated: boolean): Expectation[] =>
      [...CALL_CHECKS, ...VALUE_CHECKS].flatMap((check) => {
        const value = textAt(map, [check]);
        return value === undefined ? [] : { ...locator, check, value, isNegated, item, line };
      });
    const checks = [...checksIn(json, false), ...checksIn(members.get('not') ?? '{}', true)];
    const ofValue = checks.filter(({ check }) => VALUE_CHECKS.some((each) => each === check));
    const needsCheck = members.size === 0 || (path ?? inner) !== undefined;
    if ((needsCheck && ofValue.length === 0) || members.get('not') === '{}')
      this.#report(line, `This expectation has nothing to check. Add one of ${VALUE_CHECKS.join(', ')}.`);
    this.#report(line, members.has('exists') && (path ?? inner) === undefined && 'exists needs a path.');
    const isAbsent = members.get('exists') === 'false';
    this.#report(
      line,
      isAbsent && ofValue.length > 1 && 'A value that must not exist cannot be checked further.',
    );
    this.#report(line, locatorError(locator));
    for (const { check, value } of ofValue) {
      const isVacuous = (check === 'contains' || check === 'matches') && ['""', '{}'].includes(value);
      this.#report(line, isVacuous && 'An empty contains or matches always passes. Give it a value.');
      this.#report(line, check === 'matches' && patternError(unquote(value)));
      for (const keyword of check === 'schema' ? unknownKeywords(parseJson(value)) : [])
        this.#report(line, `The schema has the unknown keyword "${keyword}".`);
    }
    return checks;
  }

  #noteReferences({ uses }: SavedCall, { value, line }: Answer): void {
    for (const { source, name } of referencesIn(value)) {
      const isCaptured = this.#captured.has(name);
      if (source === 'env') {
        this.#report(line, !NAME.test(name) && `"${name}" is not a valid variable name.`);
        uses.env.set(name, line);
      } else if (source === 'capture') {
        this.#report(line, !isCaptured && `No earlier call captures "${name}".`);
        uses.capture.set(name, line);
      } else if (isCaptured) {
        this.#report(
          line,
          `Write \${capture:${name}} for the captured value, or $\${${name}} for this text.`,
        );
      }
    }
  }

  #noteCapture(capture: Capture): void {
    const { name, matches, line } = capture;
    this.#report(line, !NAME.test(name) && `The name "${name}" may contain only letters, digits and _.`);
    this.#report(line, locatorError(capture) ?? (matches && patternError(matches)));
    this.#captured.add(name);
  }
}

export function readCollection(text: string): Collection {
  const source = new YamlSource(text);
  const refused = (errors: LineError[]): Collection => ({ source, calls: [], errors });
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

  const reader = new CallReader(source);
  const calls = SECTIONS.flatMap((section) => {
    const texts = entriesOf(textAt(json, [section]) ?? '[]');
    return (data[section] ?? []).map((shape, index) =>
      reader.read(shape, texts[index]?.[1] ?? '{}', section, index),
    );
  });
  const server = data.server && { json: textAt(json, ['server']) ?? '{}', line: source.lineOf(['server']) };
  const message = data.server && serverError(data.server);
  if (server && message) reader.errors.push({ line: server.line, message });
  return { source, server, calls, errors: byLine(reader.errors) };
}

function byLine(errors: LineError[]): LineError[] {
  return errors.toSorted((a, b) => a.line - b.line);
}
