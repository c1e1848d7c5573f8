// One call that a model asks for, from its judging to the text that goes back.

import { messageOf } from '@inspector/errors/error';
import { validate } from '@inspector/trace/validate';
import type { ChatCall } from '@inspector/api/chat';
import { isRecord, objectText, parseJson, pathText } from '@inspector/json/text';
import { resultText } from './result-text.ts';
import type { Tool } from './toolbox.ts';

/** The text to send. Models write nothing at all for a tool without parameters. */
export function argumentsOf(written: string): string | undefined {
  if (written.trim() === '') return '{}';
  return isRecord(parseJson(written)) ? written : undefined;
}

export function notSent(call: ChatCall, given: string): void {
  Object.assign(call, { state: 'not-sent', given });
}

/** Arguments that only break the schema are still sent: how the server takes them is worth seeing. */
export async function judge(call: ChatCall, offered: Tool[]): Promise<Tool | undefined> {
  const tool = offered.find(({ alias }) => alias === call.name);
  const given = argumentsOf(call.arguments);
  call.target = tool && { server: tool.server, serverName: tool.serverName, tool: tool.tool };
  if (!tool) {
    call.findings.push('The model was offered no tool of this name.');
    notSent(call, `There is no tool named ${JSON.stringify(call.name)}.`);
  } else if (given === undefined) {
    call.findings.push('The arguments are not a JSON object.');
    notSent(call, `The call was not made, because its arguments are not a JSON object: ${call.arguments}`);
  } else {
    const { violations } = await validate(tool.definition.inputSchema ?? {}, parseJson(given));
    call.findings.push(
      ...violations.map(({ path, message }) => `${pathText(['arguments', ...path])}: ${message}`),
    );
    return tool;
  }
  return undefined;
}

export async function makeCall(
  call: ChatCall,
  { owner, tool }: Tool,
  signal: AbortSignal,
  onChange: () => void,
): Promise<void> {
  try {
    const connection = await owner.connected();
    signal.throwIfAborted();
    const params = objectText([
      ['name', JSON.stringify(tool)],
      ['arguments', argumentsOf(call.arguments)],
    ]);
    const started = performance.now();
    // Progress keeps a long call from timing out.
    const { seq, reply: replying } = connection.call('tools/call', params, { onProgress: () => {} });
    const cancel = (): void => connection.cancel(seq, 'Stopped by the user.');
    signal.addEventListener('abort', cancel);
    Object.assign(call, { state: 'running', row: seq });
    onChange();
    const reply = await replying;
    signal.removeEventListener('abort', cancel);
    const given = resultText(reply, (text) => connection.trace.secrets.mask(text));
    Object.assign(call, {
      state: 'ended',
      outcome: reply.outcome,
      duration: performance.now() - started,
      given,
    });
  } catch (error) {
    notSent(call, `The call was not made: ${messageOf(error)}`);
  }
}
