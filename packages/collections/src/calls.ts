// The calls of a file, each checked against those before it.

import type { ValueType } from '@inspector/api/results';
import type { CallOutline, LineError, Section } from '@inspector/api/tests';
import { entriesOf, type JsonPath, parseJson, textAt, unquote } from '@inspector/json/text';
import { stringAt } from '@inspector/protocol/input';
import { type CallShape, NAME } from './format.ts';
import { type Locator, locatorError } from './locate.ts';
import { patternError, unknownKeywords } from './matchers.ts';
import { referencesIn } from './template.ts';
import type { YamlSource } from './yaml-source.ts';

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

/** What a reply is checked against. */
export type Checked = Pick<SavedCall, 'line' | 'expect' | 'captures' | 'uses'>;

export class CallReader {
  readonly source: YamlSource;
  readonly errors: LineError[];
  readonly #names: Map<string, number>;
  readonly #captured: Set<string>;
  readonly #scope: string;

  /** With `setup`, a reader that has read only the set-up, it reads the calls of one prompt. */
  constructor(source: YamlSource, setup?: CallReader) {
    this.source = source;
    this.errors = setup?.errors ?? [];
    this.#names = new Map(setup ? setup.#names : []);
    this.#captured = new Set(setup ? setup.#captured : []);
    this.#scope = setup ? ' A prompt runs after the setup alone.' : '';
  }

  /** Each item of the list at a place, whose text is `json`. */
  listed(json: string | undefined, place: JsonPath): Answer[] {
    return entriesOf(json ?? '[]').map(([at, value]) => ({
      value,
      line: this.source.lineOf([...place, at]),
    }));
  }

  report(line: number, message: string | undefined | false): void {
    if (message) this.errors.push({ line, message });
  }

  read(
    shape: CallShape,
    json: string,
    section: Section,
    index: number,
    list: JsonPath = [section],
  ): SavedCall {
    const { name, method, dependsOn = [] } = shape;
    const lineOf = (...path: JsonPath): number => this.source.lineOf([...list, index, ...path]);
    const members = new Map(entriesOf(json));
    const listed = (key: string): Answer[] => this.listed(members.get(key), [...list, index, key]);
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
      expect: listed('expect').flatMap((entry, item) => this.expectations(entry, item)),
      captures: Object.entries(shape.capture ?? {}).map(([key, given]) => ({
        ...(typeof given === 'string' ? { path: given } : given),
        name: key,
        line: lineOf('capture', key),
      })),
      uses: { env: new Map(), capture: new Map() },
    };
    for (const earlier of dependsOn)
      this.report(
        lineOf('dependsOn'),
        !this.#names.has(earlier) && `No earlier call is named "${earlier}".${this.#scope}`,
      );
    const other = this.#names.get(name);
    this.report(call.line, other !== undefined && `The call on line ${other} has the same name.`);
    this.#names.set(name, call.line);
    const isNotification = method.startsWith('notifications/');
    this.report(lineOf('method'), isNotification && 'A notification has no answer to test.');
    const endings = call.expect.filter(({ check }) => check === 'toolError' || check === 'errorCode');
    this.report(endings[1]?.line ?? 0, endings.length > 1 && 'A call can expect only one error.');

    const params = { value: call.params ?? '', line: lineOf('params') };
    const texts = [params, ...call.elicit, ...call.sampling, ...listed('expect')];
    for (const capture of call.captures) texts.push({ value: JSON.stringify(capture), line: capture.line });
    for (const text of texts) this.noteReferences(call, text);
    for (const capture of call.captures) this.#noteCapture(capture);
    return call;
  }

  expectations({ value: json, line }: Answer, item: number): Expectation[] {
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
      this.report(line, `This expectation has nothing to check. Add one of ${VALUE_CHECKS.join(', ')}.`);
    this.report(line, members.has('exists') && (path ?? inner) === undefined && 'exists needs a path.');
    const isAbsent = members.get('exists') === 'false';
    this.report(
      line,
      isAbsent && ofValue.length > 1 && 'A value that must not exist cannot be checked further.',
    );
    this.report(line, locatorError(locator));
    for (const { check, value } of ofValue) {
      const isVacuous = (check === 'contains' || check === 'matches') && ['""', '{}'].includes(value);
      this.report(line, isVacuous && 'An empty contains or matches always passes. Give it a value.');
      this.report(line, check === 'matches' && patternError(unquote(value)));
      for (const keyword of check === 'schema' ? unknownKeywords(parseJson(value)) : [])
        this.report(line, `The schema has the unknown keyword "${keyword}".`);
    }
    return checks;
  }

  noteReferences({ uses }: Pick<SavedCall, 'uses'>, { value, line }: Answer): void {
    for (const { source, name } of referencesIn(value)) {
      const isCaptured = this.#captured.has(name);
      if (source === 'env') {
        this.report(line, !NAME.test(name) && `"${name}" is not a valid variable name.`);
        uses.env.set(name, line);
      } else if (source === 'capture') {
        this.report(line, !isCaptured && `No earlier call captures "${name}".${this.#scope}`);
        uses.capture.set(name, line);
      } else if (isCaptured) {
        this.report(line, `Write \${capture:${name}} for the captured value, or $\${${name}} for this text.`);
      }
    }
  }

  #noteCapture(capture: Capture): void {
    const { name, matches, line } = capture;
    this.report(line, !NAME.test(name) && `The name "${name}" may contain only letters, digits and _.`);
    this.report(line, locatorError(capture) ?? (matches && patternError(matches)));
    this.#captured.add(name);
  }
}
