import { writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test } from 'vitest';
import { folder, NODE } from '../support/process.ts';
import { obedient } from '../support/servers.ts';
import { hasTmux, openTui } from './tmux.ts';

test.runIf(hasTmux)('it works without a state folder, and after a method that is no string', async () => {
  const home = folder();
  writeFileSync(join(home, 'file'), '');
  writeFileSync(join(home, 'first.cjs'), `console.log('{"jsonrpc":"2.0","method":{"toString":1}}')`);
  const server = [NODE, '--require', './first.cjs', ...obedient().slice(1)];
  const tui = openTui(['--', ...server], { home, size: [160, 40], env: { MCP_STORAGE_DIR: 'file/state' } });
  await tui.sees(/cannot write the recording[^]*tools\/list ok/);
  expect(tui.screen()).not.toContain('internal error');
});
