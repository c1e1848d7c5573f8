import type { Connection } from '@inspector/client/connection';
import { ListLoader } from '@inspector/client/list-loader';
import { LogLevelControl } from '@inspector/client/log-level';
import type { ServerLists } from '@inspector/client/server-lists';
import { ResourceSubscriptions } from '@inspector/client/subscriptions/resource-subscriptions';
import type { ServerConfig } from '@inspector/config/server';
import { isFollowed, type Owner } from './file-watch.ts';
import { Preparation } from './features/calls/preparation.ts';
import { outdatedNotice } from './features/watch/outdated.ts';
import { usualWatchPath } from './features/watch/project.ts';
import type { SourceWatch } from './features/watch/source-watch.ts';

/** What keeps a server current for somebody who is watching it. Each part sends requests by itself. */
export interface Live {
  logLevel: LogLevelControl;
  listLoader: ListLoader;
  subscriptions: ResourceSubscriptions;
  preparation: Preparation;
  watch?: SourceWatch;
  /** Says that the sources are newer than the program. */
  outdated?: string;
}

export function startLive(connection: Connection, lists: ServerLists, changed: () => void): Live {
  const live = {
    logLevel: new LogLevelControl(connection),
    listLoader: new ListLoader(connection, lists),
    subscriptions: new ResourceSubscriptions(connection),
    preparation: new Preparation(connection),
  };
  // Input waits in `connection.inputs` until the user answers it, and a request waits for a sign-in.
  connection.inputs.responder = () => undefined;
  connection.auth.holdsRequests = true;
  for (const part of [live.logLevel, live.subscriptions, connection.inputs]) part.subscribe(() => changed());
  return live;
}

/** What watching needs of a `Server`. */
interface Watched extends Owner {
  config: ServerConfig;
  connection: Connection;
  watchPath: string | undefined;
  lacksValues: boolean;
  requireLive(): Live;
  restart(): void;
  notify(): void;
}

/** Never rejects. */
export function checkSources(server: Watched): Promise<void> {
  const check = async (): Promise<void> => {
    const notice = await outdatedNotice(server.config);
    if (notice === server.requireLive().outdated) return;
    server.requireLive().outdated = notice;
    server.notify();
  };
  return check().catch(server.connection.trace.report);
}

export async function watchFiles(server: Watched, enabled: boolean): Promise<void> {
  const { SourceWatch, watchKey } = await import('./features/watch/source-watch.ts');
  const [live, { config, connection }] = [server.requireLive(), server];
  const path = enabled ? (server.watchPath ?? usualWatchPath(config)) : undefined;
  const old = live.watch;
  if ((path && watchKey(path, config)) === old?.key) return;
  const owner = {
    restart(): boolean {
      connection.commands.forgetBuild();
      const isWanted =
        connection.status.state !== 'disconnected' && !connection.isClosing && !server.lacksValues;
      if (isWanted) server.restart();
      return isWanted;
    },
    noted: () => server.notify(),
    skips: (file: string) => isFollowed(server, file),
    outdated: () => void checkSources(server),
  };
  connection.commands.forgetBuild();
  live.watch = path === undefined ? undefined : new SourceWatch(path, config, owner);
  live.watch?.follow(connection.trace);
  await Promise.all([old?.close(), live.watch?.ready]);
  server.notify();
}
