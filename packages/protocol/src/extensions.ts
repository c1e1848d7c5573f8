// Facts of the Skills and Events extensions.

import { isRecord } from '@inspector/json/text';
import { offered } from './handshake.ts';
import type { Handshake } from './status.ts';

export const SKILLS_EXTENSION = 'io.modelcontextprotocol/skills';
export const EVENTS_EXTENSION = 'io.modelcontextprotocol/events';

export const EVENT_TYPES = { method: 'events/list', member: 'events', key: 'name' };

export const DIRECTORY_TYPE = 'inode/directory';

/** What every host must accept of one skill. */
export const MAX_SKILL_FILES = 512;
export const MAX_SKILL_BYTES = 16 * 1024 * 1024;

/** The extension's settings, if the server declares it. */
export function offeredExtension(
  handshake: Handshake | undefined,
  id: string,
): Record<string, unknown> | undefined {
  const settings = offered(handshake, 'extensions')?.[id];
  if (!settings) return undefined;
  return isRecord(settings) ? settings : {};
}

export const readsDirectories = (handshake: Handshake | undefined): boolean =>
  offeredExtension(handshake, SKILLS_EXTENSION)?.directoryRead === true;

/** The skill's directory, without a slash at its end. */
export const skillRoot = (uri: string): string => uri.slice(0, Math.max(0, uri.lastIndexOf('/')));
