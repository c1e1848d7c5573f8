// What `--app-info` prints of a tool, in the official Inspector's form.

import { appContentOf, readAppResource, unreadableApp } from '@inspector/checks/apps';
import { appUriOf, declaredAppUri, uiMetaOf } from '@inspector/protocol/apps';
import { isRecord } from '@inspector/json/text';
import type { Server } from '@inspector/workspace/server';

type Facts = Record<string, unknown>;

async function resourceFacts(server: Server, uri: string, lookupParams: string | undefined): Promise<Facts> {
  const params = `{"uri":${JSON.stringify(uri)}${lookupParams === undefined ? '}' : `,${lookupParams.slice(1)}`}`;
  const reply = await server.call('resources/read', params).reply;
  const { trace } = server;
  if (!('result' in reply)) {
    const reason = 'error' in reply ? reply.error.message : reply.reason;
    trace.addFinding(unreadableApp(uri, reason));
    return { resourceError: reason };
  }
  for (const finding of readAppResource(uri, reply.result).findings) trace.addFinding(finding);
  const content = appContentOf(uri, reply.result);
  const { csp, permissions, domain, prefersBorder } = uiMetaOf(content) ?? uiMetaOf(reply.result) ?? {};
  return { csp, permissions, domain, prefersBorder, resourceMimeType: content?.mimeType };
}

/** One JSON object for each tool. A resource that several tools share is read once. */
export async function appInfos(
  server: Server,
  tools: unknown[],
  lookupParams: string | undefined,
): Promise<string[]> {
  const resources = new Map<string, Facts>();
  const infos: string[] = [];
  for (const tool of tools.filter(isRecord)) {
    const [uri, declared] = [appUriOf(tool), declaredAppUri(tool)];
    const info: Facts = { hasApp: uri !== undefined, toolName: tool.name };
    if (uri !== undefined) {
      if (!resources.has(uri)) resources.set(uri, await resourceFacts(server, uri, lookupParams));
      Object.assign(info, { resourceUri: uri, visibility: uiMetaOf(tool)?.visibility }, resources.get(uri));
    } else if (declared !== undefined) {
      info.resourceError = `Invalid UI resource URI: ${JSON.stringify(declared)}`;
    }
    infos.push(JSON.stringify(info));
  }
  return infos;
}
