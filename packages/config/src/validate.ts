import { urlFault } from './command-line.ts';
import { oauthFault } from './oauth-settings.ts';
import { proxyUrl } from './proxy.ts';
import type { RemoteConfig, ServerConfig, StdioConfig } from './server.ts';

/** Timers overflow past this many milliseconds, and then fire at once. */
export const MAX_TIMEOUT_MS = 2 ** 31 - 1;

function commandFault({ command, args, env, cwd }: StdioConfig): string | undefined {
  if (command.trim() === '') return 'The command is empty.';
  const name = Object.keys(env).find((each) => each === '' || each.includes('='));
  if (name !== undefined) return 'The name of an environment variable cannot be empty or hold "=".';
  const texts = [command, args, cwd ?? '', Object.entries(env)].flat(2);
  return texts.some((text) => text.includes('\0')) ? 'A process cannot be given a NUL character.' : undefined;
}

/** The messages leave out whatever may be a credential. */
function headerFault([name, value]: [string, string]): string | undefined {
  if (!/^[\w!#$%&'*+.^`|~-]+$/.test(name)) {
    return 'The name of a header is one ASCII word, without a colon or a space.';
  }
  return /[^\t -~\u0080-\u00ff]/.test(value.replaceAll(/\$\{[^{}]*\}/g, ''))
    ? `The header ${name} has a line break or a character that HTTP cannot carry.`
    : undefined;
}

function remoteFault({ url, headers, proxy, oauth = {} }: RemoteConfig): string | undefined {
  if (proxy && !proxy.includes('${') && !proxyUrl(proxy)) {
    return 'The proxy must be an http:// or https:// address, or "none".';
  }
  return urlFault(url) ?? Object.entries(headers).map(headerFault).find(Boolean) ?? oauthFault(oauth);
}

/** Why no connection could ever be tried with a config. Shared by the form, the API and the file readers. */
export function configFault(config: ServerConfig): string | undefined {
  return config.type === 'stdio' ? commandFault(config) : remoteFault(config);
}
