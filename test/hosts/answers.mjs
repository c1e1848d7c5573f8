// The least that a server must say to a host, whatever the transport.

/** The reply to a message, if it needs one. `result` is the structured content of every call. */
export function replyTo({ id, method, params }, { tools, instructions, result }) {
  if (id === undefined || method === undefined) return undefined;
  const results = {
    initialize: {
      protocolVersion: params?.protocolVersion,
      capabilities: { tools: {} },
      serverInfo: { name: 'notes', version: '1.0.0' },
      instructions,
    },
    'tools/list': { tools },
    'tools/call': {
      content: [{ type: 'text', text: JSON.stringify(result ?? {}) }],
      structuredContent: result,
    },
    ping: {},
  };
  const error = { code: -32601, message: 'Method not found' };
  return JSON.stringify({
    jsonrpc: '2.0',
    id,
    ...(results[method] ? { result: results[method] } : { error }),
  });
}
