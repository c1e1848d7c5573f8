import { chmodSync, writeFileSync } from 'node:fs';
import { delimiter, join } from 'node:path';
import type { Page } from '@playwright/test';
import { test } from 'vitest';
import { expect, inspect } from '../support/browser.ts';
import { BIN, folder, NODE, POSIX, start } from '../support/process.ts';
import { modern, sampleAt, startHttpServer } from '../support/servers.ts';
import { button, clipboard, region, run } from '../support/workbench.ts';

const AWKWARD = 'it\'s "$HOME" `id` \\ 日本語!';
const SECRET = 'correct-horse-battery';

async function copy(page: Page, form: 'CLI' | 'curl'): Promise<string> {
  await page.evaluate(() => navigator.clipboard.writeText(''));
  await button(region(page, 'Result'), 'Copy as a command').click();
  await page.getByRole('menuitem', { name: `Copy as ${form}` }).click();
  await expect.poll(() => clipboard(page)).toContain(form === 'CLI' ? 'inspector --cli' : 'curl -');
  return clipboard(page);
}

async function inShell(command: string): Promise<string> {
  const bin = folder();
  writeFileSync(join(bin, 'inspector'), `#!/bin/sh\nexec '${NODE}' -- '${BIN}' "$@"\n`);
  chmodSync(join(bin, 'inspector'), 0o755);
  const { stdout, stderr, code } = await start(['sh', '-ec', command], {
    env: { PATH: bin + delimiter + process.env.PATH },
  }).done;
  expect(code, stderr).toBe(0);
  return stdout;
}

const cases = [
  { era: 'legacy', serve: () => sampleAt('http'), tool: 'echo', parameter: 'text' },
  { era: 'modern', serve: () => startHttpServer(modern('http')), tool: 'route', parameter: 'region' },
];

test.runIf(POSIX).each(cases)(
  'a copied call of the $era era runs in a shell, without secrets',
  async ({ serve, tool, parameter }) => {
    const { page } = await inspect(await serve(), { headers: { 'X-Api-Key': SECRET } });
    const result = await run(page, tool, { [parameter]: AWKWARD });
    await expect(result).toContainText(AWKWARD);
    const commands = [await copy(page, 'CLI'), await copy(page, 'curl')];
    await expect(page.getByText('Copied without secrets.')).toBeVisible();
    expect(commands.join()).not.toContain(SECRET);
    const outputs = await Promise.all(
      commands.map((command) => inShell(command.replaceAll('[masked:X-Api-Key]', SECRET))),
    );
    for (const output of outputs) expect(output).toContain(JSON.stringify(AWKWARD).slice(1, -1));
  },
);
