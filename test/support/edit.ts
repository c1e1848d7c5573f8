import type { InputOf } from '@inspector/workspace/operations';
import { changesBetween, type NamedConfig } from '@inspector/config/changes';
import type { ServerConfig } from '@inspector/config/server';

type Patch = Partial<ServerConfig> & { name?: string; save?: boolean };

/** The body of `POST …/edit` from a page that shows `seen`. */
export function editOf(
  seen: NamedConfig,
  { name = seen.name, save, ...settings }: Patch,
): Omit<InputOf<'servers.edit'>, 'server'> {
  const config = { ...seen.config, ...settings } as ServerConfig;
  return { changes: changesBetween({ name: seen.name, config: seen.config }, { name, config }), save };
}
