// The loop of every front end: ask the model, make its calls, give it the results, and ask again.

import {
  DEFAULT_MAX_STEPS,
  type ChatCall,
  type Decision,
  type Endpoint,
  type ModelTurn,
  type Turn,
} from '@inspector/api/chat';
import type { Responder } from '@inspector/client/input/inputs';
import { toInspectorError } from '@inspector/errors/error';
import { Subscribable } from '@inspector/events/subscribable';
import type { Trace } from '@inspector/trace/trace';
import { Assembly, type ToolCall } from './assembly.ts';
import { askModel, isWhole, ModelError } from './model.ts';
import { argumentsOf, judge, makeCall, notSent } from './tool-call.ts';
import { functionOf, suspectsOf, type Tool, type Toolbox } from './toolbox.ts';

export interface ChatHost {
  /** Takes the model's HTTP exchanges. */
  trace: Trace;
  toolbox: Toolbox;
  /** Must resolve once `signal` is aborted. After `end`, no call is made or answered, so it cannot go on. */
  approve(call: ChatCall, signal: AbortSignal): Promise<Decision | 'end'>;
  /** Answers what the server asks during a call, in place of the front end. */
  responder?: Responder;
}

/** The endpoint ended the reply, and not the model. */
const BROKEN_OFF = /error|filter|safety|abort/i;
const USUAL_ENDINGS = new Set(['stop', 'tool_calls']);

/** Tool definitions take a token for about four characters, and far more only if the model did not get them. */
const MAX_CHARACTERS_PER_TOKEN = 20;

/** llama.cpp leaves out the tools without a word if the model's template has no place for them. */
function droppedToolsWarning({ tokens, calls }: ModelTurn, tools: object[] | undefined): string | undefined {
  if (!tokens?.input || !tools || calls.length > 0) return undefined;
  if (JSON.stringify(tools).length <= tokens.input * MAX_CHARACTERS_PER_TOKEN) return undefined;
  return `The endpoint counted ${tokens.input} input tokens, too few for the tools, so the model may not have seen them. Check that its chat template supports tools, and that its context is large enough.`;
}

const callOf = ({ function: { name, arguments: written } }: ToolCall, id: string): ChatCall => ({
  id,
  name,
  arguments: written,
  findings: [],
  state: 'queued',
});

/** Some endpoints refuse a history with arguments that are not JSON. The answer to the call quotes them. */
const sendable = (call: ToolCall): ToolCall => ({
  ...call,
  function: { ...call.function, arguments: argumentsOf(call.function.arguments) ?? '{}' },
});

export class Conversation extends Subscribable {
  readonly turns: Turn[] = [];
  system = '';
  maxSteps = DEFAULT_MAX_STEPS;
  readonly #host: ChatHost;
  /** Valid at every moment between two steps: each call has its answer, and a failed reply has no place. */
  readonly #messages: Record<string, unknown>[] = [];
  #replies = 0;

  constructor(host: ChatHost) {
    super();
    this.#host = host;
  }

  get canGoOn(): boolean {
    return this.#messages.length > 0 && this.#messages.at(-1)?.role !== 'assistant';
  }

  /** A new conversation asks again before each call. */
  clear(): void {
    this.#host.toolbox.allowNone();
    this.turns.length = this.#messages.length = 0;
  }

  say(text: string): void {
    this.turns.push({ kind: 'user', text });
    this.#messages.push({ role: 'user', content: text });
  }

  /** Without `text` it goes on after a failure, a stop or the limit. Never rejects. */
  async send(endpoint: Endpoint, text: string | undefined, signal: AbortSignal): Promise<void> {
    if (text !== undefined) this.say(text);
    for (let step = 0; step < this.maxSteps; step++) {
      const { state, calls } = await this.step(endpoint, signal);
      if (state !== 'ended' || calls.length === 0 || signal.aborted) return;
    }
    this.turns.push({
      kind: 'note',
      text: `The model was still calling tools at the limit of ${this.maxSteps} steps.`,
    });
    this.notify();
  }

