// Judges one message by the specification of the version in use.

import type { Direction } from '@inspector/events/events';
import { depthOf, isRecord, type JsonPath, MAX_JSON_DEPTH } from '@inspector/json/text';
import { LIST_KINDS, LISTS, META } from '@inspector/protocol/constants';
import { envelopeOf } from '@inspector/protocol/envelope';
import type { KnownFinding } from './findings/finding.ts';
import { inputRequired, result as anyResult } from './spec/common.ts';
import { notificationEnvelope, requestEnvelope, responseEnvelope } from './spec/envelope.ts';
import { EXTENSION_METHODS } from './spec/extension-methods.ts';
import { TOO_DEEP } from './spec/json-schema.ts';
import { type Method, METHODS, TASK_EXTENSION_METHODS } from './spec/methods.ts';
import { clip, MAX_FINDINGS, type SpecError, quote, Scan } from './spec/scan.ts';
import { check, isIn, type Shape } from './spec/shape.ts';
import { extensionTask, taskCreated } from './spec/tasks.ts';
import { JULY_2026, MARCH_2025, NOVEMBER_2025, rulesFor } from './spec/versions.ts';

interface Request {
  method: string;
  params: Record<string, unknown>;
}

export interface Message {
  text: string;
  /** `text`, parsed. */
  value: unknown;
  dir: Direction;
  /** Absent until the handshake has chosen one. */
  version: string | undefined;
  /** The request that a response answers. */
  request?: Request;
  /** The same for each part of a batch. */
  requests?: (Request | undefined)[];
}

/** `part` is the place in a batch that it is about. */
type MessageFinding = KnownFinding & { part?: number };

const LIST_METHODS = new Set<unknown>(LIST_KINDS.map((kind) => LISTS[kind].method));
const EMPTY_RESULT = anyResult();
const EXTENSION_TASK_CREATED = anyResult(extensionTask);

const methodOf = (name: string, { version }: Scan): Method | undefined =>
  (version >= JULY_2026 && TASK_EXTENSION_METHODS.get(name)) ||
  (METHODS.get(name) ?? EXTENSION_METHODS.get(name));

/** Until a version is chosen, the handshake's own messages name theirs. */
function versionInForce({ value, version, request }: Message): unknown {
  if (!isRecord(value)) return version;
  const { method, params } = request ?? value;
  const handshake = request ? value.result : params;
  if (method === 'initialize' && isRecord(handshake) && version === undefined) {
    const named = rulesFor(handshake.protocolVersion);
    return named < JULY_2026 ? named : NOVEMBER_2025;
  }
  return (
    version ?? (isRecord(params) && isRecord(params._meta) ? params._meta[META.protocolVersion] : undefined)
  );
}

/** Why a method has no place here, if it has none. */
function misuseOf(
  name: string,
  method: Method | undefined,
  isRequest: boolean,
  dir: Direction,
  scan: Scan,
): SpecError | undefined {
  const { version } = scan;
  if (!method)
    return dir === 'out' ? undefined : { rule: 'method-unknown', says: `is not part of protocol ${version}` };
  if (method.dir !== undefined && method.dir !== dir) {
    return {
      rule: 'method-direction',
      says: `may be sent only by the ${dir === 'in' ? 'client' : 'server'}`,
    };
  }
  if (!isIn(version, method)) {
    const fix =
      method.dir === 'in' && method.result && version >= JULY_2026
        ? 'Answer the current request with an input_required result that contains this request.'
        : `It needs protocol ${method.since !== undefined && version < method.since ? `${method.since} or later` : `${method.until} or earlier`}.`;
    return { rule: 'method-version', says: `is not part of protocol ${version}`, fix };
  }
  if (isRequest === (method.result !== undefined)) return undefined;
  const says = isRequest ? 'has an id, but is a notification' : 'has no id, but is a request';
  return { rule: 'method-kind', says };
}

