// One showing of an app: its frame, and the host's side of the Apps protocol.

import type { OpenedApp } from '@inspector/api/apps';
import { isRecord } from '@inspector/json/text';
import { RELAYED_METHODS } from '@inspector/protocol/apps';
import { type JSONRPCRequest, ProtocolError, ProtocolErrorCode } from '@modelcontextprotocol/client';
import {
  AppBridge,
  buildAllowAttribute,
  getPreferredDisplayMode,
  getViewDisplayModes,
  type McpUiDisplayMode,
  type McpUiHostContext,
  type McpUiResourceMeta,
  McpUiResourceMetaSchema,
} from '@modelcontextprotocol/ext-apps/app-bridge';
import { createStore } from '../ui/store.ts';
import { errorText } from '../ui/toast.tsx';
import { answerRequests, type AppRequest, REQUEST_CAPABILITIES } from './app-requests.tsx';
import { AppWatch, TrafficLog } from './app-watch.ts';
import { FrameTransport } from './frame-transport.ts';
import { contextOf, type Look } from './look.ts';
import { responseTo, resultOf, sendToServer } from './relay.ts';
import manifest from '../../../../../package.json' with { type: 'json' };

export interface Showing {
  server: string;
  uri: string;
  app: NonNullable<OpenedApp['app']>;
  /** The tool's definition, and the request that called it. */
  tool: Record<string, unknown>;
  request: unknown;
}

/** The text of the call's response, or why it has none. */
export type Ending = { response: string } | { reason: string };

export interface HostState {
  phase: 'starting' | 'running' | 'closed';
  mode: McpUiDisplayMode;
  /** Those that the app says it has. */
  modes: McpUiDisplayMode[];
  /** What the app requests for, once it has. */
  height?: number;
  requests: AppRequest[];
}

const HOST_MODES: McpUiDisplayMode[] = ['inline', 'fullscreen', 'pip'];
const MAX_HEIGHT = 2000;
const MAX_REQUESTS = 50;
const TEARDOWN_MS = 1000;
const RESIZE_PAUSE_MS = 100;

export class AppHost {
  readonly state = createStore<HostState>({ phase: 'starting', mode: 'inline', modes: [], requests: [] });
  readonly watch: AppWatch;
  readonly #showing: Showing;
  readonly #meta: McpUiResourceMeta;
  readonly #frame = document.createElement('iframe');
  readonly #log: TrafficLog;
  readonly #bridge: AppBridge;
  readonly #resizes = new ResizeObserver(() => this.#tellContextSoon());
  readonly #leave = (): void => this.#log.leave();
  #look: Look;
  #box = { width: 0, height: 0 };
  #pause: ReturnType<typeof setTimeout> | undefined;
  #ending: Ending | undefined;