  /** One request to the model, and the calls of its reply. Never rejects. */
  async step(endpoint: Endpoint, signal: AbortSignal): Promise<ModelTurn> {
    const offered = this.#host.toolbox.all().filter(({ isOffered }) => isOffered);
    const turn: ModelTurn = {
      kind: 'model',
      state: 'streaming',
      text: '',
      calls: [],
      offered: offered.length,
    };
    const assembly = new Assembly(`call_${this.turns.push(turn)}`);
    await this.#ask(turn, assembly, offered, endpoint, signal);
    if (turn.state !== 'ended') {
      for (const call of turn.calls) call.state = 'not-sent';
      if (turn.state === 'stopped' && turn.text !== '')
        this.#messages.push({ role: 'assistant', content: turn.text });
      this.notify();
      return turn;
    }
    const { calls } = assembly;
    this.#messages.push(assembly.message(calls.map(sendable)));
    const tools: (Tool | undefined)[] = [];
    for (const call of turn.calls) tools.push(await judge(call, offered));
    this.notify();
    for (const [index, call] of turn.calls.entries()) {
      const tool = tools[index];
      if (tool && !(await this.#carryOut(call, tool, signal))) {
        for (const rest of turn.calls.slice(index)) rest.state = 'not-sent';
        break;
      }
      this.#messages.push({ role: 'tool', tool_call_id: calls[index]?.id, content: call.given });
      this.notify();
    }
    return turn;
  }

  async #ask(
    turn: ModelTurn,
    assembly: Assembly,
    offered: Tool[],
    endpoint: Endpoint,
    signal: AbortSignal,
  ): Promise<void> {
    const { trace, toolbox } = this.#host;
    const system = [this.system, toolbox.instructions(offered)]
      .filter((text) => text.trim() !== '')
      .join('\n\n');
    const request = {
      messages: [...(system === '' ? [] : [{ role: 'system', content: system }]), ...this.#messages],
      tools:
        offered.length > 0
          ? offered.map(({ alias, definition }) => functionOf(alias, definition))
          : undefined,
    };
    const reply = ++this.#replies;
    const onChange = (facts: Partial<ModelTurn>): void => {
      const calls = assembly.calls.map((call, index) => callOf(call, `${reply}.${index}`));
      Object.assign(turn, facts, { text: assembly.text, calls });
      this.notify();
    };
    const started = performance.now();
    onChange({});
    try {
      const reason = await askModel({ endpoint, trace, request, assembly, signal, onChange });
      turn.state = reason === undefined ? 'stopped' : 'ended';
      turn.warning = droppedToolsWarning(turn, request.tools);
      if (reason !== undefined && !USUAL_ENDINGS.has(reason)) turn.finishReason = reason;
      if (reason !== undefined && !isWhole(reason) && (turn.calls.length > 0 || BROKEN_OFF.test(reason))) {
        throw new ModelError({
          message: `The reply is incomplete: its finish_reason is ${JSON.stringify(reason)}.`,
          hint: turn.calls.length > 0 ? 'None of its tool calls was made.' : undefined,
        });
      }
    } catch (error) {
      const { message, hint } = toInspectorError(error);
      const failure = error instanceof ModelError ? error.failure : { message, hint };
      const isRefused = failure.status === 400 || failure.status === 422;
      turn.state = 'failed';
      turn.failure = { ...failure, suspects: isRefused ? suspectsOf(failure.message, offered) : undefined };
    }
    turn.duration = performance.now() - started;
  }

  /** Resolves with whether the conversation goes on. */
  async #carryOut(call: ChatCall, tool: Tool, signal: AbortSignal): Promise<boolean> {
    const { toolbox, responder } = this.#host;
    let decision: Decision | 'end' = 'once';
    if (!signal.aborted && !toolbox.isAllowed(tool)) {
      call.state = 'waiting';
      this.notify();
      decision = await this.#host.approve(call, signal);
    }
    if (decision === 'end') return false;
    if (decision === 'always') toolbox.set([{ server: tool.server, tool: tool.tool, isAllowed: true }]);
    if (signal.aborted) notSent(call, 'The user stopped the conversation before this call.');
    else if (decision === 'deny') notSent(call, 'The user did not allow this call.');
    else await makeCall(call, tool, { signal, responder, onChange: () => this.notify() });
    return true;
  }
}
