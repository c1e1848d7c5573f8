import type { EditInput } from '@inspector/wire/api';
import { changesBetween, type NamedConfig } from '@inspector/wire/server-changes';
import type { ServerConfig } from '@inspector/wire/server-config';

type Patch = Partial<ServerConfig> & { name?: string; save?: boolean };

/** The body of `POST …/edit` from a page that shows `seen`. */
export function editOf(seen: NamedConfig, { name = seen.name, save, ...settings }: Patch): EditInput {
  const config = { ...seen.config, ...settings } as ServerConfig;
  return { changes: changesBetween({ name: seen.name, config: seen.config }, { name, config }), save };
}
