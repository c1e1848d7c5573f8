import type { Direction } from '@inspector/events/events';
import {
  isJSONRPCErrorResponse,
  isJSONRPCNotification,
  isJSONRPCRequest,
  isJSONRPCResultResponse,
  type JSONRPCMessage,
  type Transport,
} from '@modelcontextprotocol/client';
import { type SandboxError, sandboxErrorSchema } from './findings.ts';

export interface FrameWatcher {
  /** `message` is absent where what the app posted is not JSON-RPC. */
  onTraffic: (dir: Direction, text: string, message: JSONRPCMessage | undefined) => void;
  onSandboxError: (error: SandboxError) => void;
}

const isMessage = (data: unknown): data is JSONRPCMessage =>
  isJSONRPCRequest(data) ||
  isJSONRPCNotification(data) ||
  isJSONRPCResultResponse(data) ||
  isJSONRPCErrorResponse(data);

function textOf(data: unknown): string {
  try {
    return JSON.stringify(data) ?? 'undefined';
  } catch (error) {
    // A frame can post cycles and big integers.
    return `(not JSON: ${String(error)})`;
  }
}

/** The library's own transport posts to any origin and drops what is invalid. This one does neither. */
export class FrameTransport implements Transport {
  onmessage?: Transport['onmessage'];
  onclose?: () => void;
  readonly #frame: HTMLIFrameElement;
  readonly #origin: string;
  readonly #watcher: FrameWatcher;
  readonly #closed = new AbortController();

  constructor(frame: HTMLIFrameElement, origin: string, watcher: FrameWatcher) {
    this.#frame = frame;
    this.#origin = origin;
    this.#watcher = watcher;
  }

  start(): Promise<void> {
    addEventListener('message', (event) => this.#receive(event), { signal: this.#closed.signal });
    return Promise.resolve();
  }

  #receive({ source, origin, data }: MessageEvent<unknown>): void {
    if (source !== this.#frame.contentWindow || origin !== this.#origin) return;
    const message = isMessage(data) ? data : undefined;
    if (message && 'method' in message && message.method === 'ui/notifications/sandbox-error') {
      const { data: error } = sandboxErrorSchema.safeParse(message.params);
      if (error) this.#watcher.onSandboxError(error);
      return;
    }
    this.#watcher.onTraffic('in', textOf(data), message);
    if (message) this.onmessage?.(message);
  }

  send(message: JSONRPCMessage): Promise<void> {
    this.#watcher.onTraffic('out', textOf(message), message);
    this.#frame.contentWindow?.postMessage(message, this.#origin);
    return Promise.resolve();
  }

  close(): Promise<void> {
    this.#closed.abort();
    this.onclose?.();
    return Promise.resolve();
  }
}
