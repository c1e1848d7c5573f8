// How one host is run. Its config dialect is in `hosts`, under the same id.

import type { ServerConfig } from '@inspector/config/server';
import type { Members } from '@inspector/hosts/host';
import type { HostId } from '@inspector/hosts/ids';
import { configOf } from '@inspector/hosts/list';
import type { ModelApi } from './apis/api.ts';

export interface Setting {
  /** The host's home, which is temporary. It starts in `work` below that. */
  home: string;
  /** The base URL of the scripted model. */
  model: string;
  /** The server's name in the host's config. */
  name: string;
  /** That of the tap. */
  server: ServerConfig;
  /** `patient`: its defaults, but it waits for the server. `direct`: it also sends all tools at once. */
  mode: 'defaults' | 'patient' | 'direct';
}

export interface Start {
  args: string[];
  env: Record<string, string>;
  /** By their paths from the home. An object is written as JSON. */
  files: Record<string, string | object>;
}

export interface Runner {
  command: string;
  api: ModelApi;
  /** With telemetry and updates off, and with permission to call the server's tools. */
  start(setting: Setting): Start;
  /** What it puts before the name of each of this server's tools. */
  prefix(name: string): string;
  /** The prefix is the name of a namespace that holds the tools. */
  hasNamespaces?: true;
  /** It cannot be told that the scripted model sees images, so what it does with them proves nothing. */
  hasBlindModel?: true;
  /**
   * For a host that may keep tools behind a search. The scripted model never uses a built-in tool, and so cannot
   * search. Such a host is therefore started twice: with its defaults, and so that it sends the tools at once.
   * Returns what the model has before a search, or nothing if the request defers no tool.
   */
  deferral?(text: string, name: string): string | undefined;
  /** For a host that by default does not wait long for a server: the setting that makes it wait. */
  patience?: string;
  /** How the start that sends the tools at once differs in other ways. */
  directNote?: string;
  /** The server's instructions, among all the texts of a request. Absent if the host has no place for them. */
  instructions?(text: string, name: string): string | undefined;
  /** Why it dropped a tool, if it tells the model. */
  dropReason?(text: string, tool: string): string | undefined;
}

export const PROMPT = 'Say hello.';
export const DUMMY_KEY = 'no-key';

/** The member of a host's config that holds the server. `more` is added to the server's entry. */
export function serversOf(host: HostId, { name, server }: Setting, more: Members = {}): Members {
  const dialect = configOf(host);
  if (!dialect) throw new Error(`${host} has no config.`);
  const entry = server.type === 'stdio' ? dialect.local(server) : dialect.remote?.(server);
  const timeouts = (dialect.timeouts ?? []).flatMap(({ of, key, unit, readOnly }): [string, number][] => {
    const ms = server[of];
    return ms && !readOnly ? [[key, Math.ceil(ms / unit)]] : [];
  });
  return { [dialect.key]: { [name]: { ...entry, ...Object.fromEntries(timeouts), ...more } } };
}

/** For a host whose one timeout is for the handshake and for calls. */
export const oneTimeout = ({ connectionTimeout = 0, requestTimeout = 0 }: ServerConfig): number | undefined =>
  Math.max(connectionTimeout, requestTimeout) || undefined;

/** What follows `start`, up to `end` if that comes. */
export function between(text: string, start: string, end?: string): string | undefined {
  const from = text.indexOf(start);
  if (from < 0) return undefined;
  const to = end === undefined ? -1 : text.indexOf(end, from + start.length);
  return text.slice(from + start.length, to < 0 ? undefined : to);
}
