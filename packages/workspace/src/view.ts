// A server as the page and the TUI see it, with its secrets masked.

import { createHash } from 'node:crypto';
import { resolve } from 'node:path';
import { dependsOnFolder } from '@inspector/store/relative-paths';
import { MASK } from '@inspector/secrets/masks';
import type { ServerConfig, StdioConfig } from '@inspector/config/server';
import type { ServerView } from '@inspector/api/views';
import { changesBetween } from '@inspector/config/changes';
import { environmentNotes } from '@inspector/transport/stdio/environment';
import { maskedConfig } from '@inspector/store/masked';
import { countApps } from './features/apps/app-lists.ts';
import { givenVariables } from './given-variables.ts';
import { noticesOf } from './notices.ts';
import type { Server } from './server.ts';

const DISABLED_WARNING = 'It is disabled in its file, so its host does not start it.';
const STALE_WARNING = 'Its settings have changed since it was started. Restart it to use them.';

/** A package, or a script with an absolute path, is the same from any folder. */
const folderOf = (config: StdioConfig): string =>
  config.cwd !== undefined || dependsOnFolder(config) ? resolve(config.cwd ?? '') : '';

/** Of a masked config. A mask's label is left out, since it changes when a secret is replaced. */
function identityOf(config: ServerConfig): string {
  const target = config.type === 'stdio' ? [config.command, config.args, folderOf(config)] : [config.url];
  const text = JSON.stringify(target).replaceAll(MASK, '*');
  return createHash('sha256').update(text).digest('hex').slice(0, 16);
}

export function viewOf(server: Server): ServerView {
  const { trace, lists, live, observer, entry, settings } = server;
  const { secrets, ledger, findings } = trace;
  const { protocol, console, network, logs } = ledger.views;
  const { name, requiredVariables, warnings, disabled, secrets: supplied } = server.supplied;
  const connection = server.isObserved ? undefined : server.connection;
  const { trace: revision = 0, ...revisions } = server.revisions;
  secrets.addAll(supplied);
  const config = maskedConfig(settings, secrets);
  return {
    id: server.id,
    identity: identityOf(config),
    name,
    source: server.source,
    observed: observer?.observation,
    config,
    overridden: changesBetween(entry, settings).map(({ path }) => path),
    requiredVariables,
    given: givenVariables(server),
    notes: observer ? [] : [...(entry.notes ?? []), ...environmentNotes(server.config)],
    warnings: secrets.maskStrings([
      ...(observer?.warnings ?? warnings),
      ...(server.isStale ? [STALE_WARNING] : []),
      ...(disabled ? [DISABLED_WARNING] : []),
    ]),
    status: server.status,
    auth: connection?.auth.summary(),
    handshake: server.handshake,
    generation: server.generation,
    skipsReruns: server.skipsReruns,
    isBuilding: connection?.commands.isBuilding ?? false,
    launcher: connection?.launcher.name,
    isDebugged: connection?.debugger.suspendsTimeouts ?? false,
    notices: secrets.maskStrings(noticesOf(server)),
    lists: { ...observer?.usedLists, ...lists.states() },
    inputs: (connection?.inputs.pending() ?? []).map(({ id, kind, since, call, row }) => ({
      id,
      kind,
      since,
      call,
      row,
    })),
    taskCount: ledger.followUps.tasks.length,
    appCount: countApps(lists.body('tools')),
    subscriptions: live?.subscriptions.list() ?? [],
    logging: live?.logLevel.state ?? {},
    loggers: [...ledger.loggers],
    changeCount: lists.changes().length,
    watch: live?.watch && { paths: [live.watch.path], paused: live.watch.note },
    revisions,
    trace: {
      revision: revision,
      rows: {
        protocol: protocol.length,
        console: console.length,
        network: network.length,
        logs: logs.length,
      },
      problems: findings.size,
    },
  };
}