function resultShape(
  { method: name, params }: Request,
  result: Record<string, unknown>,
  dir: Direction,
  scan: Scan,
): Shape | undefined {
  // A server's task is a call of a tool, and `tasks/result` must answer as that would have.
  const method = methodOf(name === 'tasks/result' && dir === 'in' ? 'tools/call' : name, scan);
  const { resultType } = result;
  if (scan.version >= JULY_2026 && typeof resultType === 'string' && resultType !== 'complete') {
    if (resultType === 'input_required' && (method?.asksForInput ?? !method)) return inputRequired;
    if (resultType === 'task' && name === 'tools/call') return EXTENSION_TASK_CREATED;
    const says = `is ${quote(resultType)}, which protocol ${scan.version} does not have for this method`;
    scan.report({ rule: 'result-type', says }, 'resultType');
    return undefined;
  }
  // A receiver without support for tasks ignores the wish for one.
  if (scan.version === NOVEMBER_2025 && 'task' in params && 'task' in result) return taskCreated;
  return (method && isIn(scan.version, method) && method.result) || EMPTY_RESULT;
}

function checkOne(value: unknown, root: JsonPath, { dir, request }: Message, scan: Scan): void {
  const envelope = envelopeOf(value);
  const owner = dir === 'in' ? 'the' : "the client's";
  if (envelope.kind === 'invalid' || !isRecord(value)) {
    scan
      .about(root, () => `${owner} message`)
      .report({
        rule: 'envelope-invalid',
        says: 'is JSON, but not a JSON-RPC request, notification or response',
      });
    return;
  }
  if (envelope.kind === 'response') {
    const asked = request ? clip(request.method) : undefined;
    scan.about(root, () => (asked ? `${owner} response to ${asked}` : `${owner} response`));
    check(responseEnvelope, value, scan);
    if (envelope.outcome === 'protocol-error') return;
    scan.about([...root, 'result'], () => (asked ? `${owner} result of ${asked}` : `${owner} result`));
    const { result } = envelope;
    const shape = request && isRecord(result) ? resultShape(request, result, dir, scan) : EMPTY_RESULT;
    if (shape) check(shape, result, scan);
    return;
  }

  const isRequest = envelope.kind === 'request';
  const name = envelope.method;
  scan.about(root, () => `${owner} message ${clip(name)}`);
  check(isRequest ? requestEnvelope : notificationEnvelope, value, scan);
  const method = methodOf(name, scan);
  const misuse = misuseOf(name, method, isRequest, dir, scan);
  if (misuse) scan.report(misuse);
  if (!method || !isIn(scan.version, method) || (value.params !== undefined && !isRecord(value.params)))
    return;
  scan.about([...root, 'params'], () => `${owner} params of ${name}`);
  check(method.params, envelope.params, scan);
}

/** Past the limit of findings, only the parts that answer a request are checked: no call may pass unchecked. */
function checkBatch(parts: unknown[], message: Message, { version }: Scan, room: number): MessageFinding[] {
  const findings: MessageFinding[] = [];
  parts.forEach((value, part) => {
    const request = message.requests?.[part];
    if (!request && findings.length >= room) return;
    const scan = new Scan(version);
    checkOne(value, [part], { ...message, request }, scan);
    findings.push(...scan.findings.map((finding) => ({ ...finding, part })));
  });
  return findings;
}

export function checkMessage(message: Message): MessageFinding[] {
  const { text, value, dir, request } = message;
  const scan = new Scan(rulesFor(versionInForce(message)));
  // A list is long, and the check of its items finds the depth of their schemas.
  if (
    text.length > 2 * MAX_JSON_DEPTH &&
    !LIST_METHODS.has(request?.method) &&
    depthOf(text) > MAX_JSON_DEPTH
  ) {
    scan.report(TOO_DEEP);
  }
  const findings: MessageFinding[] = scan.findings;
  if (Array.isArray(value) && value.length > 0) {
    if (scan.version !== MARCH_2025) {
      const says = `is a batch, which only protocol ${MARCH_2025} allows`;
      scan.report({ rule: 'envelope-batch', says });
    }
    for (const finding of checkBatch(value, message, scan, MAX_FINDINGS - findings.length))
      findings.push(finding);
  } else checkOne(value, [], message, scan);

  // People send broken requests on purpose, and those are not the server's errors.
  if (dir === 'out') for (const finding of findings) finding.severity = 'warning';
  return findings;
}
