// Places each call that is saved: in a call that the file has already, or as a new one.

import { randomUUID } from 'node:crypto';
import { jsonPathOf, type NewExpectation, type SaveInput } from '@inspector/api/tests';
import { InspectorError } from '@inspector/errors/error';
import { depthOf, entriesOf, objectText, parseJson, textAt } from '@inspector/json/text';
import type { Collection } from './collection.ts';
import {
  captureJson,
  type FileCall,
  FileCalls,
  isSameRequest,
  listIfAny,
  type Request,
} from './file-calls.ts';
import { equals } from './matchers.ts';
import { type Use, withUses } from './origins.ts';
import { itemWith, type Outdated, outdatedIn } from './outdated.ts';
import type { Placeholders } from './placeholders.ts';
import { asType } from './result-values.ts';
import { captureId, memberOf, type Step } from './steps.ts';
import { escapeReferences, type Values } from './template.ts';
import { MAX_DEPTH } from './yaml-source.ts';
import { flowYaml } from './yaml-writer.ts';

export interface SaverContext {
  placeholders: Placeholders;
  env: Values['env'];
  /** Whether the file's call of this name was saved from another call since the same start as this row. */
  isOfOtherRow(name: string, row: number): boolean;
}

export interface Placed {
  call: FileCall;
  sameAs?: string;
  /** What it no longer expects, as YAML. */
  outdated?: string[];
}

type Candidate = Outdated & { call: FileCall };

const isContradicted = ({ endsOtherwise, checks }: Outdated): boolean => endsOtherwise || checks.length > 0;

const itemsOf = ({ known }: FileCall): string[] =>
  entriesOf(textAt(known?.json ?? '{}', ['expect']) ?? '[]').map(([, item]) => item);

export class Saver {
  readonly calls: FileCalls;
  readonly #input: SaveInput;
  readonly #placeholders: Placeholders;
  readonly #context: SaverContext;
  /** What each capture was in the calls that are saved. */
  readonly #captured = new Map<string, string>();
  /** By row. */
  readonly #saved = new Map<number, FileCall>();
  /** Tells our references from text that only looks like one, until that has been escaped. */
  readonly #mark = `capture:${randomUUID().replaceAll(/[\d-]/g, 'x')}`;
  /** A run of calls keeps its order, so each is looked for after the one before. */
  #searchFrom = 0;

  constructor(collection: Collection, input: SaveInput, context: SaverContext) {
    [this.calls, this.#input, this.#context, this.#placeholders] = [
      new FileCalls(collection),
      input,
      context,
      context.placeholders,
    ];
  }

