// Calls that were made, as additions to a file.

import { randomUUID } from 'node:crypto';
import { dirname } from 'node:path';
import { jsonPathOf, type NewExpectation, type SavedCall, type SaveInput } from '@inspector/api/tests';
import type { ServerConfig } from '@inspector/config/server';
import { InspectorError } from '@inspector/errors/error';
import { depthOf, entriesOf, objectText, parseJson, textAt } from '@inspector/json/text';
import { type Collection, NO_CALLS, readCollection } from './collection.ts';
import { newFile } from './edit.ts';
import { captureJson, type FileCall, FileCalls, isSameRequest, listOf, type Request } from './file-calls.ts';
import { equals } from './matchers.ts';
import { type Use, withUses } from './origins.ts';
import { outdatedIn } from './outdated.ts';
import type { Placeholders } from './placeholders.ts';
import { serverJson } from './server.ts';
import { captureId, memberOf, type Step } from './steps.ts';
import { escapeReferences } from './template.ts';
import { MAX_DEPTH } from './yaml-source.ts';
import { flowYaml } from './yaml-writer.ts';

export interface SaveContext {
  /** In the order in which they were made. */
  steps: Step[];
  placeholders: Placeholders;
  /** For a new file to name. Its secrets are masks. */
  server?: { config: ServerConfig; requiredVariables: string[] };
}

function readValid(text: string, describe: (line: number, message: string) => string): Collection {
  const collection = readCollection(text);
  const error = collection.errors.find(({ message }) => message !== NO_CALLS);
  if (error) throw new InspectorError(describe(error.line, error.message));
  return collection;
}

class Saver {
  readonly calls: FileCalls;
  readonly #input: SaveInput;
  readonly #placeholders: Placeholders;
  /** By row. */
  readonly #saved = new Map<number, FileCall>();
  /** Tells our references from text that only looks like one, until that has been escaped. */
  readonly #mark = `capture:${randomUUID().replaceAll(/[\d-]/g, 'x')}`;
  /** A run of calls keeps its order, so each is looked for after the one before. */
  #searchFrom = 0;

  constructor(collection: Collection, input: SaveInput, placeholders: Placeholders) {
    [this.calls, this.#input, this.#placeholders] = [new FileCalls(collection), input, placeholders];
  }

  /** `write` keeps the credentials out, and escapes the text. */
  #withReferences(json: string, uses: Use[], write: (json: string) => string): string {
    const marked = withUses(json, uses, (use) => {
      const source = this.#saved.get(use.origin.row);
      if (!source || this.#input.literal.includes(captureId(use))) return undefined;
      const capture = this.#placeholders.masked(escapeReferences(captureJson(use.origin, use.type)));
      return JSON.stringify(`\${${this.#mark}${this.calls.capture(source, capture, use.key)}}`);
    });
    return write(marked).replaceAll(`$\${${this.#mark}`, () => '${capture:');
  }

  #requestOf({ method, params, uses, elicit, sampling }: Step): Request {
    const data = (json: string): string => this.#placeholders.data(json);
    return {
      method: JSON.stringify(method),
      params: method === 'initialize' ? undefined : params && this.#withReferences(params, uses, data),
      elicit: listOf(elicit.map(data)),
      sampling: listOf(sampling.map(data)),
    };
  }

  #expectation(expectation: NewExpectation, uses: Use[]): string {
    const { path, inner, matcher, value } = expectation;
    const pathJson = (place: NewExpectation['path']): string =>
      this.#placeholders.masked(escapeReferences(JSON.stringify(jsonPathOf(place))));
    const expected = (json: string): string => this.#placeholders.expected(json, memberOf(expectation));
    return objectText([
      ['path', pathJson(path)],
      ['json', inner && pathJson(inner)],
      [matcher, this.#withReferences(value, uses, expected)],
    ]);
  }

