// Calls that were made, as additions to a file.

import { dirname } from 'node:path';
import type { SavedCall, SaveInput } from '@inspector/api/tests';
import type { ServerConfig } from '@inspector/config/server';
import { InspectorError } from '@inspector/errors/error';
import { textOf } from '@inspector/json/text';
import { type Collection, NO_CALLS, readCollection } from './collection.ts';
import { newFile } from './edit.ts';
import { type Placed, Saver, type SaverContext } from './saver.ts';
import { serverJson } from './server.ts';
import { captureId, type Step } from './steps.ts';

export interface SaveContext extends SaverContext {
  /** In the order in which they were made. */
  steps: Step[];
  /** For a new file to name. Its secrets are masks. */
  server?: { config: ServerConfig; requiredVariables: string[] };
}

const SHOWN_LENGTH = 40;

function readValid(text: string, describe: (line: number, message: string) => string): Collection {
  const collection = readCollection(text);
  const error = collection.errors.find(({ message }) => message !== NO_CALLS);
  if (error) throw new InspectorError(describe(error.line, error.message));
  return collection;
}

/** The file's new text. A call that it has already, by name and request, only gains what it lacks. */
export async function withSavedCalls(
  existing: string | undefined,
  input: SaveInput,
  context: SaveContext,
): Promise<{ text: string; saved: SavedCall }> {
  const [{ path }, { steps, placeholders, server }] = [input, context];
  const isNew = readCollection(existing ?? '').source.json === 'null';
  const named =
    isNew &&
    server &&
    placeholders.masked(serverJson(server.config, dirname(path), server.requiredVariables));
  const before = isNew
    ? (existing ?? '').replace(/(?<=[^\n])$/, '\n') + newFile(named || undefined)
    : (existing ?? '');
  const collection = readValid(before, (line, message) => `Fix line ${line} of ${path} first. ${message}`);
  const saver = new Saver(collection, input, context);
  const placed: Placed[] = [];
  for (const step of steps) placed.push(await saver.save(step));
  const { call: last, sameAs, outdated = [] } = placed.at(-1) ?? {};
  const text = saver.calls.applyTo(before);
  readValid(text, (_, message) => message);

  const { suspects } = placeholders;
  const secrets = [...placeholders.values.keys()].filter(
    (each) => !suspects.some(({ variable }) => variable === each),
  );
  const uses = steps.flatMap((step) => [step.uses, ...step.expectedUses].flat());
  const captures = Array.from(
    new Map(uses.map((use) => [captureId(use), use])),
    ([id, { key, from, origin }]) => ({
      id,
      key,
      from,
      value: textOf(origin.value).slice(0, SHOWN_LENGTH),
    }),
  );
  const yaml = isNew ? text.trimEnd() : saver.calls.addedYaml(last);
  const isKnown = last?.known !== undefined;
  return {
    text,
    saved: { path, name: last?.name ?? '', isKnown, sameAs, yaml, secrets, suspects, captures, outdated },
  };
}
