import { writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { answer, inspector, scripted, withJson } from './harness.ts';

export const check = (args, options) => inspector(['--check', ...args], options).done.then(withJson);

export const tool = (name, properties = {}, more = {}) => ({
  name,
  description: 'Does it.',
  inputSchema: { type: 'object', properties, ...more },
});

/** A parameter with one error, and nothing else to report. */
export const BARE_ARRAY = { type: 'array', description: 'Some.' };

const initialize = answer({
  protocolVersion: '2025-11-25',
  capabilities: { tools: {} },
  serverInfo: { name: 's', version: '1' },
});
export const listing = (...tools) => scripted({ initialize, 'tools/list': answer({ tools }) });

export function writeIgnores(folder, ignores) {
  const file = join(folder, 'inspector.ignores.json');
  writeFileSync(file, JSON.stringify({ version: 1, ignores }, null, 2));
  return file;
}
