// `--cli --method`: one request, and its result on stdout.

import { isAboutDefinition } from '@inspector/checks/definitions';
import { finding } from '@inspector/checks/findings/finding';
import type { Responder } from '@inspector/client/input/inputs';
import { InspectorError } from '@inspector/errors/error';
import { fetchList, type Listing } from '@inspector/client/listing';
import { listTools } from '@inspector/client/tool-watch';
import {
  toolError,
  toolNotFound,
  typedArguments,
  unknownParameters,
} from '@inspector/workspace/features/calls/tool-call';
import type { Progress } from '@inspector/events/row';
import { appUriOf } from '@inspector/protocol/apps';
import { entriesOf, isRecord, objectText, parseJson, textAt } from '@inspector/json/text';
import { LIST_KINDS, LISTS, META, type ListKind } from '@inspector/protocol/constants';
import { handshakeJson, mirrorsParams, offered } from '@inspector/protocol/handshake';
import { EVENT_METHODS, METHODS, SKILL_METHODS } from './method-names.ts';
import { didYouMean } from '@inspector/display/suggest';
import { replyError } from '@inspector/client/failures';
import type { FailedReply } from '@inspector/transport/reply';
import { extend, paramsText, type Answer, type Request } from './request.ts';
import { deliver, printApps } from './output.ts';
import { visible, write } from '../../terminal.ts';
import type { Destination } from '../../one-shot/destination.ts';
import { invalidResultError } from '../../official/invalid-result.ts';
import { gateError } from '../../one-shot/gate.ts';
import type { FailOn } from '@inspector/protocol/severity';
import type { Trace } from '@inspector/trace/trace';
import type { Job, Session } from '../../one-shot/session.ts';

function namesOf({ values }: Listing): string[] {
  return values.flatMap((item) => (isRecord(item) && typeof item.name === 'string' ? item.name : []));
}

/** The first page with the items of all pages in it. An only page is printed as it came. */
function joinPages(kind: ListKind, listing: Listing): string | undefined {
  const [first] = listing.pages;
  if (first === undefined || (listing.pages.length === 1 && !listing.failed)) return first;
  const members = new Map(entriesOf(first));
  members.set(kind, `[${listing.items.join(',')}]`).delete('nextCursor');
  return objectText(members);
}

async function describeApps(
  session: Session,
  tools: unknown[],
  { lookupParams }: Request,
): Promise<string[]> {
  return (await import('../../official/app-info.ts')).appInfos(session.server, tools, lookupParams);
}

async function list(session: Session, kind: ListKind, request: Request): Promise<Answer> {
  const { capability, method } = LISTS[kind];
  if (!offered(session.handshake, capability) && !request.verbatim) {
    session.reporter.warn(
      `The server does not declare the ${capability} capability, so hosts never send it ${method}. To send it anyway, add --params {}`,
    );
    return request.appInfo
      ? {}
      : { resultJson: objectText([[kind, '[]']]), text: request.isShort ? '' : undefined };
  }
  const listing = await fetchList(session.server.connection, kind, {
    params: paramsText(request.params),
  });
  return {
    ...(request.appInfo
      ? { apps: await describeApps(session, listing.values, request) }
      : { resultJson: joinPages(kind, listing) }),
    text: request.isShort ? (await import('./short.ts')).shortList(session, kind, listing) : undefined,
    error: listing.failed && replyError(listing.failed, session.server.status),
  };
}

/** The tool's definition. A list that is broken proves nothing absent, so the call goes ahead without one. */
export async function findTool(
  session: Session,
  name: string,
  params: string | undefined,
): Promise<Record<string, unknown>> {
  if (!offered(session.handshake, 'tools')) throw toolNotFound(name, undefined);
  const listing = await fetchList(session.server.connection, 'tools', { params });
  const { failed, cutShort } = listing;
  if (failed && 'reason' in failed) throw replyError(failed, session.server.status);
  const tool = listing.values.filter(isRecord).find((item) => item.name === name);
  if (tool) return tool;
  const reason = failed && 'error' in failed ? `tools/list failed: ${failed.error.message}` : cutShort;
  if (reason !== undefined) {
    const message = `'${name}' is called without its schema. ${reason}`;
    if (failed) session.server.trace.addFinding(finding('list-failed', 'tools/list', message));
    else session.reporter.warn(message);
    return {};
  }
  throw toolNotFound(name, namesOf(listing));
}

async function hintFor(session: Session, request: Request, reply: FailedReply): Promise<string | undefined> {
  const { method, params, lookupParams } = request;
  // Whatever the failure is: Python's SDK calls an unknown method invalid params, and some servers ignore it.
  if (!METHODS.includes(method)) return didYouMean(method, METHODS);
  if (reply.outcome !== 'protocol-error') return undefined;
  if (method === 'logging/setLevel' && session.handshake.era === 'modern') {
    return `This protocol version has no logging/setLevel. Ask with each request: --metadata ${META.logLevel}=debug`;
  }
  const name = parseJson(params.get('name') ?? '');
  if (method !== 'prompts/get' || typeof name !== 'string' || !offered(session.handshake, 'prompts'))
    return undefined;
  const names = namesOf(await fetchList(session.server.connection, 'prompts', { params: lookupParams }));
  return names.includes(name) ? undefined : didYouMean(name, names);
}

