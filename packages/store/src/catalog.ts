import { constants, unwatchFile, watchFile } from 'node:fs';
import { access, mkdir, realpath, stat } from 'node:fs/promises';
import { dirname } from 'node:path';
import { setTimeout as delay } from 'node:timers/promises';
import { isMarked } from '@inspector/secrets/names';
import type { ServerConfig, SignInOwner } from '@inspector/config/server';
import {
  hasServer,
  readCatalogText,
  serversIn,
  withChangedEntry,
  withEntries,
  withId,
  withoutEntry,
} from './catalog-format.ts';
import type { ServerEntry, ServerFile } from './entry.ts';
import { InspectorError } from '@inspector/errors/error';
import { SecretStore } from './secret-store.ts';
import { idFor, keyInId } from './secrets/entry-ids.ts';
import { placesOf } from './secrets/places.ts';
import { claimantsOf, isSignInSlot, ServerSecrets } from './secrets/server-secrets.ts';
import { moveSignIn, signInNames } from './secrets/sign-in-names.ts';
import { gapsOf, slotOf, splitSecrets, type WithSecrets } from './secrets/split.ts';
import { readConfig } from './server-fields.ts';
import { checkConfig } from '@inspector/config/validate';
import { checkSize, fileError, isMissing, readTextFile, withFileLock } from './text-file.ts';

const LOCK_WAIT_SECONDS = 30;
const WATCH_INTERVAL_MS = 250;

export type SavedEntry = WithSecrets & { name: string };

export interface AddedEntry extends SavedEntry {
  /** The sign-in that it brings along. Without this it starts signed out, whatever its name and URL. */
  signIn?: { url: string; owner: SignInOwner | undefined };
}

/** A server that has left the catalog. Its sign-ins are still stored, for the caller to revoke. */
export interface Removed {
  /** Absent if its entry could not be read. */
  config?: ServerConfig;
  owner: SignInOwner;
}

/** A change of the file, and what goes with it in the secret store. */
interface Edit {
  text: string;
  /** Before the file is written. Resolves with whether a value is new. */
  save?: () => Promise<boolean>;
  tidy?: () => Promise<void>;
}

function checkEntry({ name, config }: SavedEntry): void {
  if (name.trim() === '') throw new InspectorError('A server needs a name.');
  if (/\p{Cc}/u.test(name)) throw new InspectorError("A server's name cannot contain a control character.");
  // As it will be read, so that no entry is written that would then be refused.
  checkConfig(readConfig({ ...config }));
}

/** Only an entry that can have a secret or a sign-in needs an id. */
const needsId = (config: ServerConfig): boolean => config.type !== 'stdio' || gapsOf(config).length > 0;

const withOwnIds = (text: string, entries: ServerEntry[], secrets: ServerSecrets): string =>
  entries.reduce(
    (edited, { name, config }) => withId(edited, name, idFor(secrets.claimOf(name), name, config)),
    text,
  );

/** A value that is in the store stays there, whatever its name, until it is changed or unmarked. */
function stillStored({ config, stored = [] }: ServerEntry, after: ServerConfig): string[] {
  const values = new Map(placesOf(after).map(({ id, value }) => [id, value]));
  return placesOf(config)
    .filter(({ id, value }) => stored.includes(id) && values.get(id) === value)
    .filter(({ name }) => !isMarked(name, config.secretNames) || isMarked(name, after.secretNames))
    .map(({ id }) => id);
}

/**
 * The saved servers. Every change reads the file anew under a lock, so other processes lose nothing.
 * Configs come and go with their secrets, which are kept in the secret store.
 */
export class Catalog {
  readonly path: string;
  readonly secretStore: SecretStore;
  #hadText = false;

  constructor(path: string, secretStore = new SecretStore()) {
    this.path = path;
    this.secretStore = secretStore;
  }

