import type { WorkspaceView } from '@inspector/api/views';
import { quoteCommand } from '@inspector/config/command-line';
import type { ServerConfig } from '@inspector/config/server';

export const TRANSPORT_LABELS = { stdio: 'stdio', http: 'Streamable HTTP', sse: 'SSE' };

/** The command line or the URL, as the one box takes it. */
export function targetText(config: ServerConfig, platform: WorkspaceView['platform']): string {
  return config.type === 'stdio' ? quoteCommand([config.command, ...config.args], platform) : config.url;
}
