// Calls that were made, and prompts, as additions to a file.

import { dirname } from 'node:path';
import type { SavedCall, SaveInput } from '@inspector/api/tests';
import type { ServerConfig } from '@inspector/config/server';
import { InspectorError } from '@inspector/errors/error';
import { entriesOf, textAt, textOf } from '@inspector/json/text';
import { type Collection, NO_CALLS, readCollection } from './collection.ts';
import { newFile, withPrompts } from './edit.ts';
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

/** The file as it is, or the beginning of a new one. */
function opened(
  existing: string | undefined,
  path: string,
  list: 'calls' | 'prompts',
  { server, placeholders }: Pick<SaveContext, 'server' | 'placeholders'>,
): { before: string; isNew: boolean; collection: Collection } {
  const isNew = readCollection(existing ?? '').source.json === 'null';
  const named =
    isNew &&
    server &&
    placeholders.masked(serverJson(server.config, dirname(path), server.requiredVariables));
  const before = isNew
    ? (existing ?? '').replace(/(?<=[^\n])$/, '\n') + newFile(named || undefined, list)
    : (existing ?? '');
  const collection = readValid(before, (line, message) => `Fix line ${line} of ${path} first. ${message}`);
  return { before, isNew, collection };
}

/** The file's new text. Each prompt is compact JSON. One that the file has already is not added again. */
export function withSavedPrompts(
  existing: string | undefined,
  path: string,
  prompts: string[],
  context: Pick<SaveContext, 'server' | 'placeholders'>,
): { text: string } {
  const { before, collection } = opened(existing, path, 'prompts', context);
  const known = entriesOf(textAt(collection.source.json ?? '{}', ['prompts']) ?? '[]');
  const added = prompts.filter((prompt) => !known.some(([, json]) => json === prompt));
  const text = added.length > 0 ? withPrompts(before, added) : before;
  readValid(text, (_, message) => message);
  return { text };
}

/** The file's new text. A call that it has already, by name and request, only gains what it lacks. */
export async function withSavedCalls(
  existing: string | undefined,
  input: SaveInput,
  context: SaveContext,
): Promise<{ text: string; saved: SavedCall }> {
  const [{ path }, { steps, placeholders }] = [input, context];
  const { before, isNew, collection } = opened(existing, path, 'calls', context);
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