  /** With `only`, no other server's secrets are read. */
  async read(only?: string): Promise<ServerFile> {
    const file = await readCatalogText(await this.#text(), this.path);
    return (await this.#secrets(file)).fillAll(file, { only, catalog: this.path });
  }

  add(name: string, config: ServerConfig): Promise<void> {
    return this.addAll([{ name, config }]);
  }

  /** Adds all of them or none. */
  async addAll(entries: AddedEntry[]): Promise<void> {
    entries.forEach(checkEntry);
    await this.#change(async (text, file) => {
      const taken = new Set(claimantsOf(file).map(({ name }) => name));
      for (const { name } of entries) {
        if (taken.has(name)) throw this.#taken(name);
        taken.add(name);
      }
      const secrets = await this.#secrets(file, entries);
      const added = entries.map((entry) => {
        const { name, requiredVariables, signIn } = entry;
        const { config, values } = splitSecrets(entry);
        const sharesSignIn = signIn !== undefined && signIn.owner?.sharesSignIn !== false;
        const id = needsId(config)
          ? idFor({ ...secrets.claimOf(name), sharesSignIn }, name, config)
          : undefined;
        return { name, requiredVariables, config, id, values, signIn };
      });
      const save = async (): Promise<boolean> => {
        for (const { name, values } of added) await secrets.save(name, values);
        return false;
      };
      const tidy = async (): Promise<void> => {
        for (const { name, values, signIn } of added) {
          const owner = secrets.ownerOf(name);
          const own = signIn && signInNames(signIn.url, owner).own;
          const brought = signIn && signInNames(signIn.url, signIn.owner).own;
          // What is there was left by a server of this name that was deleted by hand.
          await secrets.deleteAllBut(name, (slot) => values.has(slot) || owner.prefix + slot === brought);
          if (brought && own && brought !== own) await moveSignIn(this.secretStore, brought, own);
        }
      };
      return { text: withEntries(text, added), save, tidy };
    });
  }

