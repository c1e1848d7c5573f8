// From a command line to a server's config and its name.

import { CommandLineError, quoteWord, splitCommand, type Platform } from './command-words.ts';
import type { RemoteConfig, ServerConfig, StdioConfig } from './server.ts';
import { SCHEME, urlError } from './urls.ts';

const BARE_ADDRESS = /^(?:localhost|[\d.]{7,}|\[[\da-f:]+\]|[\w.-]{2,}(?=:\d))(?::\d+)?(?:[/?]|$)/i;
const ASSIGNMENT = /^([A-Za-z_]\w*)=(.*)$/s;

export function remoteConfigFor(url: string): RemoteConfig {
  return /^[^?#]*\/sse\/?(?:[?#]|$)/.test(url)
    ? { type: 'sse', url, headers: {} }
    : { type: 'http', url, headers: {}, sseFallback: true };
}

/** Reads a URL, or a command with `NAME=value` words before it. Throws a `CommandLineError`. */
export function parseTarget(text: string, platform: Platform): ServerConfig {
  // A prompt, or PowerShell's call operator, comes along when a line is copied.
  const words = splitCommand(text.replace(/^\s*[$&] /, ''), platform);
  const start = words.findIndex((word) => !ASSIGNMENT.test(word));
  const [command, ...args] = start === -1 ? [] : words.slice(start);
  if (!command) throw new CommandLineError('Type a command or a URL.');
  if (!SCHEME.test(command) && !BARE_ADDRESS.test(command)) {
    const assignments = words.slice(0, start).map((word) => ASSIGNMENT.exec(word) ?? []);
    const env = Object.fromEntries(assignments.map(([, name = '', value = '']) => [name, value]));
    return { type: 'stdio', command, args, env };
  }
  const url = (SCHEME.test(command) ? command : `http://${command}`).trimEnd();
  const error = words.length > 1 ? 'Type nothing after a URL. Give headers as settings.' : urlError(url);
  if (error !== undefined) throw new CommandLineError(error);
  return remoteConfigFor(url);
}

const RUNNERS =
  /^(?:node|npx|npm|pnpm|pnpx|yarn|bunx?|deno|tsx|ts-node|python[\d.]*|py|uvx?|pipx|poetry|docker|podman|java|dotnet|dnx|go|cargo|cmd|wsl|env|run|exec|dlx|tool|c)$/i;
const GENERIC = /^(?:index|main|__main__|app|cli|server|start|build|dist|src|lib|bin|out|\.*|\w:)$/i;
/** Flags of runners that are not followed by a value of their own. */
const SWITCHES = /^(?:-[yqitdmuA]+|-jar|--(?:yes|rm|quiet|init|directory|project|no-.*|allow-.*|.*=.*))$/;

function meaningfulName(path: string): string | undefined {
  return path
    .replace(/(?<=\w)(?:[@:]|==)[\w.^~-]+$/, '')
    .replace(/\.(?:[cm]?[jt]s|py|jar|dll|exe|cmd|bat|sh)$/i, '')
    .split(/[\\/]/)
    .findLast((part) => !GENERIC.test(part));
}

function programName({ command, args, cwd }: StdioConfig): string {
  if (args.includes('--sample')) return 'sample';
  const words = [command, ...args];
  const program = words.find((word, index) => {
    const previous = words[index - 1] ?? '';
    const isValue = previous.startsWith('-') && !SWITCHES.test(previous);
    return !isValue && !/^-|:\/\/|^\w+=[^=]/.test(word) && !RUNNERS.test(meaningfulName(word) ?? '');
  });
  return meaningfulName(program ?? '') ?? meaningfulName(cwd ?? '') ?? 'server';
}

/** The package, script or host that a person would call the server by. */
export function suggestName(config: ServerConfig): string {
  if (config.type === 'stdio') return programName(config);
  return URL.canParse(config.url) ? new URL(config.url).host : 'server';
}

/** `name`, or else `name-2`, `name-3` and so on. */
export function freeName(name: string, taken: ReadonlySet<string>, separator = '-'): string {
  let free = name;
  for (let count = 2; taken.has(free); count++) free = `${name}${separator}${count}`;
  return free;
}

/** For sh, or for PowerShell. */
export function quoteCommand(words: string[], platform: Platform): string {
  return words.map((word) => quoteWord(word, platform)).join(' ');
}
