import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test } from 'vitest';
import { NODE } from '../support/process.ts';
import { fixture } from '../support/servers.ts';
import { hasTmux, openTui } from './tmux.ts';

test.runIf(hasTmux)('a repeated key runs once, and answers one question', async () => {
  const { sees, press, screen, home } = openTui([NODE, fixture('login-server.mjs')]);
  await sees(/survey/);
  press('r', 'r', 'r', 'G', 'r');
  await sees(/Question 1/);
  const holding = () => {
    const seen = screen();
    press('a');
    return seen;
  };
  await expect.poll(holding).toMatch(/Question 2[^]*repeat was ignored/);
  press('d');
  await sees(/Question 3/);
  expect(readFileSync(join(home, 'calls.log'), 'utf8')).toBe('note {}\nsurvey {}\naccept 1\ndecline 2\n');
});
