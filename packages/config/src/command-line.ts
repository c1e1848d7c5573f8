// From a command line to a server's config, and back.

import { CommandLineError, quoteWord, splitCommand, type Platform } from './command-words.ts';
import type { RemoteConfig, ServerConfig, StdioConfig } from './server.ts';

const SCHEME = /^[a-z][a-z\d+.-]+:\/\//i;
const BARE_ADDRESS = /^(?:localhost|[\d.]{7,}|\[[\da-f:]+\]|[\w.-]{2,}(?=:\d))(?::\d+)?(?:[/?]|$)/i;
const ASSIGNMENT = /^([A-Za-z_]\w*)=(.*)$/s;

export function remoteConfigFor(url: string): RemoteConfig {
  return /^[^?#]*\/sse\/?(?:[?#]|$)/.test(url)
    ? { type: 'sse', url, headers: {} }
    : { type: 'http', url, headers: {}, sseFallback: true };
}

/** Why a text cannot be a server's URL. One with a `${NAME}` still to be filled is not judged. */
export function urlFault(url: string): string | undefined {
  if (url.includes('${') || (/^https?:\/\//i.test(url) && URL.canParse(url))) return undefined;
  const scheme = SCHEME.exec(url)?.[0];
  if (scheme === undefined) return 'The URL must begin with http:// or https://.';
  return /^http/i.test(scheme)
    ? 'The URL is not a valid address.'
    : `Inspector connects to http:// and https:// URLs, not to ${scheme}.`;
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
  const fault = words.length > 1 ? 'A URL stands alone. Give headers as settings.' : urlFault(url);
  if (fault !== undefined) throw new CommandLineError(fault);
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

/** For sh, or for PowerShell. */
export function quoteCommand(words: string[], platform: Platform): string {
  return words.map((word) => quoteWord(word, platform)).join(' ');
}

function option(flag: string, value: string | number | undefined): string[] {
  return value === undefined ? [] : [flag, String(value)];
}

function commandWords({ command, args, env, cwd, inheritEnv }: StdioConfig): string[] {
  const mistakable = command.includes('=') || [command, ...args].some((word) => word.startsWith('-'));
  return [
    ...Object.entries(env).flatMap(([name, value]) => ['-e', `${name}=${value}`]),
    ...option('--cwd', cwd),
    ...(inheritEnv ? ['--inherit-env'] : []),
    ...(mistakable ? ['--'] : []),
    command,
    ...args,
  ];
}

function remoteWords(config: RemoteConfig): string[] {
  const { type, url, headers, caFile, insecure } = config;
  return [
    ...option('--transport', remoteConfigFor(url).type === type ? undefined : type),
    ...Object.entries(headers).flatMap(([name, value]) => ['--header', `${name}: ${value}`]),
    ...option('--ca-file', caFile),
    ...(insecure ? ['--insecure'] : []),
    ...option('--cert-file', config.certFile),
    ...option('--cert-key-file', config.certKeyFile),
    ...option('--cert-passphrase', config.certPassphrase || undefined),
    ...option('--proxy', config.proxy || undefined),
    url,
  ];
}

/** Our options and the target for a config. They go last on a command line, since they may hold `--`. */
export function targetWords(config: ServerConfig): string[] {
  return [
    ...option('--protocol-era', config.protocolEra),
    ...option('--protocol-version', config.protocolVersion),
    ...option('--connect-timeout', config.connectionTimeout),
    ...option('--request-timeout', config.requestTimeout),
    ...(config.roots ?? []).flatMap(({ uri }) => ['--root', uri]),
    ...(config.secretNames ?? []).flatMap((name) => ['--mark-secret', name]),
    ...(config.type === 'stdio' ? commandWords(config) : remoteWords(config)),
  ];
}
