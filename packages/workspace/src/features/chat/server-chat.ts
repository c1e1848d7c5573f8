// The chat of one server in the page. It lives here, so that it outlives a reload.

import { InspectorError, messageOf } from '@inspector/errors/error';
import type { Conversation } from '@inspector/chat/conversation';
import { savedEndpoint } from '@inspector/chat/endpoint';
import { sample } from '@inspector/chat/sampling';
import type { Toolbox } from '@inspector/chat/toolbox';
import type { ChatBody, ChatOptions, Decision, Endpoint } from '@inspector/api/chat';
import type { PendingInput } from '@inspector/protocol/input';
import { stateOf } from '../../state.ts';
import type { Server } from '../../server.ts';
import type { Workspace } from '../../workspace.ts';
import { openChat } from './open-chat.ts';

export async function chosenEndpoint(): Promise<Endpoint> {
  const endpoint = await savedEndpoint();
  if (!endpoint) throw new InspectorError('No model is chosen. Choose one in the Chat tab.');
  return endpoint;
}

export class ServerChat {
  readonly #server: Server;
  readonly #toolbox: Toolbox;
  readonly #conversation: Conversation;
  #run: { stopping: AbortController; ended: Promise<void> } | undefined;
  #waiting: { call: string; decide: (decision: Decision) => void } | undefined;

  constructor(server: Server, workspace: Workspace) {
    server.requireLive();
    const { toolbox, conversation } = openChat(server, {
      others: () => workspace.all().filter((other) => other !== server && other.isRunning),
      isOffered: (id) => id === server.id,
      approve: ({ id }, signal) =>
        new Promise((decide) => {
          this.#waiting = { call: id, decide };
          signal.addEventListener('abort', () => decide('deny'));
        }),
    });
    [this.#server, this.#toolbox, this.#conversation] = [server, toolbox, conversation];
    conversation.subscribe(() => server.touch());
  }

  body(): ChatBody {
    const { turns, canGoOn, system, maxSteps } = this.#conversation;
    const all = this.#toolbox.all();
    const tools = all.map(
      ({ owner: _owner, definition: _definition, text: _text, unmaskedText: _unmasked, ...tool }) => tool,
    );
    const isBusy = this.#run !== undefined;
    return {
      turns,
      isBusy,
      canGoOn: canGoOn && !isBusy,
      system,
      instructions: this.#toolbox.instructions(all),
      maxSteps,
      tools,
    };
  }

  configure({ system, maxSteps, tools = [] }: ChatOptions): void {
    const conversation = this.#conversation;
    conversation.system = system ?? conversation.system;
    conversation.maxSteps = maxSteps ?? conversation.maxSteps;
    this.#toolbox.set(tools);
    this.#server.touch();
  }

  /** Does not wait for the reply. */
  async send(text: string | undefined): Promise<void> {
    const endpoint = await chosenEndpoint();
    if (this.#run) throw new InspectorError('The model is still replying. Stop it first.');
    if (text === undefined && !this.#conversation.canGoOn)
      throw new InspectorError('There is nothing to continue. Send a message.');
    this.#server.prepareTrace();
    const stopping = new AbortController();
    const signal = AbortSignal.any([stopping.signal, this.#server.closed]);
    const ended = this.#conversation.send(endpoint, text, signal).finally(() => {
      this.#run = this.#waiting = undefined;
      this.#server.touch();
    });
    this.#run = { stopping, ended };
  }

  decide(call: string, decision: Decision): void {
    if (this.#waiting?.call !== call) throw new InspectorError('This call no longer waits for approval.');
    this.#waiting.decide(decision);
    this.#waiting = undefined;
  }

  async stop(): Promise<void> {
    this.#run?.stopping.abort();
    await this.#run?.ended;
  }

  async clear(): Promise<void> {
    await this.stop();
    this.#conversation.clear();
    this.#server.touch();
  }

  /** If the model fails, the request goes on waiting for the user. */
  async answer({ id, kind, params }: PendingInput): Promise<void> {
    if (kind !== 'sampling') throw new InspectorError('A model answers only sampling requests.');
    const { trace, connection, closed } = this.#server;
    const answer = await sample(await chosenEndpoint(), trace, params, closed).catch((error: unknown) => {
      throw new InspectorError(messageOf(error));
    });
    connection.inputs.answer(id, answer);
  }
}

export const chatsOf = stateOf((workspace: Workspace) =>
  stateOf((server: Server) => new ServerChat(server, workspace)),
);
