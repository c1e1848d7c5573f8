// What a model is told of a server, as a host would tell it.

import { createServer } from 'node:http';
import { json } from 'node:stream/consumers';
import { expect, test } from 'vitest';
import { perSuite } from '../support/lifetime.ts';
import { calls, says, scriptedModel } from '../support/model.ts';
import { listen } from '../support/network.ts';
import { inspector } from './harness.ts';

const KEY = 'k3Y-9fQ2xLw81zRt';
const tool = (name, properties = {}, rest = {}) => ({
  name,
  inputSchema: { type: 'object', properties },
  ...rest,
});
const RESULTS = {
  'server/discover': {
    supportedVersions: ['2026-07-28'],
    capabilities: { tools: {} },
    instructions: `Order before noon, with ${KEY}.`,
  },
  'tools/list': {
    tools: [
      tool('order', { account: { const: KEY } }),
      tool('redraw', {}, { _meta: { ui: { visibility: ['app'] } } }),
      tool('route', { region: { type: 'string', 'x-mcp-header': 'not a name' } }),
    ],
  },
  'tools/call': { content: [] },
};

async function serve(request, response) {
  const { id, method } = await json(request);
  const result = { resultType: 'complete', ...RESULTS[method] };
  response.setHeader('content-type', 'application/json').end(JSON.stringify({ jsonrpc: '2.0', id, result }));
}

const chat = perSuite(async () => {
  const host = await listen(createServer((request, response) => void serve(request, response)));
  const model = await scriptedModel(
    calls(['order', `{"account":"${KEY}"}`], ['order', '{"account":"x"}'], ['redraw', '{}']),
    says('Done.'),
  );
  const { stderr } = await inspector([
    ...`--chat http://${host}/mcp --protocol-era modern --base-url ${model.baseUrl} --model m --yes`.split(
      ' ',
    ),
    '--prompt=Tea?',
    '--system=Be brief.',
    '--header',
    `X-Api-Key: ${KEY}`,
  ]).done;
  return { stderr, bodies: model.requests.map(({ body }) => body) };
});

test("the server's instructions follow the system prompt, masked", async () => {
  const { bodies } = await chat();
  expect(bodies[0].messages[0]).toEqual({
    role: 'system',
    content: expect.stringMatching(/^Be brief\.[^]*Order before noon, with \[masked:/),
  });
});

test('an app-only tool and an excluded one are neither offered nor called, and the user is told', async () => {
  const { stderr, bodies } = await chat();
  expect(bodies[0].tools.map((each) => each.function.name)).toEqual(['order']);
  expect(bodies[1].messages.at(-1).content).toContain('no tool named "redraw"');
  expect(stderr).toMatch(/redraw .*not offered[^]*route .*not offered/);
});

test('arguments are judged by the true schema, which is not shown', async () => {
  const { stderr } = await chat();
  expect(stderr.match(/error by the model: arguments\.account/g)).toHaveLength(1);
  expect(stderr).not.toContain(KEY);
});