  /** `change` is given the entry as it is under the lock, so it undoes nobody else's change. */
  async update(
    name: string,
    change: (entry: ServerEntry) => SavedEntry | Promise<SavedEntry>,
  ): Promise<void> {
    await this.#change(async (text, file) => {
      const secrets = await this.#secrets(file);
      const written = file.entries.find((entry) => entry.name === name);
      if (!written) throw this.#unusable(file, name);
      const before = await secrets.fill(written);
      const after = await change(before);
      checkEntry(after);
      if (after.name !== name && hasServer(text, this.path, after.name)) throw this.#taken(after.name);
      const stored = stillStored(before, after.config);
      const { config, values } = splitSecrets({ ...before, ...after, stored });
      // A value that could not be given was never shown, so its empty place is no wish to delete it.
      const unseen = new Set(gapsOf(before.config).map((gap) => gap.id));
      const open = gapsOf(config).filter((gap) => unseen.has(gap.id) && !values.has(slotOf(gap)));
      const isKept = (slot: string): boolean =>
        values.has(slot) || isSignInSlot(slot) || open.some((gap) => slot.endsWith(` ${gap.id}`));
      const hasId = needsId(config) || secrets.hasAny(name, isKept);
      const edited = withId(text, name, hasId ? idFor(secrets.claimOf(name), after.name, config) : undefined);
      return {
        text: withChangedEntry(edited, name, { name: after.name, config }),
        save: () => secrets.save(name, values),
        tidy: () => secrets.deleteAllBut(name, isKept),
      };
    });
  }

  /** An entry that cannot be read can still be removed. */
  async remove(name: string): Promise<Removed> {
    const { removed } = await this.#change(async (text, file) => {
      if (!hasServer(text, this.path, name)) throw this.#unusable(file, name);
      const secrets = await this.#secrets(file);
      const written = file.entries.find((entry) => entry.name === name);
      // Or a copy that was made by hand would be taken for this server, renamed.
      const copies = file.entries.filter(
        (each) => each !== written && keyInId(each.id) === secrets.claimOf(name).key,
      );
      return {
        text: withoutEntry(withOwnIds(text, copies, secrets), name),
        tidy: () => secrets.deleteAllBut(name, isSignInSlot),
        removed: { config: written && (await secrets.fill(written)).config, owner: secrets.ownerOf(name) },
      };
    });
    return removed;
  }

  /** Gives an id to each entry that has something stored and lacks one, so that it can be renamed by hand. */
  async writeIds(): Promise<void> {
    const edit = async (text: string, file: ServerFile): Promise<Edit> => {
      const secrets = await this.#secrets(file);
      const holders = file.entries.filter(({ name }) => secrets.hasAny(name));
      return { text: withOwnIds(text, holders, secrets) };
    };
    const text = await this.#text();
    if ((await edit(text, await readCatalogText(text, this.path))).text === text) return;
    await Promise.all([this.path, dirname(this.path)].map((path) => access(path, constants.W_OK)));
    await this.#change(edit);
  }

  /** Asks for the file's status at intervals, which also sees it created, replaced or on a network share. */
  watch(onChange: () => void): Promise<() => Promise<void>> {
    const listener = (): void => onChange();
    watchFile(this.path, { interval: WATCH_INTERVAL_MS, persistent: false }, listener);
    // The first status is taken a moment from now, and a change until then would pass unseen.
    const timer = setTimeout(listener, WATCH_INTERVAL_MS).unref();
    return Promise.resolve(() => {
      clearTimeout(timer);
      unwatchFile(this.path, listener);
      return Promise.resolve();
    });
  }

  #taken(name: string): InspectorError {
    return new InspectorError(`Server '${name}' already exists in ${this.path}.`);
  }

  #unusable({ problems }: ServerFile, name: string): InspectorError {
    const problem = problems.find((each) => each.name === name);
    return new InspectorError(
      problem
        ? `${this.path}: Server '${name}' cannot be read: ${problem.message}`
        : `Server '${name}' not found in ${this.path}.`,
    );
  }

  #secrets(file: ServerFile, added: SavedEntry[] = []): Promise<ServerSecrets> {
    const claimants = [...claimantsOf(file), ...added.map(({ name }) => ({ name }))];
    return ServerSecrets.open(this.path, claimants, this.secretStore);
  }

  /** Editors empty or move a file and then write it, which must not look as if every server had been removed. */
  async #text(): Promise<string> {
    let text = await this.#textNow();
    if (text === '' && this.#hadText) text = await delay(WATCH_INTERVAL_MS).then(() => this.#textNow());
    this.#hadText = text !== '';
    return text;
  }

  async #textNow(): Promise<string> {
    try {
      return await readTextFile(this.path);
    } catch (error) {
      if (isMissing(error)) return '';
      throw error;
    }
  }

  async #change<T extends Edit>(edit: (text: string, file: ServerFile) => Promise<T>): Promise<T> {
    const { writeFile } = await import('atomically');
    let isEditing = false;
    try {
      await mkdir(dirname(this.path), { recursive: true, mode: 0o700 });
      const file = await realpath(this.path).catch(() => this.path);
      return await withFileLock(file, LOCK_WAIT_SECONDS, async (assertHeld) => {
        const text = await this.#text();
        isEditing = true;
        const edited = await edit(text, await readCatalogText(text, this.path));
        isEditing = false;
        checkSize(this.path, Buffer.byteLength(edited.text));
        // What could not be read back is never written.
        serversIn(edited.text, this.path);
        const mode = (await stat(file).catch(() => undefined))?.mode ?? 0o600;
        const hasNewSecret = await edited.save?.();
        assertHeld();
        // Also for a new secret alone, since this is the file that other processes watch.
        if (edited.text !== text || hasNewSecret) await writeFile(file, edited.text, { mode });
        await edited.tidy?.();
        return edited;
      });
    } catch (error) {
      throw isEditing ? error : fileError('write', this.path, error);
    }
  }
}
