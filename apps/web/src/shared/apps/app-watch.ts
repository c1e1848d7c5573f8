import type { AppEntry } from '@inspector/api/apps';
import type { KnownFinding } from '@inspector/checks/findings/finding';
import { InspectorError } from '@inspector/errors/error';
import type { Direction } from '@inspector/events/events';
import type { Finding } from '@inspector/protocol/finding';
import type { JSONRPCMessage, RequestId } from '@modelcontextprotocol/client';
import { call } from '../api/client.ts';
import { createStore } from '../ui/store.ts';
import { showError } from '../ui/toast.tsx';
import { earlyRequest, findingOf, notJsonRpc, refused, type SandboxError, STALLS } from './findings.ts';
import type { FrameWatcher } from './frame-transport.ts';

/** Brings what the page sees of one app to the trace, in order. What comes during a post joins the next. */
export class TrafficLog {
  readonly #server: string;
  readonly #app: string;
  #waiting: AppEntry[] = [];
  #written: Promise<void> = Promise.resolve();

  constructor(server: string, app: string) {
    this.#server = server;
    this.#app = app;
  }

  add(entry: AppEntry): void {
    if (this.#waiting.push(entry) === 1) this.#written = this.#written.then(() => this.#post());
  }

  /** Resolves once the trace has all that was added so far. */
  written(): Promise<void> {
    return this.#written;
  }

  /** For a page that is going away, and cannot wait its turn. */
  leave(): void {
    this.#waiting.push({ closed: true });
    void this.#post({ keepalive: true });
  }

  async #post(options?: RequestInit): Promise<void> {
    const entries = this.#waiting;
    this.#waiting = [];
    await call('apps.record', { server: this.#server, app: this.#app, entries }, options).catch(
      (error: unknown) => {
        // Removing a server closes its app, and there is no trace left for the last messages.
        if (!(error instanceof InspectorError && error.code === 'not_found')) showError(error);
      },
    );
  }
}

type Step = keyof typeof STALLS;

const TIMEOUTS_MS: Record<Step, number> = { sandbox: 10_000, initialize: 5000, initialized: 5000 };
/** The step that each message leaves the app waiting at. */
const NEXT_STEPS = new Map<string, Step | undefined>([
  ['ui/notifications/sandbox-proxy-ready', 'initialize'],
  ['ui/initialize', 'initialized'],
  ['ui/notifications/initialized', undefined],
]);
const MAX_FINDINGS = 50;

/** Looks on as an app runs: records its traffic, and says what is wrong with it. */
export class AppWatch implements FrameWatcher {
  readonly findings = createStore<Finding[]>([]);
  readonly #log: TrafficLog;
  readonly #uri: string;
  readonly #origin: string;
  /** The app's requests whose failure would be the host's refusal, not the server's answer. */
  readonly #asked = new Map<RequestId | undefined, string>();
  readonly #blocked = new Set<string>();
  #step: Step | undefined;
  #timer: ReturnType<typeof setTimeout> | undefined;

  constructor(log: TrafficLog, uri: string, sandboxOrigin: string) {
    this.#log = log;
    this.#uri = uri;
    this.#origin = sandboxOrigin;
    this.#await('sandbox');
  }

  onTraffic(dir: Direction, text: string, message: JSONRPCMessage | undefined): void {
    this.#log.add({ dir, text });
    if (!message) return this.#report(notJsonRpc(this.#uri, text));
    if (dir === 'in' && 'method' in message) {
      const { method } = message;
      if ('id' in message) this.#asked.set(message.id, method);
      if (NEXT_STEPS.has(method)) this.#await(NEXT_STEPS.get(method));
      else if (this.#step && 'id' in message && method !== 'ping' && method !== 'initialize')
        this.#report(earlyRequest(this.#uri, method));
    } else if (dir === 'out' && !('method' in message)) {
      const method = this.#asked.get(message.id);
      this.#asked.delete(message.id);
      if (method !== undefined && 'error' in message)
        this.#report(refused(this.#uri, method, message.error.message));
    }
  }

  onRelayed(id: RequestId): void {
    this.#asked.delete(id);
  }

  onSandboxError(error: SandboxError): void {
    if (error.kind === 'blocked') this.#blocked.add(error.address);
    if (error.kind !== 'not-loaded') return this.#report(findingOf(error, this.#uri, this.#origin));
    // A file that the policy blocks also fails to load, and browsers tell of the two in either order.
    setTimeout(() => {
      if (!this.#blocked.has(error.address)) this.#report(findingOf(error, this.#uri, this.#origin));
    }, 200);
  }

  stop(): void {
    clearTimeout(this.#timer);
  }

  #await(step: Step | undefined): void {
    this.stop();
    // It was only slow. The trace keeps the finding, since a host might have given up.
    const passed = this.#step && STALLS[this.#step](this.#uri).message;
    this.findings.set(this.findings.get().filter(({ message }) => message !== passed));
    this.#step = step;
    if (step) this.#timer = setTimeout(() => this.#report(STALLS[step](this.#uri)), TIMEOUTS_MS[step]);
  }

  #report(finding: KnownFinding): void {
    const known = this.findings.get();
    if (known.length >= MAX_FINDINGS || known.some(({ message }) => message === finding.message)) return;
    this.findings.set([...known, finding]);
    this.#log.add({ finding });
  }
}
