// Serves the example in the file FILE over stdio. Asked for its tools, it writes how it was started to FILE.seen.

import { readFileSync, writeFileSync } from 'node:fs';
import { createInterface } from 'node:readline';
import { replyTo } from './answers.mjs';

const [file, ...args] = process.argv.slice(2);
const example = JSON.parse(readFileSync(file, 'utf8'));

for await (const line of createInterface({ input: process.stdin })) {
  const message = JSON.parse(line);
  if (message.method === 'tools/list')
    writeFileSync(`${file}.seen`, JSON.stringify({ args, env: process.env, cwd: process.cwd() }));
  const reply = replyTo(message, example);
  if (reply) console.log(reply);
}
