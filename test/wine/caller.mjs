// Runs on Windows' Node, as a host or an agent does: it starts Node on Windows' own pipes, sends each message when the
// last has its answer, and closes stdin. It ends only when nothing holds those pipes open.
//
//     node caller.mjs MESSAGES [ARGUMENTS]

import { spawn } from 'node:child_process';
import { createInterface } from 'node:readline';

const [messages, ...args] = process.argv.slice(2);
const waiting = JSON.parse(messages);
const child = spawn(process.execPath, args, { windowsHide: true });
child.stdout.pipe(process.stdout);
child.stderr.pipe(process.stderr);
child.on('close', (code) => (process.exitCode = code));

function sendNext() {
  const message = waiting.shift();
  if (!message) return child.stdin.end();
  child.stdin.write(`${JSON.stringify({ jsonrpc: '2.0', ...message })}\n`);
  if (message.id === undefined) sendNext();
}
createInterface({ input: child.stdout }).on('line', (line) => line.includes('"id":') && sendNext());
sendNext();
