// Which entry of a file owns which stored secrets. People rename and copy entries by hand, so a name
// cannot say. An entry's id holds its key in the store, and digests of the name and the target that it had.

import { createHash } from 'node:crypto';
import type { ServerConfig } from '@inspector/config/server';
import { audienceOf } from './places.ts';

export const ID_MEMBER = 'inspectorId';
const ID = /^([\da-f]{12})-([\da-f]{6})-([\da-f]{6})(-shared)?$/;

export interface Claim {
  key: string;
  /** See `SignInOwner`. */
  sharesSignIn: boolean;
}

/** `config` is as the file has it, and absent if the entry cannot be read. */
export interface Claimant {
  name: string;
  id?: string;
  config?: ServerConfig;
}

const digest = (value: unknown, length: number): string =>
  createHash('sha256').update(JSON.stringify(value)).digest('hex').slice(0, length);

/** The key of an entry without an id. An entry starts with it, so it survives a program that drops the id. */
export const keyOfName = (name: string): string => digest(name, 12);

function targetDigest(config: ServerConfig): string {
  if (config.type === 'stdio') return digest([config.command, config.args, config.cwd], 6);
  const { issuer, tokenUrl, revocationUrl } = config.oauth ?? {};
  return digest([audienceOf(config), config.proxy, issuer, tokenUrl, revocationUrl], 6);
}

export function idFor({ key, sharesSignIn }: Claim, name: string, config: ServerConfig): string {
  return `${key}-${digest(name, 6)}-${targetDigest(config)}${sharesSignIn ? '-shared' : ''}`;
}

export const keyInId = (id = ''): string | undefined => ID.exec(id)?.[1];

/** Of the entries with one key: that which has kept its name, or else the only one that has kept its target. */
function ownerAmong(rivals: Claimant[]): Claimant | undefined {
  const named = rivals.find(({ id = '', name }) => ID.exec(id)?.[2] === digest(name, 6));
  const renamed = rivals.filter(({ id = '', config }) => config && ID.exec(id)?.[3] === targetDigest(config));
  return named ?? (renamed.length === 1 ? renamed[0] : undefined);
}

/** By name. No two entries get the same key. */
export function claimsOf(claimants: Claimant[]): Map<string, Claim> {
  const byKey = new Map<string, Claimant[]>();
  for (const claimant of claimants) {
    const key = keyInId(claimant.id);
    if (key !== undefined) byKey.set(key, [...(byKey.get(key) ?? []), claimant]);
  }
  const claims = new Map<string, Claim>();
  for (const [key, rivals] of byKey) {
    const owner = ownerAmong(rivals);
    if (owner) claims.set(owner.name, { key, sharesSignIn: owner.id?.endsWith('-shared') === true });
  }
  const taken = new Set(byKey.keys());
  for (const { name, id } of claimants) {
    if (claims.has(name)) continue;
    let key = keyOfName(name);
    while (taken.has(key)) key = digest([key], 12);
    taken.add(key);
    claims.set(name, { key, sharesSignIn: id === undefined });
  }
  return claims;
}
