// The secrets of one file's servers, as they are at one moment.

import { createHash } from 'node:crypto';
import { realpath } from 'node:fs/promises';
import { basename, dirname, join } from 'node:path';
import { parseJson } from '@inspector/json/text';
import type { RequiredVariable, SignInOwner } from '@inspector/config/server';
import type { ServerEntry, ServerFile } from '../entry.ts';
import { InspectorError } from '@inspector/errors/error';
import type { SecretStore } from '../secret-store.ts';
import { claimsOf, ID_MEMBER, idFor, keyInId, keyOfName, type Claim, type Claimant } from './entry-ids.ts';
import { SIGN_IN } from './sign-in-names.ts';
import { fillGaps, gapsOf, slotOf, unrecognisedParts, type Gap } from './split.ts';

/** A key and a slot. Names from before there were keys have the server's name in quotes. */
const SECRET_NAME = /^(?:([\da-f]+)|("(?:[^"\\]|\\.)*")) (.*)$/s;

export const claimantsOf = ({ entries, problems }: ServerFile): Claimant[] => [
  ...entries,
  ...problems.flatMap(({ name, id }) => (name === undefined ? [] : { name, id })),
];

/** Another file that uses the same name for a server is given nothing. */
async function rootOf(path: string): Promise<string> {
  // By its folder, since the file may be about to be made.
  const folder = await realpath(dirname(path)).catch(() => dirname(path));
  const file = await realpath(path).catch(() => join(folder, basename(path)));
  return `server/${createHash('sha256').update(file).digest('hex').slice(0, 16)}/`;
}

type Found = { value: string } | { reason: string; optional?: true; isUnreadable?: true } | undefined;

export class ServerSecrets {
  readonly #store: SecretStore;
  readonly #get: SecretStore['get'];
  readonly #root: string;
  readonly #claims: Map<string, Claim>;
  /** By key and then by slot, the names in the store. */
  readonly #names = new Map<string, Map<string, string>>();
  /** A store that is damaged does not stand in the way of a server that has nothing in it. */
  #failure: string | undefined;

  private constructor(store: SecretStore, root: string, claimants: Claimant[]) {
    this.#store = store;
    this.#get = store.reader();
    this.#root = root;
    this.#claims = claimsOf(claimants);
  }

  static async open(path: string, claimants: Claimant[], store: SecretStore): Promise<ServerSecrets> {
    const secrets = new ServerSecrets(store, await rootOf(path), claimants);
    await secrets.#list();
    return secrets;
  }

  async #list(): Promise<void> {
    try {
      for (const name of await this.#store.list(this.#root)) {
        const [, written, quoted = '', slot = ''] = SECRET_NAME.exec(name.slice(this.#root.length)) ?? [];
        const key = written ?? keyOfName(String(parseJson(quoted)));
        this.#names.set(key, this.#slots(key).set(slot, name));
      }
    } catch (error) {
      if (!(error instanceof InspectorError)) throw error;
      this.#failure = error.message;
    }
  }

  #slots(key: string): Map<string, string> {
    return this.#names.get(key) ?? new Map<string, string>();
  }

  claimOf(name: string): Claim {
    const claim = this.#claims.get(name);
    if (!claim) throw new Error(`No entry is named ${name}.`);
    return claim;
  }

  ownerOf(name: string): SignInOwner {
    const { key, sharesSignIn } = this.claimOf(name);
    return { prefix: `${this.#root}${key} `, sharesSignIn };
  }

