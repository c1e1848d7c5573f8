// The ceiling of a load test: a client that only parses each answer and sends the next call.
//
//     node bare-load.mjs IN_FLIGHT SECONDS COMMAND…

import { spawn } from 'node:child_process';
import { createInterface } from 'node:readline';

const [inFlight, seconds, command, ...args] = process.argv.slice(2);
const { stdin, stdout } = spawn(command, args, { stdio: ['pipe', 'pipe', 'inherit'] });
let lastId = 0;
let answered = 0;
let began;

function send(method, params) {
  if (stdin.writableCorked === 0) {
    stdin.cork();
    process.nextTick(() => stdin.uncork());
  }
  stdin.write(`${JSON.stringify({ jsonrpc: '2.0', id: ++lastId, method, params })}\n`);
}

const call = () => send('tools/call', { name: 'echo', arguments: {} });

createInterface({ input: stdout }).on('line', (line) => {
  if (JSON.parse(line).id === 1) {
    began = performance.now();
    for (let count = 0; count < inFlight; count++) call();
    return;
  }
  answered++;
  const elapsed = (performance.now() - began) / 1000;
  if (elapsed < seconds) call();
  else if (answered === lastId - 1) {
    console.log(JSON.stringify({ throughput: answered / elapsed }));
    stdin.end();
  }
});
send('initialize', { protocolVersion: '2025-11-25' });
