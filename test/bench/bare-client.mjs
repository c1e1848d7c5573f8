// The floor: a client that does nothing but parse.
//
//     node bare-client.mjs METHOD TOOL CALLS COMMAND…
//
// For tools/list it prints the result as `--cli` does, and otherwise the milliseconds of each call.

import { spawn } from 'node:child_process';
import { createInterface } from 'node:readline';

const [method, name, calls, command, ...args] = process.argv.slice(2);
const server = spawn(command, args, { stdio: ['pipe', 'pipe', 'inherit'] });
let answer;
createInterface({ input: server.stdout }).on('line', (line) => {
  const message = JSON.parse(line);
  if (message.id) answer(message);
});
const ask = (message) =>
  new Promise((resolve) => {
    answer = resolve;
    server.stdin.write(`${JSON.stringify({ jsonrpc: '2.0', ...message })}\n`);
  });

await ask({ id: 1, method: 'initialize', params: { protocolVersion: '2025-11-25' } });
const times = [];
let last;
for (let id = 2; times.length < calls; id++) {
  const start = performance.now();
  last = await ask({ id, method, params: { name } });
  times.push(performance.now() - start);
}
console.log(method === 'tools/list' ? JSON.stringify(last.result, null, 2) : JSON.stringify(times));
server.stdin.end();