async function call(session: Session, request: Request): Promise<Answer> {
  const { method, params, tool } = request;
  const { server, reporter } = session;
  // Progress is also what keeps a long call from timing out.
  const wantsProgress = server.config.requestTimeout !== 0 || (!reporter.isQuiet && process.stderr.isTTY);
  const onProgress = wantsProgress ? (progress: Progress): void => reporter.progress(progress) : undefined;
  const reply = await server.call(method, paramsText(params), { asTask: request.asTask, onProgress }).reply;
  if (!('result' in reply))
    throw replyError(reply, session.server.status, await hintFor(session, request, reply));

  const resultJson = textAt(reply.text, ['result']) ?? 'null';
  return { resultJson, error: reply.outcome === 'ok' ? undefined : toolError(tool?.name, reply.result) };
}

export function addTypedArguments(
  { reporter }: Session,
  { params }: Request,
  tool: NonNullable<Request['tool']>,
  inputSchema: unknown,
): void {
  for (const warning of unknownParameters(tool.name, inputSchema, [...tool.typed.keys()]))
    reporter.warn(warning);
  extend(params, 'arguments', typedArguments(inputSchema, tool.typed));
}

async function callTool(
  session: Session,
  request: Request,
  tool: NonNullable<Request['tool']>,
): Promise<Answer> {
  const definition: Record<string, unknown> = {
    name: tool.name,
    ...(await findTool(session, tool.name, request.lookupParams)),
  };
  const hasApp = appUriOf(definition) !== undefined;
  const isDescribed = request.appInfo === 'only' || (request.appInfo && hasApp);
  const apps = isDescribed ? await describeApps(session, [definition], request) : undefined;
  if (request.appInfo === 'only') {
    const message = `Tool '${tool.name}' has no MCP App UI resource (_meta.ui.resourceUri).`;
    const hint =
      'Some servers name their apps only to a client that declares the extension: --advertise-apps.';
    return { apps, error: hasApp ? undefined : new InspectorError(message, { code: 'no_app', hint }) };
  }
  addTypedArguments(session, request, tool, definition.inputSchema);
  return { ...(await call(session, request)), apps };
}

async function perform(session: Session, request: Request): Promise<Answer> {
  const { method } = request;
  if (method === 'initialize') return { resultJson: handshakeJson(session.handshake) };
  if (method === 'logging/setLevel' && !offered(session.handshake, 'logging') && !request.verbatim) {
    throw new InspectorError('The server does not declare the logging capability.');
  }
  if (request.described !== undefined)
    return (await import('./short.ts')).describeTool(session, request, request.described);
  if (request.tool) return callTool(session, request, request.tool);
  const send = (): Promise<Answer> => call(session, request);
  if (SKILL_METHODS.includes(method)) return (await import('./skills.ts')).askSkills(session, request, send);
  if (EVENT_METHODS.includes(method)) return (await import('./events.ts')).askEvents(session, request, send);
  const kind = LIST_KINDS.find((each) => LISTS[each].method === method);
  return kind ? list(session, kind, request) : send();
}

/** A call with only `--params` needs its tool's definition too: for its headers, and to check its result. */
async function listForParams({ server, handshake }: Session, { method, tool }: Request): Promise<void> {
  if (method !== 'tools/call' || tool || !offered(handshake, 'tools')) return;
  const unlisted = await listTools(server.connection);
  if (unlisted) server.trace.addFinding(unlisted);
}

/** The error for what was found in the answers to the request, which may be several pages. */
async function judge(
  { server, handshake }: Session,
  { method }: Request,
): Promise<InspectorError | undefined> {
  const { trace } = server;
  await trace.checked();
  if (trace.findings.size === 0) return undefined;
  const rows = trace.ledger.outline.filter((row) => row.method === method && row.dir === 'out');
  return invalidResultError(
    rows.flatMap((row) => trace.findings.of(row)),
    handshake.era,
  );
}

/** `instead` takes the place of sending the request once, and judges its own results. */
export function requestJob(
  request: Request,
  destination: Destination,
  failOn: FailOn | undefined,
  instead?: (session: Session) => Promise<Answer>,
): Job {
  const label = request.tool?.name ?? request.method;
  let isChecked = false;
  let reported: Answer['reported'];
  let trace: Trace | undefined;

  async function ask(session: Session): Promise<InspectorError | undefined> {
    ({ trace } = session.server);
    let responder: Promise<Responder> | undefined;
    session.server.connection.inputs.responder = async (input, signal) => {
      responder ??= import('../../one-shot/responder.ts').then(({ responderFor }) =>
        responderFor(request.answers, session.reporter, label),
      );
      return (await responder)(input, signal);
    };
    // Where no header depends on the list, the call goes first, so that a list that hangs cannot stop it.
    const listsFirst = mirrorsParams(session.handshake);
    if (listsFirst) await listForParams(session, request);
    let answer = await (instead ? instead(session) : perform(session, request));
    const { text } = answer;
    ({ reported } = answer);
    session.reporter.stopWaiting();
    if (session.signal.aborted) return answer.error;
    if (request.isStrict) {
      answer = await (await import('../../official/strict.ts')).checkStrictly(answer, session);
      isChecked = true;
    }
    const { resultJson, apps = [], error } = answer;
    if (text !== undefined && !destination.oneLine && destination.file === undefined)
      await write(process.stdout, text && `${visible(text)}\n`);
    else if (resultJson === undefined)
      await printApps(apps, destination.oneLine && request.tool !== undefined);
    else await deliver(resultJson, destination, apps[0]);
    if (failOn !== 'never' && !listsFirst) await listForParams(session, request);
    return (failOn === undefined && !instead && (await judge(session, request))) || error;
  }

  return {
    label,
    warnings: request.warnings,
    perform: ask,
    conclude: async () => failOn && trace && gateError('--cli', await trace.problems(), failOn),
    covers: (problem) =>
      (isChecked && isAboutDefinition(problem)) ||
      (reported?.has(problem.rule) === true && 'count' in problem && problem.count === 1),
  };
}
