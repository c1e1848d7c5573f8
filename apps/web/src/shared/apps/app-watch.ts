import type { Direction } from '@inspector/events/events';
import type { JSONRPCMessage, RequestId } from '@modelcontextprotocol/client';
import type { KnownFinding } from '@inspector/checks/findings/finding';
import type { Finding } from '@inspector/protocol/finding';
import { createStore } from '../ui/store.ts';
import { earlyRequest, type Fault, notJsonRpc, refused, STALLS, findingOf } from './faults.ts';
import type { FrameWatcher } from './frame-transport.ts';
import type { TrafficLog } from './traffic-log.ts';

type Step = keyof typeof STALLS;

const PATIENCE_MS: Record<Step, number> = { sandbox: 10_000, initialize: 5000, initialized: 5000 };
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

  onFault(fault: Fault): void {
    if (fault.kind === 'blocked') this.#blocked.add(fault.address);
    if (fault.kind !== 'not-loaded') return this.#report(findingOf(fault, this.#uri, this.#origin));
    // A file that the policy blocks also fails to load, and browsers tell of the two in either order.
    setTimeout(() => {
      if (!this.#blocked.has(fault.address)) this.#report(findingOf(fault, this.#uri, this.#origin));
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
    if (step) this.#timer = setTimeout(() => this.#report(STALLS[step](this.#uri)), PATIENCE_MS[step]);
  }

  #report(finding: KnownFinding): void {
    const known = this.findings.get();
    if (known.length >= MAX_FINDINGS || known.some(({ message }) => message === finding.message)) return;
    this.findings.set([...known, finding]);
    this.#log.add({ finding });
  }
}
