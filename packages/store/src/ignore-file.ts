// The file of findings that a project has decided to accept. It is committed, and written by hand and by the page.

import type { Ignore, IgnoreEntry } from '@inspector/api/checks';
import { InspectorError } from '@inspector/errors/error';
import type { JsonPath } from '@inspector/json/text';
import { findNodeAtLocation } from 'jsonc-parser';
import { appendItems, nodeAt, removeItem, setMember } from './syntax/edit.ts';
import { membersOf, parseJsonc } from './syntax/jsonc.ts';
import { syntaxError } from './syntax/syntax-error.ts';
import { isObject, type Members } from './syntax/values.ts';
import { checkSize, fileError, isMissing, readTextFile, withFileLock } from './text-file.ts';

const VERSION = 1;
const LOCK_WAIT_SECONDS = 15;
const NEW_FILE = `{\n  "version": ${VERSION},\n  "ignores": []\n}\n`;
const KEYS = ['rule', 'tool', 'server', 'reason'];

function parse(path: string, text: string): IgnoreEntry[] {
  const file = parseJsonc(text, path);
  const root = nodeAt(text, []);
  if (file === undefined || !root) return [];
  const offsetOf = (place: JsonPath): number => findNodeAtLocation(root, [...place])?.offset ?? root.offset;
  const wrong = (place: JsonPath, message: string): InspectorError =>
    syntaxError(path, text, offsetOf(place), message);

  // A mistyped or repeated key would silently ignore more, or less, than was meant.
  function checkKeys(object: Members, place: JsonPath, known: string[]): void {
    const unknown = Object.keys(object).find((key) => !known.includes(key));
    if (unknown !== undefined)
      throw wrong([...place, unknown], `"${unknown}" is not a key here. The keys: ${known.join(', ')}.`);
    const repeated = membersOf(object).find(({ isRepeated }) => isRepeated);
    if (repeated) throw wrong([...place, repeated.key], `"${repeated.key}" is written twice.`);
  }

  if (!isObject(file)) throw wrong([], `it must be an object with "version": ${VERSION} and "ignores".`);
  const { version, ignores = [] } = file;
  if (typeof version === 'number' && version > VERSION)
    throw wrong(
      ['version'],
      `this is version ${version}, and this Inspector reads ${VERSION}. Use a newer one.`,
    );
  if (version !== VERSION) throw wrong(['version'], `"version" must be the number ${VERSION}.`);
  checkKeys(file, [], ['version', 'ignores']);
  if (!Array.isArray(ignores)) throw wrong(['ignores'], '"ignores" must be a list, in brackets.');

  let [line, counted] = [1, 0];
  return ignores.map((item: unknown, index) => {
    const place = ['ignores', index];
    if (!isObject(item)) throw wrong(place, 'an ignore must be an object with "rule" and "reason".');
    checkKeys(item, place, KEYS);
    const [rule, tool, server, reason] = KEYS.map((key) => {
      const value = item[key];
      if (value === undefined || (typeof value === 'string' && value.trim() !== '')) return value;
      throw wrong([...place, key], `"${key}" must be text that is not empty.`);
    });
    if (rule === undefined) throw wrong(place, 'this ignore has no "rule".');
    if (reason === undefined)
      throw wrong(place, 'this ignore has no "reason". Say why the finding is accepted.');
    line += text.slice(counted, offsetOf(place)).split(/\r\n?|\n/).length - 1;
    counted = offsetOf(place);
    return { rule, tool, server, reason, line };
  });
}

const textOf = (path: string): Promise<string | undefined> =>
  readTextFile(path).catch((error: unknown) => {
    if (isMissing(error)) return undefined;
    throw error;
  });

/** Nothing if there is no such file. */
export async function readIgnoreFile(path: string): Promise<IgnoreEntry[] | undefined> {
  const text = await textOf(path);
  return text === undefined ? undefined : parse(path, text);
}

/** Reads the file anew under its lock, so that no change of another tab or process is lost. */
async function change(path: string, edit: (text: string, entries: Ignore[]) => string): Promise<void> {
  const { writeFile } = await import('atomically');
  await withFileLock(path, LOCK_WAIT_SECONDS, async (assertHeld) => {
    const text = (await textOf(path)) ?? '';
    const edited = edit(text, parse(path, text));
    if (edited === text) return;
    // What could not be read back is never written.
    checkSize(path, Buffer.byteLength(edited));
    parse(path, edited);
    assertHeld();
    await writeFile(path, edited, { timeout: 500 });
  }).catch((error: unknown) => {
    throw fileError('write', path, error);
  });
}

const isSame = (a: Ignore, b: Ignore): boolean =>
  a.rule === b.rule && a.tool === b.tool && a.server === b.server;

/** One that the file has already keeps its reason. */
export function addIgnores(path: string, ignores: readonly Ignore[]): Promise<void> {
  return change(path, (text, entries) => {
    const added = ignores.filter((ignore) => !entries.some((entry) => isSame(entry, ignore)));
    // A file without a value may still have comments.
    let edited = nodeAt(text, []) ? text : text.replace(/[^\n]$/, '$&\n') + NEW_FILE;
    if (!nodeAt(edited, ['ignores'])) edited = setMember(edited, ['ignores'], []);
    const items = added.map(({ rule, tool, server, reason }) => ({ rule, tool, server, reason }));
    return appendItems(edited, ['ignores'], items);
  });
}

/** It goes by what is ignored and not by position, since the file may have changed. */
export function removeIgnore(path: string, isMeant: (entry: Ignore) => boolean): Promise<void> {
  return change(path, (text, entries) =>
    entries.reduceRight(
      (edited, entry, index) => (isMeant(entry) ? removeItem(edited, ['ignores'], index) : edited),
      text,
    ),
  );
}
