// The socket carries snapshots and never deltas, so a page that stalls needs no queue.

import type { WebSocket } from '@fastify/websocket';
import type { SocketMessage } from '@inspector/api/views';
import type { FastifyInstance } from 'fastify';
import type { ManagedServer } from '@inspector/workspace/managed-server';
import type { Registry } from '@inspector/workspace/registry';

/** A change after a quiet spell goes out at once; a flood goes out ten times a second. */
const FIRST_PAUSE_MS = 10;
const LONGEST_PAUSE_MS = 100;
const MAX_UNSENT_BYTES = 1024 * 1024;

class Broadcast {
  readonly #registry: Registry;
  readonly #pages = new Set<WebSocket>();
  /** Pages that are owed the whole workspace. */
  readonly #behind = new Set<WebSocket>();
  readonly #changed = new Set<ManagedServer>();
  #isScheduled = false;

  constructor(registry: Registry) {
    this.#registry = registry;
    registry.onChange = (server) => {
      if (server) this.#changed.add(server);
      else for (const page of this.#pages) this.#behind.add(page);
      if (!this.#isScheduled) this.#flushAfter(0);
    };
  }

  join(page: WebSocket): void {
    this.#pages.add(page);
    page.on('close', () => {
      this.#pages.delete(page);
      this.#behind.delete(page);
    });
    page.send(this.#workspaceText());
  }

  #workspaceText(): string {
    return JSON.stringify({
      type: 'workspace',
      workspace: this.#registry.workspace(),
    } satisfies SocketMessage);
  }

  #flushAfter(pause: number): void {
    this.#isScheduled = true;
    setTimeout(() => {
      this.#isScheduled = false;
      if (this.#changed.size === 0 && this.#behind.size === 0) return;
      this.#flushAfter(Math.min(pause * 1.5 || FIRST_PAUSE_MS, LONGEST_PAUSE_MS));
      this.#flush();
    }, pause).unref();
  }

  #flush(): void {
    const servers = [...this.#changed].flatMap((server) => server.trace.contain(() => server.view()) ?? []);
    this.#changed.clear();
    const update = JSON.stringify({ type: 'servers', servers } satisfies SocketMessage);
    for (const page of this.#pages) {
      if (page.bufferedAmount > MAX_UNSENT_BYTES) this.#behind.add(page);
      else if (this.#behind.delete(page)) page.send(this.#workspaceText());
      else if (servers.length > 0) page.send(update);
    }
  }
}

export function registerEventRoute(app: FastifyInstance, registry: Registry): void {
  const broadcast = new Broadcast(registry);
  app.get('/api/events', { websocket: true }, (page) => broadcast.join(page));
}
