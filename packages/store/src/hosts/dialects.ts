// How to tell whose file one is, and which project it belongs to.

import { homedir } from 'node:os';
import { basename, dirname } from 'node:path';
import type { HostId } from '@inspector/hosts/ids';
import { HOST_CONFIGS } from '@inspector/hosts/list';

export const slashed = (path: string): string => `/${path.replaceAll('\\', '/').toLowerCase()}`;

export const hostOfPath = (path: string): HostId | undefined =>
  HOST_CONFIGS.find((host) => host.path.test(slashed(path)))?.id;

export const isCatalogPath = (path: string): boolean => slashed(path).endsWith('/.mcp-inspector/mcp.json');

export function hostOfServers(json: string): HostId | undefined {
  const [first, ...others] = HOST_CONFIGS.filter(({ marks }) => marks?.test(json));
  return others.length === 0 ? first?.id : undefined;
}

export function projectOf(path: string): string | undefined {
  const [folder, folderName] = [dirname(path), basename(dirname(path))];
  for (const { id, projectFiles = [] } of HOST_CONFIGS) {
    if (projectFiles.some((file) => file.startsWith(`${folderName}/`)))
      return dirname(folder) === homedir() ? undefined : dirname(folder);
    // In ~/.config/opencode, a file of the same name is the user's.
    if (projectFiles.includes(basename(path)) && folderName !== id) return folder;
  }
  return undefined;
}
