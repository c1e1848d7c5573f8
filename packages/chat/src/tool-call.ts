// One call that a model asks for, from its judging to the text that goes back.

import type { ChatCall } from '@inspector/api/chat';
import type { Responder } from '@inspector/client/input/inputs';
import { messageOf } from '@inspector/errors/error';
import { entriesOf, isRecord, kindAt, objectText, parseJson, pathText, textAt } from '@inspector/json/text';
import { stringAt } from '@inspector/protocol/input';
import { failing } from '@inspector/protocol/severity';
import { failureText, httpStatusOf, type Reply } from '@inspector/transport/reply';
import { validate } from '@inspector/workers/validate';
import type { Tool } from './toolbox.ts';

const MAX_LENGTH = 100_000;

/** A tool's message to a model can contain only text. */
function blockText(block: string): string {
  const type = stringAt(block, 'type');
  const inner = (type === 'resource' && textAt(block, ['resource'])) || block;
  const text = stringAt(inner, 'text');
  if (text !== undefined) return text;
  const data = stringAt(inner, 'data') ?? stringAt(inner, 'blob');
  if (data === undefined) return block;
  const facts = [
    type,
    stringAt(inner, 'uri'),
    stringAt(inner, 'mimeType'),
    `${Buffer.byteLength(data, 'base64')} bytes`,
  ];
  return `[${facts.filter(Boolean).join(', ')}: not shown]`;
}

function wholeText(reply: Reply): string {
  if (!('result' in reply)) return `The call failed: ${failureText(reply)}`;
  const result = textAt(reply.text, ['result']) ?? '';
  const content = textAt(result, ['content']);
  const blocks =
    content && kindAt(content) === 'array' ? entriesOf(content).map(([, block]) => block) : undefined;
  const hasText = blocks?.some((block) => stringAt(block, 'type') === 'text');
  const structured = hasText ? undefined : textAt(result, ['structuredContent']);
  const text =
    blocks || structured
      ? [...(blocks ?? []).map(blockText), ...(structured ? [structured] : [])].join('\n')
      : result;
  return reply.outcome === 'tool-error'
    ? `The tool reported an error: ${text}`
    : text || '(The result is empty.)';
}

/** `mask` comes before the cut, which could otherwise leave the start of a secret. */
function resultText(reply: Reply, mask: (text: string) => string): string {
  const text = mask(wholeText(reply));
  if (text.length <= MAX_LENGTH) return text;
  return `${text.slice(0, MAX_LENGTH).replace(/\p{Cs}$/u, '')}\n[Cut here: the whole result has ${text.length} characters.]`;
}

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
    call.findings.push('The model was not given a tool with this name.');
    notSent(call, `There is no tool named ${JSON.stringify(call.name)}.`);
  } else if (given === undefined) {
    call.findings.push('The arguments are not a JSON object.');
    notSent(call, `The call was not made, because its arguments are not a JSON object: ${call.arguments}`);
  } else {
    const schema = parseJson(textAt(tool.unmaskedText, ['inputSchema']) ?? '');
    const { violations } = await validate(schema ?? {}, parseJson(given));
    call.findings.push(
      ...violations.map(({ path, message }) =>
        tool.owner.mask(`${pathText(['arguments', ...path])}: ${message}`),
      ),
    );
    return tool;
  }
  return undefined;
}

export async function makeCall(
  call: ChatCall,
  { owner, unmaskedText }: Tool,
  { signal, responder, onChange }: { signal: AbortSignal; responder?: Responder; onChange: () => void },
): Promise<void> {
  try {
    const connection = await owner.connected();
    signal.throwIfAborted();
    const params = objectText([
      ['name', textAt(unmaskedText, ['name'])],
      ['arguments', argumentsOf(call.arguments)],
    ]);
    const started = performance.now();
    // Progress keeps a long call from timing out.
    const { seq, reply: replying } = connection.call('tools/call', params, {
      onProgress: () => {},
      responder,
    });
    const cancel = (): void => connection.cancel(seq, 'Stopped by the user.');
    signal.addEventListener('abort', cancel);
    Object.assign(call, { state: 'running', row: seq });
    onChange();
    const reply = await replying;
    signal.removeEventListener('abort', cancel);
    const given = resultText(reply, (text) => owner.mask(text));
    const duration = performance.now() - started;
    const hasError = failing(await connection.trace.findingsOf(seq)).length > 0;
    const outcome = reply.outcome === 'ok' && hasError ? 'failed-check' : reply.outcome;
    Object.assign(call, { state: 'ended', outcome, httpStatus: httpStatusOf(reply), duration, given });
  } catch (error) {
    notSent(call, `The call was not made: ${messageOf(error)}`);
  }
}