  /** `write` keeps the credentials out, and escapes the text. */
  #withReferences(json: string, uses: Use[], write: (json: string) => string): string {
    const marked = withUses(json, uses, (use) => {
      const source = this.#saved.get(use.origin.row);
      if (!source || this.#input.literal.includes(captureId(use))) return undefined;
      const capture = this.#placeholders.masked(escapeReferences(captureJson(use.origin, use.type)));
      const name = this.calls.capture(source, capture, use.key, use.isPart);
      if (!use.isPart || !this.#captured.has(name))
        this.#captured.set(name, asType(use.origin.value, use.type) ?? use.origin.value);
      return JSON.stringify(`\${${this.#mark}${name}}`);
    });
    return write(marked).replaceAll(`$\${${this.#mark}`, () => '${capture:');
  }

  #requestOf({ method, params, uses, elicit, sampling }: Step): Request {
    const data = (json: string): string => this.#placeholders.data(json);
    return {
      method: JSON.stringify(method),
      params: method === 'initialize' ? undefined : params && this.#withReferences(params, uses, data),
      elicit: listIfAny(elicit.map(data)),
      sampling: listIfAny(sampling.map(data)),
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

  /** The file's calls that this one could be: with the same request, and after the calls that it needs. */
  #alike(step: Step, request: Request, name: string | undefined): FileCall[] {
    const { all } = this.calls;
    const named = all.find((call) => call.name === name);
    if (named && !isSameRequest(named.request, request))
      throw new InspectorError(`The file has another call named "${name}".`);
    if (name !== undefined) return named ? [named] : [];
    const taken = new Set(this.#saved.values());
    const sources = [step.uses, ...step.expectedUses]
      .flat()
      .flatMap(({ origin }) => this.#saved.get(origin.row) ?? []);
    // A new set-up call comes before every test.
    const places = sources.map((source) =>
      source.known || source.section === 'calls' ? all.indexOf(source) + 1 : 0,
    );
    const from = Math.max(step.isChosen ? this.#searchFrom : 0, ...places);
    return all
      .slice(from)
      .filter(
        (call) =>
          call.known &&
          call.section !== 'teardown' &&
          !taken.has(call) &&
          isSameRequest(call.request, request),
      );
  }

  /** The first that the result agrees with, or else the first. */
  async #likeliest(alike: FileCall[], step: Step, expectations: string[]): Promise<Candidate | undefined> {
    const values = { env: this.#context.env, capture: (name: string) => this.#captured.get(name) };
    let first: Candidate | undefined;
    for (const call of alike) {
      const outdated =
        call.known && step.isChosen
          ? await outdatedIn(call.known, expectations, step.response, values)
          : { endsOtherwise: false, checks: [] };
      if (!isContradicted(outdated)) return { ...outdated, call };
      first ??= { ...outdated, call };
    }
    return first;
  }

  /** On one process, another result comes of its state and not of an edit, so it is one more step of the tests. */
  #isAnother(same: Candidate, step: Step): boolean {
    if (!step.isChosen) return false;
    if (this.#input.rows.length > 1) return isContradicted(same);
    const isLast = this.calls.all.findLast(({ section }) => section === 'calls') === same.call;
    return (
      this.#input.isNew ??
      (this.#context.isOfOtherRow(same.call.name, step.row) && (isContradicted(same) || !isLast))
    );
  }

  /** Returns what is taken out. The other checks of an item stay, as an item of their own. */
  #replace({ call, checks, endsOtherwise }: Candidate): string[] {
    const removed = itemsOf(call).flatMap((item, position) => {
      const own = checks.filter((check) => check.item === position);
      if (own.length === 0) return [];
      call.removed.push(position);
      call.expect.push(...[itemWith(item, own, false) ?? []].flat());
      return flowYaml(itemWith(item, own, true) ?? item);
    });
    const wasSuccess =
      endsOtherwise && !checks.some(({ check }) => check === 'toolError' || check === 'errorCode');
    return wasSuccess ? ['success', ...removed] : removed;
  }

  async save(step: Step): Promise<Placed> {
    const {
      expect,
      maxMs,
      name: typed,
    } = step.isChosen ? this.#input : { expect: [], maxMs: undefined, name: undefined };
    const values = [step.params ?? '', ...step.elicit, ...step.sampling, ...expect.map(({ value }) => value)];
    if (values.some((json) => depthOf(json) > MAX_DEPTH))
      throw new InspectorError(`A value nested deeper than ${MAX_DEPTH} levels cannot be saved.`);
    const request = this.#requestOf(step);
    const chosen = expect.map((each, index) => this.#expectation(each, step.expectedUses[index] ?? []));
    const expectations = [
      ...new Set([step.ending ?? [], chosen, maxMs === undefined ? [] : JSON.stringify({ maxMs })].flat()),
    ];
    const name = typed?.trim()
      ? String(parseJson(this.#placeholders.masked(JSON.stringify(typed.trim()))))
      : undefined;

    const same = await this.#likeliest(this.#alike(step, request, name), step, expectations);
    const known = same && (name !== undefined || !this.#isAnother(same, step)) ? same : undefined;
    // What follows a test cannot run before the tests.
    const isSetup =
      step.isSetup && !step.isChosen && [...this.#saved.values()].every(({ section }) => section === 'setup');
    const call = known?.call ?? this.calls.add(isSetup ? 'setup' : 'calls', request, name);
    const outdated = known && this.#replace(known);
    const items = itemsOf(call).filter((_, position) => !call.removed.includes(position));
    // A call that is only needed by another is left as the file has it.
    if (step.isChosen || !known)
      call.expect.push(
        ...expectations.filter((each) => ![...items, ...call.expect].some((other) => equals(other, each))),
      );
    if (step.isChosen) this.#searchFrom = this.calls.all.indexOf(call) + 1;
    this.#saved.set(step.row, call);
    return {
      call,
      outdated,
      sameAs: name === undefined && this.#input.rows.length === 1 ? same?.call.name : undefined,
    };
  }
}
