import { randomUUID } from 'node:crypto';
import { createRequire } from 'node:module';
import { InspectorError, messageOf } from '@inspector/errors/error';
import type * as Keyring from '@napi-rs/keyring';
import { KeychainProcess } from './keychain-process.ts';

const SERVICE = 'Inspector for MCP';
/** Windows keeps 2,560 bytes of UTF-16 in an item, and many a token is longer. */
const PART_LENGTH = 1200;
/** A Secret Service takes large items, and each item costs a new encrypted session. */
const LINUX_PART_LENGTH = 2 ** 18;

/** The part of `@napi-rs/keyring` that is used. */
export interface KeychainItem {
  getPassword(): Promise<string | null | undefined>;
  setPassword(password: string): Promise<void>;
  deleteCredential(): Promise<boolean>;
}

export type OpenItem = ((account: string) => KeychainItem) & { partLength?: number };

/** Where the parts of one value are. Each write has a new id, so a write that fails spoils no value. */
export interface KeychainPlace {
  id: string;
  parts: number;
}

/**
 * Native code cannot be bundled, so this is the package's one dependency. From dist/, the search starts
 * where a checkout has it, and goes on upwards to where npm installs it.
 */
function loadKeyring(): { path: string; keyring: typeof Keyring } {
  try {
    const require = createRequire(new URL('../packages/store/', import.meta.url));
    const path = require.resolve('@napi-rs/keyring');
    return { path, keyring: require(path) as typeof Keyring };
  } catch (cause) {
    throw new InspectorError('the optional package @napi-rs/keyring is not installed, or cannot be loaded', {
      cause,
    });
  }
}

let sharedProcess: KeychainProcess | undefined;

export function systemItems(): OpenItem {
  const { path, keyring } = loadKeyring();
  // It never asks for a password.
  if (process.platform === 'win32') return (account) => new keyring.AsyncEntry(SERVICE, account);
  const calls = (sharedProcess ??= new KeychainProcess(path));
  const open = (account: string): KeychainItem => {
    // Left to itself it falls back on the kernel's keyring, which forgets everything at a restart.
    const entry = [SERVICE, account, { linux: { store: 'secret-service' } }];
    return {
      getPassword: () => calls.call(entry, 'getPassword'),
      setPassword: (password) => calls.call(entry, 'setPassword', password),
      deleteCredential: () => calls.call(entry, 'deleteCredential'),
    };
  };
  return Object.assign(open, { partLength: process.platform === 'linux' ? LINUX_PART_LENGTH : PART_LENGTH });
}

/** A Secret Service that nobody has logged in to answers reads, and only a write shows that it has nowhere to save. */
export const lacksKeyring = (error: unknown): boolean =>
  messageOf(error).endsWith('Secret Service: no result found');

export class Keychain {
  readonly #item: OpenItem;

  private constructor(item: OpenItem) {
    this.#item = item;
  }

  /** Rejects if there is no keychain that answers. */
  static async open(load: () => OpenItem): Promise<Keychain> {
    const item = load();
    await item('probe').getPassword();
    return new Keychain(item);
  }

  async write(value: string): Promise<KeychainPlace> {
    // In base64 a part can end anywhere without cutting a character in two.
    const text = Buffer.from(value).toString('base64');
    const { partLength = PART_LENGTH } = this.#item;
    const place = { id: randomUUID(), parts: Math.ceil(text.length / partLength) };
    try {
      for (const [index, item] of this.#items(place).entries()) {
        await item.setPassword(text.slice(index * partLength, (index + 1) * partLength));
      }
    } catch (error) {
      await this.remove(place).catch(() => undefined);
      throw error;
    }
    return place;
  }

  /** Undefined if a part is gone. */
  async read(place: KeychainPlace): Promise<string | undefined> {
    let text = '';
    for (const item of this.#items(place)) {
      const part = await item.getPassword();
      if (!part) return undefined;
      text += part;
    }
    return Buffer.from(text, 'base64').toString();
  }

  async remove(place: KeychainPlace): Promise<void> {
    for (const item of this.#items(place)) await item.deleteCredential();
  }

  #items({ id, parts }: KeychainPlace): KeychainItem[] {
    return Array.from({ length: parts }, (_, index) => this.#item(`${id}/${index}`));
  }
}
