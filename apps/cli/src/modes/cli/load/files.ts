// The files that say what a load test sends: lines of arguments, and a scenario.

import type { ScenarioStep } from '@inspector/api/load';
import { checkPlaceholders } from '@inspector/client/load/placeholders';
import { didYouMean } from '@inspector/display/suggest';
import { type ErrorCode, InspectorError } from '@inspector/errors/error';
import { entriesOf, isRecord, kindAt, parseJson, textAt } from '@inspector/json/text';
import { findSyntaxError } from '@inspector/schema/syntax';
import { readTextFile } from '@inspector/store/text-file';

const MAX_STEPS = 1000;
const OWN_KEYS = new Map([
  ['tools/call', ['tool', 'args']],
  ['resources/read', ['uri']],
  ['prompts/get', ['prompt', 'args']],
]);

export interface FileStep extends ScenarioStep {
  /** The exact texts of objects. */
  args: string | undefined;
  meta: string | undefined;
}

/** Gives an error of `read` this code, and says where it is. */
function within<T>(place: string, code: ErrorCode, read: () => T): T {
  try {
    return read();
  } catch (error) {
    if (!(error instanceof InspectorError)) throw error;
    throw new InspectorError(`${place}: ${error.message}`, { code, hint: error.hint });
  }
}

export async function readLoadFile<T>(path: string, code: ErrorCode, read: (text: string) => T): Promise<T> {
  const text = await readTextFile(path).catch((error: unknown) => {
    throw error instanceof InspectorError ? new InspectorError(error.message, { code }) : error;
  });
  return within(path, code, () => read(text));
}

/** The error quotes nothing from the file, which may hold a credential. */
export function jsonIn(text: string): unknown {
  const value = parseJson(text);
  if (value !== undefined) return value;
  throw new InspectorError(`not valid JSON, at ${findSyntaxError(text)?.message}.`);
}

function checkRow(row: string): void {
  if (!isRecord(parseJson(row))) {
    const cause = findSyntaxError(row)?.message.replace('line 1, ', 'not valid JSON, at ') ?? 'not an object';
    throw new InspectorError(`${cause}.`, { hint: 'Write one JSON object on each line, such as {"id":1}.' });
  }
  checkPlaceholders(row);
}

export const readRows = (path: string): Promise<string[]> =>
  readLoadFile(path, 'load_args_invalid', (text) => {
    const lines = text.split(/\r\n?|\n/).map((line) => line.trim());
    for (const [index, line] of lines.entries())
      if (line) within(`line ${index + 1}`, 'load_args_invalid', () => checkRow(line));
    const rows = lines.filter(Boolean);
    if (rows.length === 0) throw new InspectorError('there is no line of arguments.');
    return rows;
  });

function checkKeys(value: Record<string, unknown>, known: string[]): void {
  const key = Object.keys(value).find((each) => !known.includes(each));
  if (key === undefined) return;
  const hint = didYouMean(key, known) ?? `The keys are ${known.join(', ')}.`;
  throw new InspectorError(`there is no key ${JSON.stringify(key)}.`, { hint });
}

function readStep(text: string): FileStep {
  const value = parseJson(text);
  if (!isRecord(value)) throw new InspectorError('not an object.');
  const method = typeof value.method === 'string' ? value.method : '';
  const own = OWN_KEYS.get(method);
  if (!own?.[0]) throw new InspectorError(`"method" must be one of ${[...OWN_KEYS.keys()].join(', ')}.`);
  checkKeys(value, ['method', ...own, 'name', 'weight', 'meta']);
  const target = value[own[0]];
  if (typeof target !== 'string' || !target)
    throw new InspectorError(`${method} needs "${own[0]}", a string.`);
  const { name = `${method} ${target}`, weight = 1 } = value;
  if (typeof name !== 'string') throw new InspectorError('"name" must be a string.');
  if (typeof weight !== 'number' || !(weight > 0 && weight <= Number.MAX_SAFE_INTEGER))
    throw new InspectorError('"weight" must be a positive number.');
  const [args, meta] = ['args', 'meta'].map((key) => {
    const member = textAt(text, [key]);
    if (member === undefined || kindAt(member) === 'object') return member;
    throw new InspectorError(`"${key}" must be an object.`);
  });
  checkPlaceholders(args ?? target);
  return { name, method, target, weight, args, meta };
}

export const readScenario = (path: string): Promise<FileStep[]> =>
  readLoadFile(path, 'load_scenario_invalid', (text) => {
    const value = jsonIn(text);
    if (isRecord(value)) checkKeys(value, ['steps']);
    const count = isRecord(value) && Array.isArray(value.steps) ? value.steps.length : 0;
    if (count === 0 || count > MAX_STEPS)
      throw new InspectorError(`a scenario is {"steps": [...]}, with 1 to ${MAX_STEPS} steps.`);
    const steps = entriesOf(textAt(text, ['steps']) ?? '[]').map(([, step], index) =>
      within(`step ${index + 1}`, 'load_scenario_invalid', () => readStep(step)),
    );
    const names = steps.map(({ name }) => name);
    for (const [index, step] of steps.entries())
      if (names.indexOf(step.name) !== names.lastIndexOf(step.name)) step.name += ` #${index + 1}`;
    return steps;
  });
