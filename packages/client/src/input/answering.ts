// Finds the answer to one thing that a server asks, whether in a request, a round or a task.

import { finding } from '@inspector/checks/findings/finding';
import { type Capability, declares } from '@inspector/config/capabilities';
import type { ServerConfig } from '@inspector/config/server';
import { compactJson } from '@inspector/json/format';
import { entriesOf, kindAt, parseJson, textAt } from '@inspector/json/text';
import { type InputAnswer, type InputKind, type PendingInput, stringAt } from '@inspector/protocol/input';
import type { Trace } from '@inspector/trace/trace';
import { METHOD_NOT_FOUND, INVALID_PARAMS } from '@inspector/protocol/json-rpc';
import type { Inputs } from './inputs.ts';

export interface Question extends Pick<PendingInput, 'call' | 'row' | 'key' | 'params'> {
  method: string;
}

/** What answering needs of a link. */
export interface Answerer {
  readonly trace: Trace;
  readonly inputs: Inputs;
  readonly config: ServerConfig;
  /** The version for which capabilities were declared. */
  readonly declaredVersion: string;
}

export const errorAnswer = (code: number, message: string): InputAnswer => ({ error: { code, message } });

/** The general capability comes first. */
function needsOf({ method, params }: Question): { needs: Capability[]; kind?: InputKind } | undefined {
  if (method === 'roots/list') return { needs: ['roots'] };
  if (method === 'sampling/createMessage') {
    const usesTools = (textAt(params, ['tools']) ?? textAt(params, ['toolChoice'])) !== undefined;
    return { kind: 'sampling', needs: usesTools ? ['sampling', 'sampling.tools'] : ['sampling'] };
  }
  if (method !== 'elicitation/create') return undefined;
  const kind = parseJson(textAt(params, ['mode']) ?? '') === 'url' ? 'url' : 'form';
  return { kind, needs: ['elicitation', `elicitation.${kind}`] };
}

/** Resolves with `undefined` if the question is withdrawn first. */
export async function answerOf(
  { trace, inputs, config, declaredVersion }: Answerer,
  question: Question,
  withdrawn: AbortSignal,
): Promise<InputAnswer | undefined> {
  const { method, ...request } = question;
  const { needs, kind } = needsOf(question) ?? {};
  if (!needs) return errorAnswer(METHOD_NOT_FOUND, `Method not found: ${method}`);
  const missing = needs.find((name) => !declares(config, declaredVersion, name));
  if (missing) {
    const message = `The server asked for ${method}, which needs ${missing}, but the client did not declare that capability.`;
    trace.addFinding(finding('client-capability-undeclared', method, message), question.row);
    const code = missing === needs[0] ? METHOD_NOT_FOUND : INVALID_PARAMS;
    return errorAnswer(code, `The client does not declare the ${missing} capability.`);
  }
  if (!kind) return { result: JSON.stringify({ roots: config.roots ?? [] }) };
  const answer = await inputs.ask({ ...request, kind }, withdrawn);
  // A line break would end a message on stdio.
  return answer && 'result' in answer ? { result: compactJson(answer.result) } : answer;
}

export function paramsOf(request: string): string {
  const params = textAt(request, ['params']) ?? '{}';
  return kindAt(params) === 'object' ? params : '{}';
}

/** The `inputRequests` of a response. */
export function questionsIn(response: string, call: number, row: number): (Question & { key: string })[] {
  const requests = textAt(response, ['result', 'inputRequests']) ?? '{}';
  return Array.from(new Map(entriesOf(requests)), ([key, request]) => ({
    call,
    row,
    key: String(key),
    method: stringAt(request, 'method') ?? '(none)',
    params: paramsOf(request),
  }));
}