  #place(step: Step, request: Request): FileCall {
    const { all } = this.calls;
    const typed = step.isChosen && this.#input.name?.trim();
    const name = typed ? String(parseJson(this.#placeholders.masked(JSON.stringify(typed)))) : undefined;
    const named = all.find((call) => call.name === name);
    if (named && !isSameRequest(named.request, request))
      throw new InspectorError(`The file has another call named "${name}".`);
    const taken = new Set(this.#saved.values());
    const isSame = (call: FileCall, at: number): boolean =>
      call.known !== undefined &&
      call.section !== 'teardown' &&
      !taken.has(call) &&
      (!step.isChosen || at >= this.#searchFrom) &&
      isSameRequest(call.request, request);
    // What follows a test cannot run before the tests.
    const isSetup = step.isSetup && !step.isChosen && [...taken].every(({ section }) => section === 'setup');
    const call =
      named ??
      (name === undefined ? all.find(isSame) : undefined) ??
      this.calls.add(isSetup ? 'setup' : 'calls', request, name);
    if (step.isChosen) this.#searchFrom = all.indexOf(call) + 1;
    return call;
  }

  save(step: Step): { call: FileCall; expectations: string[] } {
    const { expect, maxMs } = step.isChosen ? this.#input : { expect: [], maxMs: undefined };
    const values = [step.params ?? '', ...step.elicit, ...step.sampling, ...expect.map(({ value }) => value)];
    if (values.some((json) => depthOf(json) > MAX_DEPTH))
      throw new InspectorError(`A value nested deeper than ${MAX_DEPTH} levels cannot be saved.`);
    const call = this.#place(step, this.#requestOf(step));
    const chosen = expect.map((each, index) => this.#expectation(each, step.expectedUses[index] ?? []));
    const expectations = [
      ...new Set([step.ending ?? [], chosen, maxMs === undefined ? [] : JSON.stringify({ maxMs })].flat()),
    ];
    const known = itemsOf(call);
    // A call that is only needed by another is left as the file has it.
    if (step.isChosen || !call.known)
      call.expect = expectations.filter((each) => !known.some((other) => equals(other, each)));
    this.#saved.set(step.row, call);
    return { call, expectations };
  }
}

const itemsOf = ({ known }: FileCall): string[] =>
  entriesOf(textAt(known?.json ?? '{}', ['expect']) ?? '[]').map(([, item]) => item);

/** The file's new text. A call that it has already, by name and request, only gains what it lacks. */
export async function withSavedCalls(
  existing: string | undefined,
  input: SaveInput,
  { steps, placeholders, server }: SaveContext,
): Promise<{ text: string; saved: SavedCall }> {
  const { path } = input;
  const isNew = readCollection(existing ?? '').source.json === 'null';
  const named =
    isNew &&
    server &&
    placeholders.masked(serverJson(server.config, dirname(path), server.requiredVariables));
  const before = isNew
    ? (existing ?? '').replace(/(?<=[^\n])$/, '\n') + newFile(named || undefined)
    : (existing ?? '');
  const saver = new Saver(
    readValid(before, (line, message) => `Fix line ${line} of ${path} first. ${message}`),
    input,
    placeholders,
  );

  const outdated: string[] = [];
  let last: FileCall | undefined;
  for (const step of steps) {
    const { call, expectations } = saver.save(step);
    last = call;
    const positions =
      call.known && step.isChosen ? await outdatedIn(call.known, expectations, step.response) : [];
    outdated.push(...positions.map((position) => flowYaml(itemsOf(call)[position] ?? '{}')));
    if (!input.keepsOutdated) call.removed = positions;
  }
  const text = saver.calls.applyTo(before);
  readValid(text, (_, message) => message);

  const { suspects } = placeholders;
  const secrets = [...placeholders.values.keys()].filter(
    (each) => !suspects.some(({ variable }) => variable === each),
  );
  const uses = steps.flatMap((step) => [step.uses, ...step.expectedUses].flat());
  const captures = [...new Map(uses.map((use) => [captureId(use), use]))].map(([id, { key, from }]) => ({
    id,
    key,
    from,
  }));
  const yaml = isNew ? text.trimEnd() : saver.calls.addedYaml(last);
  const isKnown = last?.known !== undefined;
  return {
    text,
    saved: { path, name: last?.name ?? '', isKnown, yaml, secrets, suspects, captures, outdated },
  };
}