  constructor(holder: HTMLElement, showing: Showing, look: Look) {
    const { server, uri, app } = showing;
    this.#showing = showing;
    this.#look = look;
    // The policy has been read already, and an error in it must not cost the app its other settings.
    this.#meta = McpUiResourceMetaSchema.safeParse({ ...app.meta, csp: undefined }).data ?? {};
    const { permissions } = this.#meta;
    const allow = buildAllowAttribute(permissions);
    const { origin } = new URL(app.url);
    this.#log = new TrafficLog(server, app.id);
    this.watch = new AppWatch(this.#log, uri, origin);
    this.#change({ mode: getPreferredDisplayMode(this.#meta, HOST_MODES) ?? 'inline' });

    const src = `${app.url}#${encodeURIComponent(allow)}`;
    Object.assign(this.#frame, { title: `App ${uri}`, className: 'block size-full', allow, src });
    this.#frame.setAttribute('sandbox', 'allow-scripts allow-same-origin allow-forms');
    holder.append(this.#frame);
    this.#resizes.observe(this.#frame);
    addEventListener('pagehide', this.#leave);

    const capabilities = {
      ...REQUEST_CAPABILITIES,
      serverTools: { listChanged: true },
      serverResources: { listChanged: true },
      sandbox: { csp: app.csp, permissions },
    };
    const info = { name: 'inspector', version: manifest.version };
    this.#bridge = new AppBridge(null, info, capabilities, { hostContext: this.#context() });
    this.#answer(this.#bridge);
    void this.#bridge.connect(new FrameTransport(this.#frame, origin, this.watch));
  }

  #change(patch: Partial<HostState>): void {
    this.state.set({ ...this.state.get(), ...patch });
  }

  get #isRunning(): boolean {
    return this.state.get().phase === 'running';
  }

  #answer(bridge: AppBridge): void {
    const { html, csp } = this.#showing.app;
    bridge.addEventListener('sandboxready', () => {
      void bridge.sendSandboxResourceReady({ html, csp, permissions: this.#meta.permissions });
    });
    bridge.addEventListener('initialized', () => this.#begin());
    bridge.addEventListener('sizechange', ({ height }) => {
      // A hidden frame measures nothing.
      if (height && height > 0) this.#change({ height: Math.min(height, MAX_HEIGHT) });
    });
    bridge.addEventListener('requestteardown', () => void this.close());
    bridge.onrequestdisplaymode = ({ mode }) => {
      if (this.#declaredModes()?.includes(mode) ?? true) this.setMode(mode);
      return Promise.resolve({ mode: this.state.get().mode });
    };
    answerRequests(bridge, (request) => {
      const kept = this.state
        .get()
        .requests.filter(({ label }) => label !== 'Model context' || label !== request.label);
      this.#change({ requests: [request, ...kept].slice(0, MAX_REQUESTS) });
    });
    // The handlers for single methods would validate and trim what an app's author needs to get as it is.
    bridge.fallbackRequestHandler = (request, { mcpReq }) => this.#relay(request, mcpReq.signal);
  }

  async #relay(request: JSONRPCRequest, signal: AbortSignal): Promise<Record<string, unknown>> {
    const method = RELAYED_METHODS.find((each) => each === request.method);
    if (!method) throw new ProtocolError(ProtocolErrorCode.MethodNotFound, 'Method not found');
    const { server } = this.#showing;
    // So that the trace has the app's request before ours.
    await this.#log.written();
    const seq = await sendToServer(server, method, request.params, signal);
    this.watch.onRelayed(request.id);
    const progressToken = request.params?._meta?.progressToken;
    return responseTo(server, seq, signal, (progress) => {
      if (progressToken === undefined || signal.aborted) return;
      void this.#bridge.notification({
        method: 'notifications/progress',
        params: { ...progress, progressToken },
      });
    });
  }

  #declaredModes(): McpUiDisplayMode[] | undefined {
    return getViewDisplayModes(this.#meta, this.#bridge.getAppCapabilities());
  }

  #context(): McpUiHostContext {
    const { tool, request } = this.#showing;
    const { mode } = this.state.get();
    const { clientWidth, clientHeight } = this.#frame;
    if (clientWidth > 0) this.#box = { width: clientWidth, height: clientHeight };
    const { width, height } = this.#box;
    const context: Record<string, unknown> = {
      toolInfo: { id: isRecord(request) ? request.id : undefined, tool },
    };
    return {
      ...context,
      ...contextOf(this.#look),
      displayMode: mode,
      availableDisplayModes: HOST_MODES,
      containerDimensions: mode === 'inline' ? { width, maxHeight: MAX_HEIGHT } : { width, height },
    };
  }

  /** Nothing may be sent to an app before it has finished its handshake. */
  #tellContext(): void {
    if (this.#isRunning) this.#bridge.setHostContext(this.#context());
  }

  #tellContextSoon(): void {
    clearTimeout(this.#pause);
    this.#pause = setTimeout(() => this.#tellContext(), RESIZE_PAUSE_MS);
  }

  #begin(): void {
    if (this.state.get().phase === 'closed') return;
    this.#change({ phase: 'running', modes: this.#declaredModes() ?? [] });
    this.#tellContext();
    const { request } = this.#showing;
    const given = isRecord(request) && isRecord(request.params) ? request.params.arguments : undefined;
    void this.#bridge.sendToolInput({ arguments: isRecord(given) ? given : {} });
    this.#tellEnding();
  }

  #tellEnding(): void {
    const ending = this.#ending;
    if (!ending || !this.#isRunning) return;
    try {
      if ('reason' in ending) throw new Error(ending.reason);
      void this.#bridge.notification({
        method: 'ui/notifications/tool-result',
        params: resultOf(ending.response),
      });
    } catch (error) {
      void this.#bridge.sendToolCancelled({ reason: errorText(error) });
    }
  }

  /** Only the first ending counts. */
  end(ending: Ending): void {
    if (this.#ending) return;
    this.#ending = ending;
    this.#tellEnding();
  }

  setLook(look: Look): void {
    this.#look = look;
    this.#tellContext();
  }

  setMode(mode: McpUiDisplayMode): void {
    this.#change({ mode });
    this.#tellContextSoon();
  }

  listChanged(kind: 'tools' | 'resources'): void {
    if (this.#isRunning) void this.#bridge.notification({ method: `notifications/${kind}/list_changed` });
  }

  /** Gives the app a moment to save its work. */
  async close(): Promise<void> {
    const { phase } = this.state.get();
    if (phase === 'closed') return;
    this.#change({ phase: 'closed', mode: 'inline' });
    this.watch.stop();
    this.#resizes.disconnect();
    // Its holder may be about to go, and any other way of moving a frame ends what runs in it.
    if (phase === 'running' && this.#frame.isConnected && 'moveBefore' in Element.prototype) {
      this.#frame.className = 'hidden';
      document.body.moveBefore(this.#frame, null);
    }
    if (phase === 'running')
      await this.#bridge.teardownResource({}, { timeout: TEARDOWN_MS }).catch(() => {});
    await this.#bridge.close();
    this.#frame.remove();
    this.#log.add({ closed: true });
    removeEventListener('pagehide', this.#leave);
  }
}
