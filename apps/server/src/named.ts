// Mounts the operations of named connections on the local socket.

import type { Hello } from '@inspector/api/named';
import { InspectorError } from '@inspector/errors/error';
import { listen, type Listener } from '@inspector/instances/listener';
import { isInUse, namedOf, namedServers } from '@inspector/workspace/features/named/state';
import { targetOf } from '@inspector/workspace/features/named/status';
import type { Workspace } from '@inspector/workspace/workspace';
import { OperationTable } from './operation-table.ts';

export interface NamedOptions {
  facts: Parameters<typeof listen>[0];
  idleSeconds?: number;
  pageUrl(this: void): Promise<string>;
  /** Told of each operation before it runs. */
  onOperation?(name: string): void;
  onCallerLeft?(): void;
}

const operations = new OperationTable(
  async () => (await import('@inspector/workspace/features/named/operations')).NAMED_OPERATIONS,
);

export async function serveNamed(workspace: Workspace, options: NamedOptions): Promise<Listener> {
  const { facts, idleSeconds, pageUrl } = options;
  let noted = '';
  const listener = await listen(facts, {
    hello: (): Hello => ({ servers: namedServers(workspace), idleSeconds }),
    async run(name, input, signal) {
      const operation = await operations.get(name);
      if (!operation) throw new InspectorError(`There is no operation ${name}.`, { code: 'not_found' });
      options.onOperation?.(name);
      return operation(input as never, { workspace, signal, pageUrl }).finally(noteServers);
    },
    left: () => options.onCallerLeft?.(),
  });

  operations.loadSoon();

  /** If we are killed, the next command can then say what was lost. */
  function noteServers(): void {
    const used = workspace.all().filter((server) => server.live && namedOf(server).isUsed && isInUse(server));
    // Masking a target is slow, and this runs after each operation.
    const state = used
      .map(({ id, entry, starts, connection }) => [id, entry.name, starts, connection.pid])
      .join();
    if (state === noted) return;
    noted = state;
    listener.setServers(
      used.map((server) => ({
        name: server.entry.name,
        target: targetOf(server).target,
        pid: server.connection.pid,
      })),
    );
  }

  let timer: NodeJS.Timeout | undefined;
  workspace.subscribe(() => {
    timer ??= setTimeout(() => {
      timer = undefined;
      noteServers();
    }, 100).unref();
  });
  return listener;
}
