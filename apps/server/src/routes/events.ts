// The socket carries snapshots and never deltas, so a page that stalls needs no queue.

import type { WebSocket } from '@fastify/websocket';
import type { SocketMessage } from '@inspector/api/views';
import type { FastifyInstance } from 'fastify';
import type { Server } from '@inspector/workspace/server';
import { viewOf } from '@inspector/workspace/view';
import type { Workspace } from '@inspector/workspace/workspace';

/** A change after a quiet spell goes out at once; steady changes go out ten times a second. */
const FIRST_PAUSE_MS = 10;
const LONGEST_PAUSE_MS = 100;
/** Nobody can read this many events a millisecond, and painting them would take the processor from reading them. */
const FLOOD_RATE = 10;
/** So a flood goes out twice a second, and its end is looked for often. */
const FLOOD_PAUSE_MS = 500;
const FLOOD_CHECK_MS = 15;
const MAX_UNSENT_BYTES = 1024 * 1024;

class Broadcast {
  readonly #workspace: Workspace;
  readonly #pages = new Set<WebSocket>();
  /** Pages that are owed the whole workspace. */
  readonly #behind = new Set<WebSocket>();
  readonly #changed = new Set<Server>();
  readonly #looks = new WeakMap<Server, { length: number; at: number; sentAt: number }>();
  #isScheduled = false;

  constructor(workspace: Workspace) {
    this.#workspace = workspace;
    workspace.subscribe((server) => {
      if (server) this.#changed.add(server);
      else for (const page of this.#pages) this.#behind.add(page);
      if (!this.#isScheduled) this.#flushAfter(0);
    });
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
      workspace: this.#workspace.view(),
    } satisfies SocketMessage);
  }

  #flushAfter(pause: number): void {
    this.#isScheduled = true;
    setTimeout(() => {
      this.#isScheduled = false;
      if (this.#changed.size === 0 && this.#behind.size === 0) return;
      const due = [...this.#changed].filter((server) => !this.#holdsBack(server));
      const isIdle = due.length === 0 && this.#behind.size === 0;
      this.#flushAfter(isIdle ? FLOOD_CHECK_MS : Math.min(pause * 1.5 || FIRST_PAUSE_MS, LONGEST_PAUSE_MS));
      if (!isIdle) this.#flush(due);
    }, pause).unref();
  }

  #holdsBack(server: Server): boolean {
    const [at, { length }] = [performance.now(), server.trace];
    const last = this.#looks.get(server) ?? { length, at, sentAt: 0 };
    const holds = length - last.length > FLOOD_RATE * (at - last.at) && at - last.sentAt < FLOOD_PAUSE_MS;
    this.#looks.set(server, { length, at, sentAt: holds ? last.sentAt : at });
    return holds;
  }

  #flush(due: Server[]): void {
    const servers = due.flatMap((server) => server.trace.contain(() => viewOf(server)) ?? []);
    for (const server of due) this.#changed.delete(server);
    const update = JSON.stringify({ type: 'servers', servers } satisfies SocketMessage);
    for (const page of this.#pages) {
      if (page.bufferedAmount > MAX_UNSENT_BYTES) this.#behind.add(page);
      else if (this.#behind.delete(page)) page.send(this.#workspaceText());
      else if (servers.length > 0) page.send(update);
    }
  }
}

export function registerEventRoute(app: FastifyInstance, workspace: Workspace): void {
  const broadcast = new Broadcast(workspace);
  app.get('/api/servers', () => workspace.view());
  app.get('/api/events', { websocket: true }, (page) => broadcast.join(page));
}
