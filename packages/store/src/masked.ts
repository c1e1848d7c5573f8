import { hideSecrets } from '@inspector/secrets/config';
import { Secrets } from '@inspector/secrets/secrets';
import { isDistinctive } from '@inspector/secrets/values';
import type { ServerConfig } from '@inspector/config/server';

/** The credentials that their places or shapes give away. */
export function recognisedSecrets(config: ServerConfig): string[] {
  const found: string[] = [];
  hideSecrets(config, (_, value) => {
    found.push(value);
    return value;
  });
  return found;
}

/** For `ServerEntry.secrets`. One that could be an ordinary word, and that its place gives away, is a secret only there. */
export function secretsToSearch(
  secrets: [name: string, value: string][],
  config: ServerConfig,
): Record<string, string> {
  const recognised = secrets.length > 0 ? recognisedSecrets(config) : [];
  return Object.fromEntries(
    secrets.filter(([, value]) => isDistinctive(value) || !recognised.includes(value)),
  );
}

/** An entry's config with masks for its secrets, which `known` learns. The place of a required variable stays readable. */
export function maskedConfig(
  { config, secrets }: { config: ServerConfig; secrets?: Record<string, string> },
  known = new Secrets(),
): ServerConfig {
  known.addAll(secrets);
  return known.maskConfig(config);
}
