import { expect, test } from 'vitest';
import { BARE_ARRAY, listing, tool, writeIgnores } from '../cli/check-support.ts';
import { folder } from '../support/process.ts';
import { hasTmux, openTui } from './tmux.ts';

test.runIf(hasTmux)('the checks count repeats once, and show what is ignored with its reason', async () => {
  const home = folder();
  writeIgnores(home, [{ rule: 'array-items', tool: 'third', reason: 'It goes in May.' }]);
  const tools = ['first', 'second', 'third'].map((name) => tool(name, { x: BARE_ARRAY }));
  const { sees, press, screen } = openTui(['--', ...listing(...tools)], { home, size: [200, 70] });
  await sees(/second/);
  press('C');
  await sees(/3 tools; 1 error, .*; 1 ignored/);
  expect(screen()).toMatch(/Tools: first, second[^]*Reason: It goes in May/);
});
