// One server's tests in a front end: their file, and the values of its variables.

import { existsSync } from 'node:fs';
import { resolve } from 'node:path';
import {
  type LineError,
  type MadeCall,
  MAX_SAVED_CALLS,
  type SavedCall,
  type SaveInput,
  type TestsFile,
  type TestsOutline,
} from '@inspector/api/tests';
import { readCollection } from '@inspector/collections/collection';
import { changeTests, readTestsIfAny } from '@inspector/collections/file';
import { callsBefore } from '@inspector/collections/observed';
import { Placeholders } from '@inspector/collections/placeholders';
import { toolsCalledBy, withPrerequisites } from '@inspector/collections/plan';
import { checksOf, expectedIn, partsOf } from '@inspector/collections/prompts';
import { type SaveContext, withSavedCalls, withSavedPrompts } from '@inspector/collections/save';
import { stepsFor } from '@inspector/collections/steps';
import { variableFor, variableLookup } from '@inspector/collections/variables';
import { InspectorError } from '@inspector/errors/error';
import { wholeCall } from '@inspector/events/row';
import { firstMask, labelIn } from '@inspector/secrets/masks';
import { clientWords, inspectorCommand, pathFrom, serverWords, shortPath } from '../../commands.ts';
import { followFile } from '../../file-watch.ts';
import type { Server } from '../../server.ts';
import { stateOf } from '../../state.ts';
import { settingsToCopy } from '../../given-variables.ts';
import { viewOf } from '../../view.ts';
import { setupOf } from '../calls/setup.ts';
import { recordedCommands } from '../recordings/recorded-commands.ts';
import { requestOf } from '../trace/summaries.ts';

const MAX_REQUEST_LENGTH = 200;

export function refuse([error]: LineError[]): void {
  if (error) throw new InspectorError(`Line ${error.line}: ${error.message}`);
}

export class ServerTests {
  readonly #server: Server;
  /** Kept in memory only. */
  readonly values = new Map<string, string>();

  /** Its prompts are being run, which nothing else may restart the server for. */
  isEvaluating = false;
  /** The calls that runs have made, which are in the file already. */
  readonly rowsOfRuns = new Set<number | undefined>();
  /** By its file and name, the row that a call was last saved from. */
  readonly #savedRows = new Map<string, number>();

  constructor(server: Server) {
    this.#server = server;
  }

