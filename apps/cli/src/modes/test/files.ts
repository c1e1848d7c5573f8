// The tests files of a command line, ready to run. Every usage error is found here, before a server starts.

import { existsSync } from 'node:fs';
import { dirname, resolve } from 'node:path';
import type { LineError } from '@inspector/api/tests';
import type { SavedCall } from '@inspector/collections/calls';
import { type Collection, readCollection } from '@inspector/collections/collection';
import { readTests } from '@inspector/collections/file';
import { withPrerequisites } from '@inspector/collections/plan';
import { partsOf, type SavedPrompt } from '@inspector/collections/prompts';
import { unsetVariables } from '@inspector/collections/run';
import { serverOf } from '@inspector/collections/server';
import { namesIn, type Values } from '@inspector/collections/template';
import { secretsOf, variableLookup } from '@inspector/collections/variables';
import { didYouMean, listNames } from '@inspector/display/suggest';
import { InspectorError, messageOf } from '@inspector/errors/error';
import { secretsToSearch } from '@inspector/store/masked';
import { namesTarget } from '../../arguments/groups.ts';
import { type Invocation, SEPARATOR_HINT } from '../../arguments/mode.ts';
import { readOverrides } from '../../target/given.ts';
import { isNotAboutVariables, resolveTarget, type Target } from '../../target/resolve.ts';
import { printError } from '../../terminal.ts';
import { PROMPTS } from './options.ts';

const MOST_ERRORS = 20;
const HOW_TO_SET = 'Set it in the environment, or give it with -e NAME=VALUE or --env-file.';

function throwIfAny(file: string, errors: LineError[], hint?: string): void {
  const lines = errors.slice(0, MOST_ERRORS).map(({ line, message }) => `${file}:${line}: ${message}`);
  if (lines.length === 0) return;
  // On a terminal the error is printed in words anyway.
  if (!process.stderr.isTTY) printError(lines.join('\n'));
  throw new InspectorError(lines.join('\n'), { hint });
}

async function targetOf(
  invocation: Invocation,
  file: string,
  { server }: Collection,
  env: Values['env'],
): Promise<Target> {
  const { flags } = invocation;
  if (namesTarget(invocation)) return resolveTarget(invocation);
  if (!server) {
    throw new InspectorError(`No target was given, and ${file} names no server.`, {
      hint: `Give a command, a URL or --server NAME: inspector --test ${file} node build/index.js`,
    });
  }
  const { json, line } = server;
  const names = namesIn(json, 'env');
  const unset = names.filter((name) => env(name) === undefined);
  const errors = unset.map((name) => ({ line, message: `The variable ${name} is not set.` }));
  throwIfAny(file, errors, HOW_TO_SET);
  let named;
  try {
    named = serverOf(json, dirname(resolve(file)), env);
  } catch (error) {
    throw new InspectorError(`${file}:${line}: ${messageOf(error)}`);
  }
  if (!('config' in named))
    return resolveTarget({
      ...invocation,
      flags: flags.with({ '--server': named.name, '--config': named.file }),
    });
  const resolved = await resolveTarget(invocation, { given: named.config });
  return { ...resolved, secrets: secretsToSearch(secretsOf(names, env), named.config) };
}

export interface Suite {
  file: string;
  /** With the set-up and the teardown. Empty if there are only prompts to run. */
  calls: SavedCall[];
  prompts: SavedPrompt[];
  /** The set-up and the teardown of the prompts. */
  fixture: SavedCall[];
  /** How many `--no-prompts` leaves out. */
  skippedPrompts: number;
  target: Target;
  env: Values['env'];
}

/** No shell on Windows expands a pattern. */
export async function filesOf({ files = [] }: Invocation): Promise<string[]> {
  if (files.length === 0)
    throw new InspectorError('--test needs a file.', {
      hint: 'For example: inspector --test inspector.tests.yaml',
    });
  const found = await Promise.all(
    files.map(async (word) => {
      if (!word.includes('*') || existsSync(word)) return [word];
      const pattern = process.platform === 'win32' ? word.replaceAll('\\', '/') : word;
      const matches = await (await import('tinyglobby')).glob(pattern, { ignore: '**/node_modules/**' });
      if (matches.length === 0) throw new InspectorError(`No file matches ${word}.`);
      return matches.toSorted();
    }),
  );
  return [...new Map(found.flat().map((file) => [resolve(file), file])).values()];
}

const namesOf = ({ calls, prompts }: Collection): string[] => [...calls, ...prompts].map(({ name }) => name);

/** A server's own `--model` or `--yes` must not vanish without a word. */
function refuseIdleOption({ flags }: Invocation): void {
  const idle = flags.names.find((flag) => flag in PROMPTS.options && flag !== '--no-prompts');
  if (idle)
    throw new InspectorError(`${idle} is for prompts, and there are none to run.`, { hint: SEPARATOR_HINT });
}

/** With `--only`, those that have such a call or prompt. */
export async function readSuites(invocation: Invocation, files: string[]): Promise<Suite[]> {
  const { flags } = invocation;
  const read: { file: string; collection: Collection }[] = [];
  for (const file of files) {
    const collection = readCollection((await readTests(file)).text);
    throwIfAny(file, collection.errors);
    read.push({ file, collection });
  }
  if (read.every(({ collection }) => collection.prompts.length === 0)) refuseIdleOption(invocation);
  const only = flags.all('--only');
  const names = read.flatMap(({ collection }) => namesOf(collection));
  const unknown = only.find((name) => !names.includes(name));
  if (unknown !== undefined) {
    const [subject, whose] = files.length > 1 ? ['The files have', 'Their'] : ['The file has', 'Its'];
    throw new InspectorError(`${subject} no call or prompt named '${unknown}'.`, {
      hint: didYouMean(unknown, names) ?? `${whose} names: ${listNames(names)}`,
    });
  }

  const given = new Map(Object.entries((await readOverrides(flags)).command.env));
  const suites: Suite[] = [];
  for (const { file, collection } of read) {
    const wanted = collection.prompts.filter(({ name }) => only.length === 0 || only.includes(name));
    const hasCalls = collection.calls.some(({ name, section }) =>
      only.length > 0 ? only.includes(name) : section === 'calls',
    );
    if (!hasCalls && wanted.length === 0) continue;
    const prompts = flags.has('--no-prompts') ? [] : wanted;
    const chosen = only.length > 0 ? withPrerequisites(collection.calls, only) : collection.calls;
    const calls = hasCalls ? chosen : [];
    const fixture = prompts.length > 0 ? withPrerequisites(collection.calls, []) : [];
    const target = await targetOf(invocation, file, collection, variableLookup(given));
    const env = variableLookup(given, target.config);
    throwIfAny(file, unsetVariables([...calls, ...fixture, ...partsOf(prompts)], env), HOW_TO_SET);
    suites.push({
      file,
      calls,
      prompts,
      fixture,
      skippedPrompts: wanted.length - prompts.length,
      env,
      target: { ...target, warnings: target.warnings.filter(isNotAboutVariables) },
    });
  }
  return suites;
}