  hasAny(name: string, counts: (slot: string) => boolean = () => true): boolean {
    return [...this.#slots(this.claimOf(name).key).keys()].some(counts);
  }

  /** Puts the stored values into the entries, or into the one named. A failure spoils only its entry. */
  async fillAll(
    file: ServerFile,
    { only, catalog }: { only?: string; catalog?: string },
  ): Promise<ServerFile> {
    const entries: ServerEntry[] = [];
    for (const entry of file.entries) {
      const isWanted = (only ?? entry.name) === entry.name;
      const owner = { ...this.ownerOf(entry.name), catalog };
      entries.push({ ...(isWanted ? await this.fill(entry) : entry), owner });
    }
    return { ...file, entries };
  }

  async fill(entry: ServerEntry): Promise<ServerEntry> {
    const values = new Map<string, string>();
    const missing = new Map<string, RequiredVariable>();
    const [warnings, stored] = [[...entry.warnings], new Set<string>()];
    const gaps = gapsOf(entry.config);
    for (const gap of gaps) {
      const { name } = gap;
      const found = await this.#find(entry, gap);
      if (!found) continue;
      if ('value' in found) {
        values.set(slotOf(gap), found.value);
        if (gap.kind !== 'part') stored.add(gap.id);
      } else if (gap.kind === 'setting') warnings.push(`${name} has no value: ${found.reason}`);
      else {
        const optional = gap.kind === 'named' && found.optional;
        missing.set(name, {
          name,
          description: found.reason,
          secret: true,
          ...(optional && { optional }),
          ...(found.isUnreadable && { isUnreadable: true }),
        });
      }
    }
    const valueOf = (gap: Gap): string | undefined => values.get(slotOf(gap));
    const isMet = ({ name }: RequiredVariable): boolean => {
      const own = gaps.filter((gap) => gap.name === name);
      return own.length > 0 && own.every((gap) => values.has(slotOf(gap)));
    };
    const parts = unrecognisedParts(entry.config, valueOf);
    return {
      ...entry,
      config: fillGaps(entry.config, valueOf),
      requiredVariables: [
        ...entry.requiredVariables.filter((variable) => !isMet(variable) && !missing.has(variable.name)),
        ...missing.values(),
      ],
      warnings,
      ...(stored.size > 0 && { stored: [...stored] }),
      ...(parts.length > 0 && { secrets: { ...entry.secrets, ...Object.fromEntries(parts) } }),
    };
  }

  async #find(entry: ServerEntry, gap: Gap): Promise<Found> {
    if (this.#failure !== undefined) return { reason: this.#failure };
    const slots = this.#slots(this.claimOf(entry.name).key);
    const name = slots.get(slotOf(gap));
    if (name === undefined) {
      const other = [...slots.keys()]
        .find((slot) => slot.endsWith(` ${gap.id}`))
        ?.slice(0, -gap.id.length - 1);
      if (other === undefined) return this.#findDetached(entry, gap);
      return { reason: `The saved value is for ${other}, and is not sent to ${gap.audience}.` };
    }
    try {
      const value = await this.#get(name);
      return value === undefined ? undefined : { value };
    } catch (error) {
      if (error instanceof InspectorError) return { reason: error.message, isUnreadable: true };
      throw error;
    }
  }

  /** Only the user knows whether an entry with another name and another command is still the same server. */
  #findDetached({ name, id, config }: ServerEntry, gap: Gap): Found {
    const owned = new Set(Array.from(this.#claims.values(), ({ key }) => key));
    const keys = [...this.#names.keys()].filter(
      (key) => !owned.has(key) && this.#slots(key).has(slotOf(gap)),
    );
    const key = keys.length === 1 ? keys[0] : keys.find((each) => each === keyInId(id));
    if (key === undefined) return undefined;
    const wanted = idFor({ ...this.claimOf(name), key }, name, config);
    return {
      reason: `A value is stored for a server that was renamed or removed. If this is that server, set "${ID_MEMBER}": "${wanted}" in its entry.`,
      optional: true,
    };
  }

  /** Before the file is written. Resolves with whether a value is new. */
  async save(name: string, values: Map<string, string>): Promise<boolean> {
    const slots = this.#slots(this.claimOf(name).key);
    let isChanged = false;
    for (const [slot, value] of values) {
      const secret = slots.get(slot) ?? this.ownerOf(name).prefix + slot;
      if ((await this.#get(secret).catch(() => undefined)) === value) continue;
      await this.#store.set(secret, value);
      isChanged = true;
    }
    return isChanged;
  }

  /** After the file is written. */
  async deleteAllBut(name: string, isKept: (slot: string) => boolean): Promise<void> {
    for (const [slot, secret] of this.#slots(this.claimOf(name).key))
      if (!isKept(slot)) await this.#store.delete(secret);
  }
}

export const isSignInSlot = (slot: string): boolean => slot.startsWith(SIGN_IN);
