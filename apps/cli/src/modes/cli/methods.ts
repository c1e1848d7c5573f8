// Carries out one `--method` on an open connection.

import { InspectorError } from '@inspector/errors/error';
import { fetchList, type Listing } from '@inspector/client/listing';
import { readArgument } from '@inspector/schema/typed-arguments';
import { appUriOf } from '@inspector/protocol/apps';
import { entriesOf, isRecord, objectText, parseJson, textAt } from '@inspector/json/text';
import { LIST_KINDS, LISTS, META, type ListKind } from '@inspector/protocol/constants';
import type { Handshake } from '@inspector/protocol/status';
import { METHODS } from './method-names.ts';
import { didYouMean, listNames } from '../../suggest.ts';
import { replyError, type Unanswered } from '@inspector/client/failures';
import { extend, paramsText, type Request } from './request.ts';
import type { Peer } from '../../one-shot/session.ts';

/** Both are present where a failure leaves something to show. */
export interface Answer {
  resultJson?: string;
  /** What is said of tools' apps, one JSON object for each. */
  apps?: string[];
  error?: InspectorError;
}

function declares({ handshake }: Peer, capability: string): boolean {
  const capabilities = parseJson(handshake.capabilitiesJson ?? '{}');
  return isRecord(capabilities) && Boolean(capabilities[capability]);
}

function namesOf({ values }: Listing): string[] {
  return values.flatMap((item) => (isRecord(item) && typeof item.name === 'string' ? item.name : []));
}

function handshakeJson({
  serverInfoJson,
  protocolVersion,
  capabilitiesJson,
  instructions,
}: Handshake): string {
  return objectText([
    ['serverInfo', serverInfoJson],
    ['protocolVersion', JSON.stringify(protocolVersion)],
    ['capabilities', capabilitiesJson],
    ['instructions', JSON.stringify(instructions)],
  ]);
}

/** The first page with the items of all pages in it. An only page is printed as it came. */
function joinPages(kind: ListKind, listing: Listing): string | undefined {
  const [first] = listing.pages;
  if (first === undefined || (listing.pages.length === 1 && !listing.failed)) return first;
  const members = new Map(entriesOf(first));
  members.set(kind, `[${listing.items.join(',')}]`).delete('nextCursor');
  return objectText(members);
}

async function describeApps(peer: Peer, tools: unknown[], { lookupParams }: Request): Promise<string[]> {
  return (await import('../../official/app-info.ts')).appInfos(peer, tools, lookupParams);
}

async function list(peer: Peer, kind: ListKind, request: Request): Promise<Answer> {
  const { capability, method } = LISTS[kind];
  if (!declares(peer, capability) && !request.verbatim) {
    peer.warn(
      `The server does not declare the ${capability} capability, so hosts never send it ${method}. To send it anyway, add --params {}`,
    );
    return request.appInfo ? {} : { resultJson: objectText([[kind, '[]']]) };
  }
  const listing = await fetchList(peer.connection, kind, {
    params: paramsText(request.params),
  });
  return {
    ...(request.appInfo
      ? { apps: await describeApps(peer, listing.values, request) }
      : { resultJson: joinPages(kind, listing) }),
    error: listing.failed && replyError(listing.failed, peer.connection.status),
  };
}

function toolNotFound(name: string, hint: string): InspectorError {
  return new InspectorError(`Tool '${name}' not found on server.`, { code: 'tool_not_found', hint });
}

/** The tool's definition. A list that is broken proves nothing absent, so the call goes ahead without one. */
async function findTool(
  peer: Peer,
  name: string,
  params: string | undefined,
): Promise<Record<string, unknown>> {
  if (!declares(peer, 'tools')) throw toolNotFound(name, 'The server does not declare the tools capability.');
  const listing = await fetchList(peer.connection, 'tools', { params });
  const { failed, cutShort } = listing;
  if (failed && 'reason' in failed) throw replyError(failed, peer.connection.status);
  const tool = listing.values.filter(isRecord).find((item) => item.name === name);
  if (tool) return tool;
  const trouble = failed && 'error' in failed ? `tools/list failed: ${failed.error.message}` : cutShort;
  if (trouble !== undefined) {
    peer.warn(`'${name}' is called without its schema. ${trouble}`);
    return {};
  }
  const names = namesOf(listing);
  const known = names.length > 0 ? `Its tools: ${listNames(names)}` : 'It lists no tools.';
  throw toolNotFound(name, didYouMean(name, names) ?? known);
}

