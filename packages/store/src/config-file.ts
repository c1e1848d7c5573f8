// Reads the servers out of any host's config file. Nothing is started and nothing is written.

import { dirname, resolve } from 'node:path';
import type { HostId } from '@inspector/hosts/ids';
import { HOST_CONFIGS } from '@inspector/hosts/list';
import { readCatalogText } from './catalog-format.ts';
import type { ServerFile } from './entry.ts';
import { InspectorError } from '@inspector/errors/error';
import { hostOfPath, isCatalogPath, projectOf } from './hosts/dialects.ts';
import { findServers, inputsOf, type Found } from './hosts/layout.ts';
import { registryCandidates, registryServer } from './hosts/registry.ts';
import type { Context } from './hosts/variables.ts';
import { SecretStore } from './secret-store.ts';
import { claimantsOf, ServerSecrets } from './secrets/server-secrets.ts';
import { readEach } from './server-fields.ts';
import { parseJsonc } from './syntax/jsonc.ts';
import { otherFormatError } from './syntax/other-formats.ts';
import { anyObject, read } from './syntax/values.ts';
import { checkSize, readTextFile } from './text-file.ts';

export interface Origin {
  /** Where the text was read from. */
  path?: string;
  /** For an uploaded file, whose folder is unknown. */
  fileName?: string;
  /** The folder of the project that a text belongs to. */
  project?: string;
  /** Without a path or a project, an entry that needs its project's folder asks for it. */
  asksForProject?: boolean;
  /** Overrules what the name and the shape suggest. */
  host?: HostId;
  env?: NodeJS.ProcessEnv;
  platform?: NodeJS.Platform;
}

const KEYS = [...new Set(HOST_CONFIGS.map(({ key }) => `"${key}"`))];
const NO_SERVERS = `No servers were found. They must be under one of ${KEYS.join(', ')}.`;

async function parse(written: string, label: string): Promise<unknown> {
  // The fences of a Markdown code block come along when a README's example is copied.
  const text = written.replaceAll(/^[ \t]*```\w*[ \t]*$/gm, '');
  const firstLine = /^[ \t]*[^\s#].*/m.exec(text)?.[0] ?? '';
  const isToml = /\.toml$/i.test(label) || /^\s*(?:\[\s*\w.*\]|[\w.-]+\s*=)/.test(firstLine);
  try {
    if (!isToml) return parseJsonc(text, label, { isFragment: true });
    const { parseToml } = await import('./syntax/toml.ts');
    return parseToml(text, label);
  } catch (error) {
    throw otherFormatError(text, label, 'JSON and TOML') ?? error;
  }
}

function serversOf(file: unknown, origin: Origin): Found {
  const { path, fileName, project, asksForProject, host, env = process.env } = origin;
  const top = read(anyObject, file === undefined ? {} : file);
  const name = path ?? fileName ?? '';
  const context: Context = {
    host: host ?? hostOfPath(name),
    folder: path ? dirname(path) : project,
    project: path ? projectOf(path) : project,
    asksForProject,
    inputs: inputsOf(top),
    env,
    path: name,
    platform: origin.platform ?? process.platform,
  };
  const described = registryServer(top);
  if (described) return { candidates: registryCandidates(described, context), host: undefined };
  return findServers(top, context, /(?:settings|\.claude|opencode)\.jsonc?$|\.toml$/i.test(name));
}

const labelOf = ({ path, fileName }: Origin): string => path ?? fileName ?? 'The text';

async function find(text: string, origin: Origin): Promise<Found> {
  const file = await parse(text, labelOf(origin));
  try {
    return serversOf(file, origin);
  } catch (error) {
    throw error instanceof InspectorError
      ? new InspectorError(`${labelOf(origin)}: ${error.message}`)
      : error;
  }
}

/** Opens no file that an entry refers to. */
export async function serverNamesIn(path: string): Promise<string[]> {
  return (await find(await readTextFile(path), { path })).candidates.map(({ name }) => name);
}

export async function readConfigText(text: string, origin: Origin = {}): Promise<ServerFile> {
  const label = labelOf(origin);
  checkSize(label, Buffer.byteLength(text));
  if (origin.host === undefined && isCatalogPath(label)) return readCatalogText(text, label);
  const { candidates, host } = await find(text, origin);
  if (candidates.length === 0) return { entries: [], problems: [{ message: NO_SERVERS }], host };
  return { ...(await readEach(candidates)), host };
}

export async function readConfigFile(
  path: string,
  {
    only,
    ...options
  }: Pick<Origin, 'host' | 'env'> & {
    /** The one server whose stored secrets are read. */ only?: string;
  } = {},
): Promise<ServerFile> {
  const file = await readConfigText(await readTextFile(path), { ...options, path: resolve(path) });
  // Any file may have been written as a catalog.
  const secrets = await ServerSecrets.open(resolve(path), claimantsOf(file), new SecretStore());
  return secrets.fillAll(file, { only });
}