  readonly env = (name: string): string | undefined => variableLookup(this.values, this.#server.config)(name);

  resolve(path: string): string {
    if (!/\.ya?ml$/i.test(path)) throw new InspectorError("The file's name must end in .yaml or .yml.");
    // A recording may come from another machine.
    const isForeign = this.#server.isObserved && !existsSync(pathFrom(this.#server, ''));
    return isForeign ? resolve(path) : pathFrom(this.#server, path);
  }

  #secretErrors(text: string): LineError[] {
    const masked = this.#server.trace.secrets.mask(text);
    const mask = firstMask(masked);
    if (mask === undefined) return [];
    const name = variableFor(labelIn(mask));
    const line = masked.slice(0, masked.indexOf(mask)).split('\n').length;
    return [
      { line, message: `A secret does not belong in this file. Write "\${env:${name}}" in its place.` },
    ];
  }

  async read(given: string): Promise<TestsFile> {
    const path = this.resolve(given);
    followFile(this.#server, 'tests', path);
    const { text, revision } = await readTestsIfAny(path);
    const command = this.command(path, text ?? '', /^prompts:/m.test(text ?? '') ? ['--no-prompts'] : []);
    return { path, text, revision, command };
  }

  command(path: string, text: string, options: string[]): string {
    const target = /^server:/m.test(text) ? [] : serverWords(this.#server);
    return inspectorCommand('--test', shortPath(path), ...options, ...clientWords(this.#server), ...target);
  }

  /** Writes a file with errors too, since work in progress must not be lost. */
  async write(path: string, text: string, revision: string): Promise<TestsFile> {
    refuse(this.#secretErrors(text));
    await changeTests(this.resolve(path), (state) => {
      // Another tab, with the same edits, may have been first.
      if (state.revision === revision || state.text === text) return { text };
      throw new InspectorError('The file has changed on disk, and was not written.');
    });
    return this.read(path);
  }

  outline(text: string): TestsOutline {
    const { calls, prompts, errors } = readCollection(text);
    const names = new Set([...calls, ...partsOf(prompts)].flatMap(({ uses }) => [...uses.env.keys()]));
    return {
      calls: calls.map(({ section, name, method, line }) => ({ section, name, method, line })),
      prompts: prompts.map((prompt) => {
        const { name, line, digest, passRate, writtenBy, runs } = prompt;
        return { name, line, digest, passRate, writtenBy, runs, tools: [...expectedIn(checksOf(prompt))] };
      }),
      errors: [...this.#secretErrors(text), ...errors],
      variables: [...names].map((name) => ({ name, isSet: this.env(name) !== undefined })),
    };
  }

  /** Those that a run would call: of all the file's calls, or of some and those that they depend on. */
  toolsOf(text: string, only: string[] | undefined): string[] {
    const { calls } = readCollection(text);
    return toolsCalledBy(only ? withPrerequisites(calls, only) : calls);
  }

  supply(values: Record<string, string>): void {
    for (const [name, value] of Object.entries(values)) this.values.set(name, value);
  }

  madeCalls(): MadeCall[] {
    const { trace } = this.#server;
    const { calls, startAt } = callsBefore(trace, Infinity, MAX_SAVED_CALLS);
    const start = startAt(calls.at(-1)?.seq ?? 0);
    return calls
      .filter(({ seq }) => !this.rowsOfRuns.has(seq))
      .map((row) => ({
        row: row.seq,
        name: row.name ?? '',
        request: row.method === 'resources/read' ? '' : requestOf(trace, row).slice(0, MAX_REQUEST_LENGTH),
        outcome: wholeCall(row).outcome,
        isRecent: row.seq > start,
      }));
  }

  #forNewFile(): SaveContext['server'] {
    const { config, requiredVariables } = settingsToCopy(this.#server, {
      ...viewOf(this.#server).config,
      ...(this.#server.isObserved && recordedCommands(this.#server.trace)),
    });
    // A recording may not say what its server was.
    const isKnown = config.type !== 'stdio' || config.command !== '';
    return isKnown ? { config, requiredVariables: requiredVariables.map(({ name }) => name) } : undefined;
  }

  async #add(
    text: string | undefined,
    given: SaveInput,
  ): Promise<{ text: string; saved: SavedCall; placeholders: Placeholders }> {
    const { trace } = this.#server;
    const input = { ...given, path: this.resolve(given.path) };
    const placeholders = new Placeholders(trace.secrets, input.harmless, this.env);
    const steps = stepsFor(trace, input, setupOf(this.#server).rowsBefore(Math.min(...input.rows)));
    const isOfOtherRow = (name: string, row: number): boolean => {
      const other = this.#savedRows.get(`${input.path} ${name}`) ?? row;
      const { startAt } = callsBefore(trace, Math.max(row, other), MAX_SAVED_CALLS);
      return other !== row && startAt(other) === startAt(row);
    };
    const context = { steps, placeholders, server: this.#forNewFile(), env: this.env, isOfOtherRow };
    return { ...(await withSavedCalls(text, input, context)), placeholders };
  }

  async preview(input: SaveInput): Promise<SavedCall> {
    return (await this.#add((await readTestsIfAny(this.resolve(input.path))).text, input)).saved;
  }

  async save(input: SaveInput, replaces: string[]): Promise<SavedCall> {
    const path = this.resolve(input.path);
    followFile(this.#server, 'tests', path);
    const { saved, placeholders } = await changeTests(path, async ({ text }) => {
      const added = await this.#add(text, input);
      if (
        this.#server.trace.secrets.maskStrings(added.saved.outdated).every((each) => replaces.includes(each))
      )
        return added;
      throw new InspectorError(
        'The saved call expects something else. Check what would be replaced, and save again.',
      );
    });
    this.keep(placeholders);
    this.#savedRows.set(`${path} ${saved.name}`, Math.max(...input.rows));
    return saved;
  }

  async addPrompts(given: string, prompts: string[]): Promise<string> {
    const path = this.resolve(given);
    followFile(this.#server, 'tests', path);
    const placeholders = new Placeholders(this.#server.trace.secrets, [], this.env);
    const context = { placeholders, server: this.#forNewFile() };
    const masked = prompts.map((json) => placeholders.masked(json));
    await changeTests(path, ({ text }) => withSavedPrompts(text, path, masked, context));
    this.keep(placeholders);
    return path;
  }

  /** Gives the variables that were written their values, so that the file can be run at once. */
  keep({ values }: Placeholders): void {
    for (const [name, value] of values) if (value !== undefined) this.values.set(name, value);
  }
}

export const testsOf = stateOf((server: Server) => new ServerTests(server));
