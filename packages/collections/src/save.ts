// A call that was made, as an addition to a file.

import { dirname } from 'node:path';
import { InspectorError } from '@inspector/errors/error';
import { depthOf, entriesOf, objectText, parseJson, textAt } from '@inspector/json/text';
import type { ServerConfig } from '@inspector/config/server';
import { jsonPathOf, type SavedCall, type SaveInput } from '@inspector/api/tests';
import { type Collection, NO_CALLS, readCollection } from './collection.ts';
import { newFile, withCall, withExpectations } from './edit.ts';
import { equals } from './matchers.ts';
import type { Observed } from './observed.ts';
import { serverJson } from './server.ts';
import type { Placeholders } from './placeholders.ts';
import { escapeReferences } from './template.ts';
import { MAX_DEPTH } from './yaml-source.ts';
import { blockYaml } from './yaml-writer.ts';

export interface SaveContext {
  observed: Observed;
  placeholders: Placeholders;
  /** For a new file to name. Its secrets are masks. */
  server: { config: ServerConfig; requiredVariables: string[] };
}

const listOf = (items: string[]): string | undefined =>
  items.length > 0 ? `[${items.join(',')}]` : undefined;

function readValid(text: string, describe: (line: number, message: string) => string): Collection {
  const collection = readCollection(text);
  const error = collection.errors.find(({ message }) => message !== NO_CALLS);
  if (error) throw new InspectorError(describe(error.line, error.message));
  return collection;
}

function expectationsOf({ expect, maxMs }: SaveInput, { observed, placeholders }: SaveContext): string[] {
  const pathJson = (path: SaveInput['expect'][number]['path']): string =>
    escapeReferences(JSON.stringify(jsonPathOf(path)));
  const chosen = expect.map(({ path, inner, matcher, value }) =>
    objectText([
      ['path', placeholders.masked(pathJson(path))],
      ['json', inner && placeholders.masked(pathJson(inner))],
      [
        matcher,
        placeholders.expected(
          value,
          [...path, ...(inner ?? [])].findLast((key) => typeof key === 'string') ?? '',
        ),
      ],
    ]),
  );
  return [observed.ending ?? [], chosen, maxMs === undefined ? [] : JSON.stringify({ maxMs })].flat();
}

function freeCallName(method: string, params: string | undefined, { calls }: Collection): string {
  const subject = parseJson(textAt(params ?? '{}', ['name']) ?? textAt(params ?? '{}', ['uri']) ?? '');
  const wanted = typeof subject === 'string' && subject !== '' ? subject : method;
  const taken = new Set(calls.map(({ name }) => name));
  let free = wanted;
  for (let count = 2; taken.has(free); count++) free = `${wanted} ${count}`;
  return free;
}

/** The file's new text. A call that it has already, by name and request, only gains the expectations it lacks. */
export function withSavedCall(
  existing: string | undefined,
  input: SaveInput,
  context: SaveContext,
): { text: string; saved: SavedCall } {
  const { path, method } = input;
  const { observed, placeholders, server } = context;
  const values = [input.params ?? '', ...input.expect.map(({ value }) => value)];
  if ([...values, ...observed.elicit, ...observed.sampling].some((json) => depthOf(json) > MAX_DEPTH))
    throw new InspectorError(`A value nested deeper than ${MAX_DEPTH} levels cannot be saved.`);
  const params = method === 'initialize' ? undefined : input.params && placeholders.data(input.params);
  const elicit = listOf(observed.elicit.map((answer) => placeholders.data(answer)));
  const sampling = listOf(observed.sampling.map((answer) => placeholders.data(answer)));
  const expectations = [...new Set(expectationsOf(input, context))];

  const isNew = readCollection(existing ?? '').source.json === 'null';
  const head =
    isNew && newFile(placeholders.masked(serverJson(server.config, dirname(path), server.requiredVariables)));
  const before = head ? (existing ?? '').replace(/(?<=[^\n])$/, '\n') + head : (existing ?? '');
  const collection = readValid(before, (line, message) => `Fix line ${line} of ${path} first. ${message}`);
  const written = entriesOf(textAt(collection.source.json ?? '{}', ['calls']) ?? '[]');
  const isSame = ([, call]: [unknown, string]): boolean =>
    Object.entries({ method: JSON.stringify(method), params, elicit, sampling }).every(([key, value]) =>
      equals(textAt(call, [key]) ?? '{}', value ?? '{}'),
    );
  const name =
    (input.name && String(parseJson(placeholders.masked(JSON.stringify(input.name.trim()))))) ||
    collection.calls[written.findIndex(isSame)]?.name ||
    freeCallName(method, params, collection);
  const sameName = written[collection.calls.findIndex((call) => call.name === name)];
  if (sameName && !isSame(sameName)) throw new InspectorError(`The file has another call named "${name}".`);

  const known = entriesOf((sameName && textAt(sameName[1], ['expect'])) ?? '[]');
  const added = expectations.filter((each) => !known.some(([, other]) => equals(other, each)));
  const members = { name: JSON.stringify(name), method: JSON.stringify(method), params, elicit, sampling };
  const call = objectText(Object.entries({ ...members, expect: listOf(added) }));
  const text = sameName ? withExpectations(before, Number(sameName[0]), added) : withCall(before, call);
  readValid(text, (_, message) => message);

  const { suspects } = placeholders;
  const lines = sameName ? blockYaml(listOf(added) ?? '[]') : blockYaml(`[${call}]`, 2);
  const secrets = [...placeholders.values.keys()].filter(
    (each) => !suspects.some(({ variable }) => variable === each),
  );
  const yaml = isNew ? text.trimEnd() : lines.join('\n');
  return { text, saved: { path, name, isKnown: sameName !== undefined, yaml, secrets, suspects } };
}
