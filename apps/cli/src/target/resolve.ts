import { remoteConfigFor, suggestName } from '@inspector/config/command-line';
import type { ServerConfig } from '@inspector/config/server';
import { InspectorError } from '@inspector/errors/error';
import { isUrl, SEPARATOR_HINT, type Invocation } from '../arguments/mode.ts';
import { checked } from './given.ts';

const BARE_ADDRESS = /^(?:localhost(?::\d+)?|[\w.-]{2,}:\d+)(?:\/|$)/i;

/** The command or URL on the command line, before any override. */
export function givenConfig({ flags, target }: Invocation): ServerConfig | undefined {
  const [first, ...args] = target;
  const url = flags.get('--server-url');
  if (first === undefined) return url === undefined ? undefined : checked(remoteConfigFor(url));
  if (url !== undefined) throw new InspectorError('Give either --server-url or a command or URL, not both.');
  if (BARE_ADDRESS.test(first)) throw new InspectorError('A URL must begin with http:// or https://.');
  if (!isUrl(first)) return checked({ type: 'stdio', command: first, args, env: {} });
  if (args.length > 0) throw new InspectorError(`A URL takes no arguments, but '${args[0]}' follows it.`);
  return checked(remoteConfigFor(first));
}

/** `node build/index.js` is named after the folder that it runs in. */
export function nameFor(config: ServerConfig): string {
  return suggestName(config.type === 'stdio' ? { ...config, cwd: config.cwd ?? process.cwd() } : config);
}

/** Refuses sources of a server that contradict one another. */
export function checkSources({ flags, target }: Invocation): void {
  if (!flags.has('--config')) return;
  if (flags.has('--catalog')) throw new InspectorError('Give either --catalog or --config, not both.');
  if (target.length > 0 || flags.has('--server-url')) {
    throw new InspectorError(
      '--config names a file of servers, so it cannot be combined with a command or URL.',
      {
        hint: SEPARATOR_HINT,
      },
    );
  }
}
