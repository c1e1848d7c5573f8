// A conversation about servers, for the page and for `--chat`.

import { type ChatHost, Conversation } from '@inspector/chat/conversation';
import { type ChatServer, Toolbox } from '@inspector/chat/toolbox';
import type { Server } from '../../server.ts';

interface ChatSetup extends Pick<ChatHost, 'approve'> {
  /** The servers whose tools may be offered beside those of the first. */
  others(): Server[];
  /** Whether a tool is offered until the user chooses. */
  isOffered(server: string, tool: string): boolean;
}

function chatServerOf(server: Server): ChatServer {
  const { id, entry, lists, handshake, trace } = server;
  const { items, excluded } = lists.body('tools');
  return {
    id,
    name: entry.name,
    tools: items,
    unmasked: lists.unmasked('tools').items,
    excluded,
    instructions: handshake?.instructions && trace.secrets.mask(handshake.instructions),
    mask: (text) => trace.secrets.mask(text),
    connected: () => server.connected(),
  };
}

/** The model's HTTP exchanges go to the trace of `server`. */
export function openChat(server: Server, setup: ChatSetup): { toolbox: Toolbox; conversation: Conversation } {
  const toolbox = new Toolbox(
    () => [server, ...setup.others()].map(chatServerOf),
    ({ id }, tool) => setup.isOffered(id, tool),
  );
  const approve: ChatHost['approve'] = (call, signal) => setup.approve(call, signal);
  return { toolbox, conversation: new Conversation({ trace: server.trace, toolbox, approve }) };
}
