import { createHash } from 'node:crypto';
import { mkdir } from 'node:fs/promises';
import { join } from 'node:path';
import { messageOf, InspectorError } from '@inspector/errors/error';
import type { SecretStoreInfo } from '@inspector/api/secret-store';
import { stateDirectory } from './paths.ts';
import { Cipher } from './secrets/cipher.ts';
import {
  Keychain,
  type KeychainPlace,
  lacksKeyring,
  systemItems,
  type OpenItem,
} from './secrets/keychain.ts';
import { changeSecretFile, readSecretFile, type Kept } from './secrets/secret-file.ts';
import { fileError, withFileLock } from './text-file.ts';

const CHOICE = 'MCP_INSPECTOR_SECRET_STORE';
const KEY = 'MCP_INSPECTOR_SECRET_KEY';
const MAX_SECRET_BYTES = 2 ** 20;
/** The holder may be waiting for a slow authorization server. */
const LOCK_WAIT_SECONDS = 120;

interface Options {
  directory?: string;
  env?: NodeJS.ProcessEnv;
  /** In place of the system's keychain. */
  keychain?: () => OpenItem;
}

/** Once a keychain has answered in this process, the user may have been told that secrets go there. */
const answered = new WeakSet<() => OpenItem>();

const reasonOf = (error: unknown): string => messageOf(error).replace(/\.$/, '');

/**
 * Named secrets, shared by every Inspector process of the user. A file lists them; each value is in
 * the system's keychain or, without one, in that file. Nothing is cached, so a read is always current.
 */
export class SecretStore {
  readonly path: string;
  readonly #locks: string;
  readonly #choice: string;
  readonly #cipher: Cipher | undefined;
  readonly #loadKeychain: () => OpenItem;
  #keychain: Promise<Keychain> | undefined;

  constructor({ directory = stateDirectory(), env = process.env, keychain = systemItems }: Options = {}) {
    this.path = join(directory, 'secrets.json');
    this.#locks = join(directory, 'locks');
    this.#choice = env[CHOICE]?.trim().toLowerCase() ?? '';
    this.#cipher = env[KEY] ? new Cipher(env[KEY]) : undefined;
    this.#loadKeychain = keychain;
  }

