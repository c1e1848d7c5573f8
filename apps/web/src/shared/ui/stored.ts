import { isRecord, parseJson } from '@inspector/json/text';
import { loadTokenShapes } from '@inspector/secrets/typed';
import { mayHoldToken } from '@inspector/secrets/values';
import { useEffect, useLayoutEffect, useMemo, useSyncExternalStore } from 'react';
import { Omission } from './omit-credentials.ts';
import { createStore, useStore } from './store.ts';
import { errorText, showError } from './toast.tsx';

const VERSION = 1;
const NAMESPACE = 'inspector:';
/** A key that begins with this belongs to one browser tab and ends with it. */
export const THIS_TAB = 'tab:';

export const TESTS_EDITS = 'tests-edits:';

/** Searching a longer text for credentials at every key would slow the typing, so it waits for a pause. */
const LARGE_LENGTH = 20_000;
const PAUSE_MS = 500;

/** As they were typed. Storage has them without their credentials. */
const values = new Map<string, unknown>();
/** The names of the credentials that a value lacks, because it was read from storage. */
const omitted = new Map<string, string[]>();
/** The members of a value that its schema marks as secret. */
const secretFields = new Map<string, readonly string[]>();
/** The keys of large values, each with the timer of a write that is still to be made. */
const large = new Map<string, ReturnType<typeof setTimeout> | undefined>();
const changes = createStore(undefined);
const storageOf = (key: string): Storage => (key.startsWith(THIS_TAB) ? sessionStorage : localStorage);

addEventListener('storage', ({ key }) => {
  if (key === null) values.clear();
  else values.delete(key.slice(NAMESPACE.length));
  changes.set(undefined);
});

function read(key: string): unknown {
  if (!values.has(key)) {
    const entry = parseJson(storageOf(key).getItem(NAMESPACE + key) ?? '');
    values.set(key, isRecord(entry) && entry.version === VERSION ? entry.value : undefined);
    if (isRecord(entry) && Array.isArray(entry.omitted)) omitted.set(key, entry.omitted.map(String));
    else omitted.delete(key);
  }
  return values.get(key);
}

/** `undefined` where nothing is stored, or something of another version or shape. */
export function readStored<T>(key: string, fits: (value: unknown) => value is T): T | undefined {
  const value = read(key);
  return fits(value) ? value : undefined;
}

function entryFor(key: string, value: unknown): string {
  const omission = new Omission(secretFields.get(key));
  const kept = key.startsWith(TESTS_EDITS) ? omission.edits(value) : omission.value(value);
  const names = [...new Set([...(omitted.get(key) ?? []), ...omission.names])];
  return JSON.stringify({ version: VERSION, value: kept, omitted: names.length > 0 ? names : undefined });
}

let tokenShapes: Promise<void> | undefined;

function store(key: string, value: unknown): void {
  clearTimeout(large.get(key));
  large.delete(key);
  try {
    if (value === undefined) return storageOf(key).removeItem(NAMESPACE + key);
    const entry = entryFor(key, value);
    if (entry.length > LARGE_LENGTH) large.set(key, undefined);
    storageOf(key).setItem(NAMESPACE + key, entry);
    // Waiting for the rules would lose a draft to a quick reload, so what is stored meanwhile is stored again.
    if (mayHoldToken(entry)) tokenShapes ??= loadTokenShapes().then(removeStoredCredentials, showError);
  } catch (error) {
    showError(`The browser’s storage is full, so this will be lost when you reload. ${errorText(error)}`);
  }
}

function storeAgain(key: string): void {
  const value = read(key);
  if (value !== undefined) store(key, value);
}

addEventListener('pagehide', () => {
  for (const [key, timer] of Array.from(large)) if (timer !== undefined) storeAgain(key);
});

/** Even an immediate reload finds it. `undefined` removes the key. */
export function writeStored(key: string, value: unknown): void {
  values.set(key, value);
  omitted.delete(key);
  changes.set(undefined);
  if (value === undefined || !large.has(key)) return store(key, value);
  clearTimeout(large.get(key));
  large.set(
    key,
    setTimeout(() => storeAgain(key), PAUSE_MS),
  );
}

/** For what was stored before it could be recognised. This page still has it, and the next does not. */
export function removeStoredCredentials(): void {
  for (const prefix of ['', THIS_TAB]) for (const rest of storedUnder(prefix)) storeAgain(prefix + rest);
}

export function useSecretFields(key: string, names: readonly string[]): void {
  useLayoutEffect(() => {
    if (names.length === 0) return;
    secretFields.set(key, [...new Set([...(secretFields.get(key) ?? []), ...names])]);
    storeAgain(key);
  }, [key, names]);
}

export function useOmitted(key: string): string[] | undefined {
  return useSyncExternalStore(changes.subscribe, () =>
    read(key) === undefined ? undefined : omitted.get(key),
  );
}

/** What follows the prefix in each stored key that has it. */
export function storedUnder(prefix: string): string[] {
  return Object.keys(storageOf(prefix))
    .filter((name) => name.startsWith(NAMESPACE + prefix))
    .map((name) => name.slice((NAMESPACE + prefix).length));
}

function copy(from: string, to: string): void {
  const value = read(from);
  values.set(to, value);
  secretFields.set(to, secretFields.get(from) ?? secretFields.get(to) ?? []);
  const names = omitted.get(from);
  if (names) omitted.set(to, names);
  else omitted.delete(to);
  changes.set(undefined);
  store(to, value);
}

export function copyStored(fromPrefix: string, toPrefix: string): void {
  for (const rest of storedUnder(fromPrefix)) copy(fromPrefix + rest, toPrefix + rest);
}

/** Does nothing if `to` has a value already. */
export function moveStored(from: string, to: string): void {
  if (read(from) === undefined || read(to) !== undefined) return;
  // First, so that a large value need not fit twice.
  store(from, undefined);
  copy(from, to);
  values.delete(from);
}

export function useStored<T>(key: string, fits: (value: unknown) => value is T): T | undefined {
  return useSyncExternalStore(changes.subscribe, () => readStored(key, fits));
}

export const isTrue = (value: unknown): value is true => value === true;
export const isText = (value: unknown): value is string => typeof value === 'string';

export function oneOf<T extends string>(choices: readonly T[]): (value: unknown) => value is T {
  return (value): value is T => choices.some((choice) => choice === value);
}

const replaced = createStore<ReadonlyMap<string, { before: unknown; after: unknown } | undefined>>(new Map());
const isAnything = (_value: unknown): _value is unknown => true;
const forget = (key: string): void => replaced.set(new Map(replaced.get()).set(key, undefined));

/** After several replacements in a row, Undo brings back what was there before the first. */
export function replaceStored(key: string, after: unknown): void {
  const current = readStored(key, isAnything);
  const last = replaced.get().get(key);
  const before = last && last.after === current ? last.before : current;
  replaced.set(new Map(replaced.get()).set(key, before === undefined ? undefined : { before, after }));
  writeStored(key, after);
}

export function useUndo(key: string): (() => void) | undefined {
  const last = useStore(replaced).get(key);
  const isUnchanged = useStored(key, isAnything) === last?.after;
  useEffect(() => {
    if (last && !isUnchanged) forget(key);
  }, [key, last, isUnchanged]);
  return useMemo(() => {
    if (!last || !isUnchanged) return undefined;
    return () => {
      forget(key);
      writeStored(key, last.before);
    };
  }, [key, last, isUnchanged]);
}
