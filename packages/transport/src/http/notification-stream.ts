import { finding } from '@inspector/checks/findings/finding';
import { EVENT_STREAM } from './inbound.ts';
import { type Exchange, Unreachable } from './network.ts';
import { type HttpContext, isExpiredSession } from './posts.ts';
import { ControlStream, noStream, refused } from './sdk-bridge.ts';

const MAX_FAILURES = 8;
/** A stream that ends sooner counts as a failure, so that a server which always hangs up is left in peace. */
const HEALTHY_MS = 1000;

interface Session {
  hangUp: AbortController;
  isOpen: boolean;
  wasOpen: boolean;
  failures: number;
}

const newSession = (): Session => ({
  hangUp: new AbortController(),
  isOpen: false,
  wasOpen: false,
  failures: 0,
});

/** The GET stream on which a legacy server speaks unasked. The SDK calls `open` again whenever it has ended. */
export class NotificationStream {
  lastId: string | undefined;
  readonly #context: HttpContext;
  #session = newSession();

  constructor(context: HttpContext) {
    this.#context = context;
  }

  /** The session is over, and its stream with it. */
  reset(): void {
    this.#session.hangUp.abort();
    this.#session = newSession();
    this.lastId = undefined;
  }

  async open(url: string, headers: Headers): Promise<Response> {
    const session = this.#session;
    const { network, inbound, listener, trace } = this.#context;
    if (session.isOpen) return noStream();
    if (session.failures++ === MAX_FAILURES) {
      trace.addFinding(finding('stream-given-up', url));
      return noStream();
    }
    session.isOpen = true;
    const exchange = await network
      .ask({ url, method: 'GET', headers, signal: session.hangUp.signal })
      .catch((error: unknown) => {
        session.isOpen = false;
        if (error instanceof Unreachable && error.detail.code === 'ECONNREFUSED')
          listener.refused(error.detail);
        throw error;
      });
    if (exchange.status < 300 && exchange.contentType === EVENT_STREAM)
      return this.#listen(session, exchange);

    const { payload } = await inbound.readWhole(exchange);
    session.isOpen = false;
    // A server with no route for GET answers 404 too, from the first attempt on.
    if (
      session.wasOpen &&
      session === this.#session &&
      isExpiredSession(headers, exchange.status, payload.text)
    ) {
      listener.sessionExpired();
      return noStream();
    }
    return exchange.status < 300 ? noStream() : refused(exchange, payload.text);
  }

  #listen(session: Session, exchange: Exchange): Response {
    const { inbound, trace } = this.#context;
    const control = new ControlStream(exchange, this.lastId);
    const openedAt = performance.now();
    // A server that names a time to retry ends its streams on purpose.
    let isPolling = false;
    session.wasOpen = true;
    const reading = inbound.readEvents(exchange, (next) => {
      isPolling ||= 'retry' in next;
      control.steer(next);
    });
    reading
      .then((error) => {
        session.isOpen = false;
        if (session !== this.#session) return undefined;
        const wasMeant = isPolling && error === undefined;
        if (wasMeant || performance.now() - openedAt > HEALTHY_MS) session.failures = 0;
        if (!wasMeant) trace.addFinding(finding('stream-dropped', exchange.url));
        this.lastId = control.lastId;
        return control.end(true);
      })
      .catch(trace.report);
    return control.response;
  }
}