async function hintFor(peer: Peer, request: Request, reply: Unanswered): Promise<string | undefined> {
  const { method, params, lookupParams } = request;
  // Whatever the failure is: Python's SDK calls an unknown method invalid params, and some servers ignore it.
  if (!METHODS.includes(method)) return didYouMean(method, METHODS);
  if (reply.outcome !== 'protocol-error') return undefined;
  if (method === 'logging/setLevel' && peer.handshake.era === 'modern') {
    return `This protocol version has no logging/setLevel. Ask with each request: --metadata ${META.logLevel}=debug`;
  }
  const name = parseJson(params.get('name') ?? '');
  if (method !== 'prompts/get' || typeof name !== 'string' || !declares(peer, 'prompts')) return undefined;
  const names = namesOf(await fetchList(peer.connection, 'prompts', { params: lookupParams }));
  return names.includes(name) ? undefined : didYouMean(name, names);
}

/** Adds the `--tool-arg` values, which only the tool's schema can tell how to read. */
function prepareToolCall(
  peer: Peer,
  request: Request,
  tool: NonNullable<Request['tool']>,
  definition: Record<string, unknown>,
): void {
  const { inputSchema } = definition;
  const known =
    isRecord(inputSchema) && isRecord(inputSchema.properties) ? Object.keys(inputSchema.properties) : [];
  const unused = known.filter((name) => !tool.typed.has(name));
  for (const key of tool.typed.keys()) {
    const meant = known.includes(key) ? undefined : didYouMean(key, unused);
    if (meant) peer.warn(`'${tool.name}' has no parameter '${key}'. ${meant}`);
  }
  const values = Array.from(tool.typed, ([key, typed]): [string, string] => [
    key,
    readArgument(inputSchema, key, typed),
  ]);
  extend(request.params, 'arguments', values);
}

async function call(peer: Peer, request: Request): Promise<Answer> {
  const { method, params, tool } = request;
  const reply = await peer.send(method, paramsText(params), { asTask: request.asTask });
  if (!('result' in reply))
    throw replyError(reply, peer.connection.status, await hintFor(peer, request, reply));

  const resultJson = textAt(reply.text, ['result']) ?? 'null';
  if (reply.outcome === 'tool-error') {
    const subject = tool ? `Tool '${tool.name}'` : 'The tool';
    return {
      resultJson,
      error: new InspectorError(`${subject} returned isError:true.`, { code: 'tool_is_error' }),
    };
  }
  return { resultJson };
}

async function callTool(peer: Peer, request: Request, tool: NonNullable<Request['tool']>): Promise<Answer> {
  const definition = { name: tool.name, ...(await findTool(peer, tool.name, request.lookupParams)) };
  const hasApp = appUriOf(definition) !== undefined;
  const isDescribed = request.appInfo === 'only' || (request.appInfo && hasApp);
  const apps = isDescribed ? await describeApps(peer, [definition], request) : undefined;
  if (request.appInfo === 'only') {
    const message = `Tool '${tool.name}' has no MCP App UI resource (_meta.ui.resourceUri).`;
    const hint =
      'Some servers name their apps only to a client that declares the extension: --advertise-apps.';
    return { apps, error: hasApp ? undefined : new InspectorError(message, { code: 'no_app', hint }) };
  }
  prepareToolCall(peer, request, tool, definition);
  if (request.load)
    return (await import('./load.ts')).runLoad(peer, tool.name, paramsText(request.params), request.load);
  return { ...(await call(peer, request)), apps };
}

export async function perform(peer: Peer, request: Request): Promise<Answer> {
  const { method } = request;
  if (method === 'initialize') return { resultJson: handshakeJson(peer.handshake) };
  if (method === 'logging/setLevel' && !declares(peer, 'logging') && !request.verbatim) {
    throw new InspectorError('The server does not declare the logging capability.');
  }
  if (request.tool) return callTool(peer, request, request.tool);
  const kind = LIST_KINDS.find((each) => LISTS[each].method === method);
  return kind ? list(peer, kind, request) : call(peer, request);
}
