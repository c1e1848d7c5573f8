// A call as a curl command. The config and the params are the page's, so their secrets are masks.

import type { ServerView, WorkspaceView } from '@inspector/api/views';
import { quoteCommand } from '@inspector/config/command-line';
import { entriesOf, objectText, textAt } from '@inspector/json/text';
import { compactJson } from '@inspector/json/format';
import { mirroredHeaders } from '@inspector/protocol/mirrored-headers';
import { META } from '@inspector/protocol/constants';
import { NO_PROXY } from '@inspector/config/urls';

export interface Call {
  method: string;
  /** The exact text of a JSON object. */
  params?: string;
}

type Platform = WorkspaceView['platform'];

const CLIENT_INFO = { name: 'curl', version: '1' };

function messageText({ method, params }: Call, id?: number): string {
  const members = { jsonrpc: '"2.0"', id: id?.toString(), method: JSON.stringify(method) };
  return objectText([...Object.entries(members), ['params', params && compactJson(params)]]);
}

function withModernMeta(params: string, version: string): string {
  const defaults = {
    [META.protocolVersion]: version,
    [META.clientInfo]: CLIENT_INFO,
    [META.clientCapabilities]: {},
  };
  const meta = new Map([
    ...entriesOf(JSON.stringify(defaults)),
    ...entriesOf(textAt(params, ['_meta']) ?? '{}'),
  ]);
  return objectText(new Map([...entriesOf(params), ['_meta', objectText(meta)]]));
}

/** For a Streamable HTTP server. One of the legacy era is first asked for a session. `tool` is the tool's definition. */
export function curlCommand(
  { config, handshake }: ServerView,
  call: Call,
  platform: Platform,
  tool?: unknown,
): string {
  if (config.type === 'stdio' || handshake?.transport !== 'http')
    throw new Error('curl needs a Streamable HTTP server.');
  const isWindows = platform === 'windows';
  const post = (body: string, headers: [string, string][], ...options: string[]): string => {
    const accepted = { 'Content-Type': 'application/json', Accept: 'application/json, text/event-stream' };
    const lines = [...Object.entries({ ...accepted, ...config.headers }), ...headers];
    return quoteCommand(
      [
        // In PowerShell, a bare `curl` is another program.
        isWindows ? 'curl.exe' : 'curl',
        '-sSNg',
        ...(config.insecure ? ['--insecure'] : []),
        ...(config.caFile === undefined ? [] : ['--cacert', config.caFile]),
        ...(config.certFile === undefined ? [] : ['--cert', config.certFile]),
        ...(/\.(?:p12|pfx)$/i.test(config.certFile ?? '') ? ['--cert-type', 'P12'] : []),
        ...(config.certKeyFile === undefined ? [] : ['--key', config.certKeyFile]),
        ...(config.certPassphrase ? ['--pass', config.certPassphrase] : []),
        ...(config.proxy ? ['--proxy', config.proxy === NO_PROXY ? '' : config.proxy] : []),
        ...options,
        config.url,
        ...lines.flatMap(([name, value]) => ['-H', value === '' ? `${name};` : `${name}: ${value}`]),
        '--data-raw',
        body,
      ],
      platform,
    );
  };
  const { era, protocolVersion } = handshake;
  const version: [string, string] = ['MCP-Protocol-Version', protocolVersion];
  if (era === 'modern') {
    const params = withModernMeta(call.params ?? '{}', protocolVersion);
    return post(messageText({ ...call, params }, 1), [
      version,
      ...mirroredHeaders(call.method, params, tool),
    ]);
  }

  const hello = JSON.stringify({ protocolVersion, capabilities: {}, clientInfo: CLIENT_INFO });
  const onlySession = ['-o', isWindows ? 'NUL' : '/dev/null', '-w', '%header{mcp-session-id}'];
  const initialize = post(messageText({ method: 'initialize', params: hello }, 0), [], ...onlySession);
  // curl leaves out a header with no value, which suits a server that keeps no sessions.
  const inSession = (body: string): string => `${post(body, [version])} -H "Mcp-Session-Id: $session"`;
  return [
    isWindows ? `$session = ${initialize}` : `session=$(${initialize})`,
    inSession(messageText({ method: 'notifications/initialized' })),
    inSession(messageText(call, 1)),
  ].join('\n');
}
