// A stdio server whose answers are given on its command line, as JSON: {METHOD: ANSWER or [ANSWER, …]}.
// An answer is the exact text that follows the id in the response. A method without one is answered with
// its own request, `env` with the server's environment, and `args` with the arguments after the answers.
// With an answer for `late`, a call gets that one, and only once it has been cancelled.

import { createInterface } from 'node:readline';

const result = (value) => `"result":${JSON.stringify(value)}`;
const answers = {
  initialize: result({
    protocolVersion: '2025-11-25',
    capabilities: { tools: {}, resources: {}, prompts: {}, logging: {} },
    serverInfo: { name: 'scripted', version: '1' },
  }),
  'tools/list': result({
    tools: [
      {
        name: 'mirror',
        inputSchema: { type: 'object', properties: { s: { type: 'string' }, n: { type: 'number' } } },
      },
    ],
  }),
  env: result({ env: process.env, cwd: process.cwd() }),
  args: result({ args: process.argv.slice(3) }),
  ...JSON.parse(process.argv[2] ?? '{}'),
};

if (process.env.SAY) console.error(process.env.SAY);
createInterface({ input: process.stdin }).on('line', (line) => {
  const { id, method, params } = JSON.parse(line);
  if (answers.late && method === 'notifications/cancelled')
    console.log(`{"jsonrpc":"2.0","id":${JSON.stringify(params.requestId)},${answers.late}}`);
  if (id === undefined || method === undefined || (answers.late && method === 'tools/call')) return;
  const scripted = Array.isArray(answers[method]) ? answers[method].shift() : answers[method];
  const type = params?._meta?.['io.modelcontextprotocol/protocolVersion'] ? '"resultType":"complete",' : '';
  console.log(
    `{"jsonrpc":"2.0","id":${JSON.stringify(id)},${scripted ?? `"result":{${type}"content":[],"request":${line}}`}}`,
  );
});
