// Why a launcher could not get the server. What works in a terminal often needs variables that no host passes on.

import { environmentOf, type StdioConfig } from '@inspector/config/server';
import { type Launcher, launcherOf } from './launchers.ts';

const PROXY = /^(?:https?|all|no)_proxy$/i;

const CAUSES: [pattern: RegExp, says: string, advice: string][] = [
  [
    /certificate|_CERT|CERT_|UNABLE_TO_VERIFY/,
    'does not trust the certificate of the registry',
    "If your network has a certificate authority of its own, name its file in the server's environment.",
  ],
  [
    /No solution found|No matching distribution|code (?:E404|ETARGET)|404 Not Found/,
    'did not find a package, or no version that fits',
    "Check the name and the version. For a private registry, name it in the server's environment.",
  ],
  [
    /^/,
    'could not download a package',
    "Check the network. If it needs a proxy, set HTTPS_PROXY in the server's environment.",
  ],
];

/** Names the variables of Inspector's own environment that the launcher would have used, and did not get. */
export function withheldHint(
  { variables }: Launcher,
  config: StdioConfig,
  given: readonly string[],
): string | undefined {
  const names = Object.entries(environmentOf(config) ?? process.env).flatMap(([name, value]) =>
    value && !given.includes(name) && (PROXY.test(name) || variables?.test(name)) ? name : [],
  );
  if (names.length === 0) return undefined;
  return `It did not get ${names.toSorted().join(', ')} from your environment: like real hosts, Inspector passes on only a few variables. Set what it needs with -e NAME=… or in the server's settings, and in the host's config too.`;
}

/** For a command that ended before it answered. */
export function downloadHint(
  config: StdioConfig,
  given: readonly string[],
  output: string,
): string | undefined {
  const launcher = launcherOf(config);
  const cause = launcher?.failed?.test(output) && CAUSES.find(([pattern]) => pattern.test(output));
  if (!launcher || !cause) return undefined;
  const [, says, advice] = cause;
  return `${launcher.name} ${says}, so the server never started. ${withheldHint(launcher, config, given) ?? advice}`;
}