  /** Where a secret that is saved now goes. */
  async describe(): Promise<SecretStoreInfo> {
    const file = { kind: this.#cipher ? 'encrypted-file' : 'file', path: this.path } as const;
    if (this.#choice === 'file') return { ...file, reason: `${CHOICE} is "file"` };
    if (!['', 'keychain', 'keyring'].includes(this.#choice)) {
      throw new InspectorError(`${CHOICE} must be "keychain" or "file", not "${this.#choice}".`);
    }
    try {
      await this.#useKeychain(() => Promise.resolve());
      return { kind: 'keychain', path: this.path };
    } catch (error) {
      if (this.#choice !== '' || answered.has(this.#loadKeychain)) throw error;
      return { ...file, reason: `no keychain is available (${reasonOf((error as Error).cause)})` };
    }
  }

  /** For a front end that does not show where secrets go. Nothing if the user chose the file or encrypts it. */
  async plainTextWarning(): Promise<string | undefined> {
    const { kind, path, reason } = await this.describe();
    if (kind !== 'file' || this.#choice === 'file') return undefined;
    return `Secrets are saved unencrypted in ${path}, because ${reason}. Set ${KEY} to encrypt them.`;
  }

  /** Sorted. It opens neither the keychain nor an encrypted value. */
  async list(prefix = ''): Promise<string[]> {
    const { secrets } = await readSecretFile(this.path);
    return [...secrets.keys()].filter((name) => name.startsWith(prefix)).sort();
  }

  get(name: string): Promise<string | undefined> {
    return this.reader()(name);
  }

  /** For reading several at once. After one failure it leaves the keychain alone, which would prompt for each. */
  reader(): (name: string) => Promise<string | undefined> {
    let failure: Promise<never> | undefined;
    const read = (place: KeychainPlace): Promise<string | undefined> =>
      failure ??
      this.#useKeychain((keychain) => keychain.read(place)).catch(
        (error: unknown) => (failure = Promise.reject(error)),
      );
    return (name) => this.#get(name, read);
  }

  async #get(name: string, read: Keychain['read']): Promise<string | undefined> {
    let missed: string | undefined;
    for (;;) {
      const { salt, secrets } = await readSecretFile(this.path);
      const kept = secrets.get(name);
      if (!kept) return undefined;
      if ('plain' in kept) return kept.plain;
      if ('sealed' in kept) return this.#unseal(salt, name, kept.sealed);
      if (kept.keychain.id === missed) return undefined;
      const value = await read(kept.keychain);
      if (value !== undefined) return value;
      // Another process may have replaced the value between the two reads.
      missed = kept.keychain.id;
    }
  }

  async set(name: string, value: string): Promise<void> {
    if (Buffer.byteLength(value) > MAX_SECRET_BYTES) {
      throw new InspectorError(`A secret cannot be larger than ${MAX_SECRET_BYTES / 2 ** 20} MiB.`);
    }
    // Before the lock, since a keychain may wait for its password.
    const placed =
      (await this.describe()).kind === 'keychain'
        ? { keychain: await this.#useKeychain((keychain) => keychain.write(value)) }
        : undefined;
    const replaced = await changeSecretFile(this.path, async ({ salt, secrets }) => {
      const before = secrets.get(name);
      const sealed = placed ? undefined : await this.#cipher?.seal(salt, name, value);
      secrets.set(name, placed ?? (sealed === undefined ? { plain: value } : { sealed }));
      return before;
    }).catch(async (error: unknown) => {
      await this.#discard(placed);
      throw error;
    });
    await this.#discard(replaced);
    if (placed) await this.#removeLeftovers().catch(() => undefined);
  }

  /** False if there was none. */
  async delete(name: string): Promise<boolean> {
    if (!(await readSecretFile(this.path)).secrets.has(name)) return false;
    const removed = await changeSecretFile(this.path, ({ secrets }) => {
      const before = secrets.get(name);
      secrets.delete(name);
      return Promise.resolve(before);
    });
    await this.#discard(removed);
    return removed !== undefined;
  }

  /**
   * Runs `work` while nobody else, in any process, is inside `withLock` for this name. `work` may use
   * the network and every other method, but must not lock the same name again.
   */
  async withLock<T>(name: string, work: () => Promise<T>): Promise<T> {
    const path = join(this.#locks, createHash('sha256').update(name).digest('hex').slice(0, 32));
    let isHeld = false;
    try {
      await mkdir(this.#locks, { recursive: true, mode: 0o700 });
      return await withFileLock(path, LOCK_WAIT_SECONDS, () => {
        isHeld = true;
        return work();
      });
    } catch (error) {
      throw isHeld ? error : fileError('write', this.path, error);
    }
  }

  /** Read, change and write under the name's lock. Undefined stands for no value, both ways. */
  update(
    name: string,
    change: (value: string | undefined) => Promise<string | undefined> | string | undefined,
  ): Promise<string | undefined> {
    return this.withLock(name, async () => {
      const before = await this.get(name);
      const after = await change(before);
      if (after === undefined) await this.delete(name);
      else if (after !== before) await this.set(name, after);
      return after;
    });
  }

  async #unseal(salt: string, name: string, sealed: string): Promise<string> {
    if (!this.#cipher)
      throw new InspectorError(`A secret in ${this.path} is encrypted. Set ${KEY} to its key.`);
    const value = await this.#cipher.open(salt, name, sealed);
    if (value !== undefined) return value;
    throw new InspectorError(`${KEY} is not the key that a secret in ${this.path} was encrypted with.`);
  }

  async #useKeychain<T>(work: (keychain: Keychain) => Promise<T>): Promise<T> {
    if (this.#choice === 'file') {
      throw new InspectorError(`A secret is in the system's keychain, but ${CHOICE} is "file".`);
    }
    try {
      const keychain = await (this.#keychain ??= Keychain.open(this.#loadKeychain));
      answered.add(this.#loadKeychain);
      return await work(keychain);
    } catch (cause) {
      // It may be back at the next try.
      this.#keychain = undefined;
      const [reason, first] = lacksKeyring(cause)
        ? ['it has no default keyring', 'Create one']
        : [reasonOf(cause), 'Start or unlock it'];
      const fix = `${first}, or set ${CHOICE}=file and enter the secret again.`;
      throw new InspectorError(`The system's keychain cannot be used: ${reason}. ${fix}`, { cause });
    }
  }

  /** The file no longer names the value, so a keychain that is out of reach fails nothing, and is cleared later. */
  async #discard(kept: Kept | undefined): Promise<void> {
    if (!kept || !('keychain' in kept)) return;
    await this.#useKeychain((keychain) => keychain.remove(kept.keychain))
      .catch(() =>
        changeSecretFile(this.path, ({ leftovers }) => Promise.resolve(leftovers.push(kept.keychain))),
      )
      .catch(() => undefined);
  }

  /** Only after a write, when the keychain is known to be unlocked, so that it asks for nothing. */
  async #removeLeftovers(): Promise<void> {
    for (const place of (await readSecretFile(this.path)).leftovers) {
      await this.#useKeychain((keychain) => keychain.remove(place));
      await changeSecretFile(this.path, (file) => {
        file.leftovers = file.leftovers.filter(({ id }) => id !== place.id);
        return Promise.resolve();
      });
    }
  }
}
