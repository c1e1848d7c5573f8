// Which model to speak to, and where its key is.

import { mkdir, rm } from 'node:fs/promises';
import { join } from 'node:path';
import { PROVIDER_IDS, PROVIDERS, type Endpoint } from '@inspector/api/chat';
import { isWebUrl } from '@inspector/config/urls';
import { InspectorError } from '@inspector/errors/error';
import { isRecord, parseJson } from '@inspector/json/text';
import { stateDirectory } from '@inspector/store/paths';
import { SecretStore } from '@inspector/store/secret-store';
import { isMissing, readTextFile } from '@inspector/store/text-file';
import { writeFile } from 'atomically';
import { z } from 'zod';

const VERSION = 1;
const settingsPath = (): string => join(stateDirectory(), 'chat.json');

export const endpointSchema = z.object({
  baseUrl: z
    .string()
    .trim()
    .refine(isWebUrl, 'The base URL must begin with http:// or https://')
    .refine((url) => !/^[^/]*\/\/[^/]*@/.test(url), 'Enter the key in its own field, not in the base URL')
    // People paste the address of the request itself.
    .transform((url) => url.replace(/\/*(?:\/chat\/completions\/?)?$/, '')),
  model: z.string().trim().min(1, 'Enter the name of a model'),
  apiKeyEnv: z
    .string()
    .trim()
    .regex(/^[A-Za-z_]\w{0,63}$/, 'Enter the name of the variable that contains the key, not the key')
    .optional(),
});

const KEYS = 'chat/';
/** A key is kept for an origin, so that it never goes to another. */
const secretName = ({ baseUrl }: Endpoint): string => KEYS + new URL(baseUrl).origin;

export async function savedEndpoint(): Promise<Endpoint | undefined> {
  const path = settingsPath();
  const text = await readTextFile(path).catch((error: unknown) => {
    if (isMissing(error)) return undefined;
    throw error;
  });
  if (text === undefined) return undefined;
  const saved = parseJson(text);
  if (isRecord(saved) && typeof saved.version === 'number' && saved.version > VERSION)
    throw new InspectorError(
      `${path} has format version ${saved.version}, and this Inspector reads up to version ${VERSION}.`,
      { hint: 'Update Inspector.' },
    );
  const { data } = endpointSchema.safeParse(saved);
  if (!data)
    throw new InspectorError(`${path} is damaged.`, {
      hint: 'Choose the endpoint again, or delete the file.',
    });
  return data;
}

/** A key takes the place of the variable that held one. */
export async function saveEndpoint(endpoint: Endpoint, apiKey: string | undefined): Promise<void> {
  if (apiKey) await new SecretStore().set(secretName(endpoint), apiKey);
  await mkdir(stateDirectory(), { recursive: true, mode: 0o700 });
  const saved = { version: VERSION, ...endpoint, ...(apiKey && { apiKeyEnv: undefined }) };
  await writeFile(settingsPath(), `${JSON.stringify(saved, null, 2)}\n`, {
    mode: 0o600,
  });
}

export async function keyOrigins(): Promise<string[]> {
  return (await new SecretStore().list(KEYS)).map((name) => name.slice(KEYS.length));
}

/** With the keys of earlier endpoints too, which nothing else removes. */
export async function forgetEndpoint(): Promise<void> {
  for (const origin of await keyOrigins()) await new SecretStore().delete(KEYS + origin);
  await rm(settingsPath(), { force: true });
}

/** A provider's usual variables are read only for that provider's own address. */
export function keyVariablesOf({ baseUrl, apiKeyEnv }: Endpoint): string[] {
  if (apiKeyEnv !== undefined) return [apiKeyEnv];
  const { origin } = new URL(baseUrl);
  return (
    Object.values(PROVIDERS).find((provider) => new URL(provider.baseUrl).origin === origin)?.keyVariables ??
    []
  );
}

export async function keyOf(endpoint: Endpoint): Promise<{ key: string; source: string } | undefined> {
  const stored =
    endpoint.apiKeyEnv === undefined ? await new SecretStore().get(secretName(endpoint)) : undefined;
  if (stored) return { key: stored, source: 'the secret store' };
  const name = keyVariablesOf(endpoint).find((each) => process.env[each]?.trim());
  return name === undefined ? undefined : { key: process.env[name]?.trim() ?? '', source: name };
}

/** Throws unless it is valid, and has the key that its provider or its variable calls for. */
async function usableEndpoint(given: Endpoint): Promise<Endpoint> {
  const { data: endpoint, error } = endpointSchema.safeParse(given);
  if (!endpoint) throw new InspectorError(`${error.issues[0]?.message}.`);
  // It may be a key, which reports would show as a part of the model's name.
  if (new URL(endpoint.baseUrl).search !== '')
    throw new InspectorError('The base URL must have no ? and query.');
  const variables = keyVariablesOf(endpoint);
  if (variables.length > 0 && !(await keyOf(endpoint)))
    throw new InspectorError(`${variables.join(' or ')} is not set. Set it to the API key.`);
  return endpoint;
}

/** Where a model is that does not say so itself. */
type Place = Omit<Endpoint, 'model'>;

/**
 * `word` is `NAME`, `NAME@PROVIDER` or `NAME@URL`. Any other `@` is part of the name. The usual place's key
 * variable never follows a model to another.
 */
export async function endpointNamed(word: string, usual: () => Promise<Place>): Promise<Endpoint> {
  const [, model = word, place = ''] = /^(.+?)@(https?:\/\/.*|[^@]+)$/i.exec(word.trim()) ?? [];
  const provider = PROVIDER_IDS.find((id) => id === place);
  const baseUrl = provider ? PROVIDERS[provider].baseUrl : isWebUrl(place) ? place : undefined;
  return usableEndpoint(baseUrl === undefined ? { ...(await usual()), model: word } : { baseUrl, model });
}
