import { writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { test } from 'vitest';
import { helper } from '../cli/harness.ts';
import { expect, inspect, openPage } from '../support/browser.ts';
import { copy, inShell } from '../support/copied.ts';
import { launchInspector } from '../support/inspector.ts';
import { folder, NODE, POSIX } from '../support/process.ts';
import { modern, sampleAt, startHttpServer } from '../support/servers.ts';
import { button, item, region, run } from '../support/workbench.ts';
import { stdioHost, tap } from '../tap/support.ts';

const AWKWARD = 'it\'s "$HOME" `id` \\ 日本語!';
const SECRET = 'correct-horse-battery';

const cases = [
  { era: 'legacy', serve: () => sampleAt('http'), tool: 'echo', parameter: 'text' },
  { era: 'modern', serve: () => startHttpServer(modern('http')), tool: 'route', parameter: 'region' },
];

test.runIf(POSIX).each(cases)(
  'a copied call of the $era era runs in a shell, without secrets',
  async ({ serve, tool, parameter }) => {
    const { page } = await inspect(await serve(), {
      headers: { 'X-Api-Key': SECRET },
      metadata: { tenant: 'a' },
    });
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

test.runIf(POSIX)(
  'a copied call keeps the options given with a saved server, its folder and its secret',
  async () => {
    const home = folder();
    writeFileSync(join(home, 's.mjs'), `import ${JSON.stringify(helper('scripted-server.mjs'))};`);
    const shop = { command: NODE, args: ['s.mjs'], env: { API_KEY: SECRET }, metadata: { tenant: 'a=b' } };
    writeFileSync(join(home, 'mcp.json'), JSON.stringify({ mcpServers: { shop } }));
    const args = '--catalog mcp.json --server shop --without sampling -e SAY=hello'.split(' ');
    const page = await openPage(await launchInspector({ home, args }));
    await expect(await run(page, 'mirror', { s: 'tea' })).toContainText('ok');
    const command = await copy(page, 'CLI');
    expect(command).not.toContain(SECRET);
    const printed = await inShell(`${command} --record a.jsonl >/dev/null; cat a.jsonl`, {
      home,
      cwd: folder(),
    });
    const sent = printed
      .split('\n')
      .flatMap((line) => (line.includes('"dir":"out"') ? JSON.parse(JSON.parse(line).text) : []));
    expect(Object.keys(sent[0].params.capabilities)).toEqual(['roots', 'elicitation', 'tasks', 'extensions']);
    expect(sent.slice(-2)).toMatchObject([
      { method: 'tools/list', params: { _meta: { tenant: 'a=b' } } },
      { params: { name: 'mirror', arguments: { s: 'tea' }, _meta: { tenant: 'a=b' } } },
    ]);
    expect(printed).toContain('hello');
  },
);

test.runIf(POSIX)(
  'a copied call of an unlisted tool runs, without an extension that is switched off',
  async () => {
    const advertisedExtensions = {
      'io.modelcontextprotocol/ui': false,
      'io.modelcontextprotocol/tasks': false,
    };
    const discovered = '"result":{"supportedVersions":["2026-07-28"],"capabilities":{"tools":{}}}';
    const server = [NODE, helper('scripted-server.mjs'), JSON.stringify({ 'server/discover': discovered })];
    const { page, inspector } = await inspect(server, { protocolEra: 'modern', advertisedExtensions });
    const { id } = await inspector.connected();
    await inspector.op('calls.send', {
      server: id,
      method: 'tools/call',
      params: '{"name":"hidden","arguments":{}}',
    });
    await region(page, 'Protocol')
      .getByRole('row', { name: /tools\/call.*hidden/ })
      .click();
    const { request } = JSON.parse(await inShell(await copy(page, 'CLI', page)));
    expect(request.params.name).toBe('hidden');
    expect(request.params._meta['io.modelcontextprotocol/clientCapabilities']).not.toHaveProperty(
      'extensions',
    );
  },
);

test("Run again keeps a call's _meta, and names the variables that it cannot keep", async () => {
  const home = folder();
  const host = await stdioHost('Host', tap('--', NODE, helper('scripted-server.mjs')), home, {
    SHOP_REGION: 'east',
  });
  await host.listTools();
  await host.callTool({ name: 'mirror', arguments: { s: 'tea' }, _meta: { tenant: 'uji' } });
  const page = await openPage(await launchInspector({ home }));
  await item(page, 'mirror').click();
  const again = button(page.getByRole('region', { name: 'Request' }), 'Run again');
  await again.click();
  await page.getByRole('menuitem', { name: 'On a new connection…' }).click();
  await expect(page.getByRole('dialog')).toContainText('SHOP_REGION');
  await button(page, 'Add and connect').click();
  await expect(page.getByLabel('s', { exact: true })).toHaveValue('tea');
  await button(page, 'Run').click();
  await expect(region(page, 'Protocol').getByRole('row', { name: /tools\/call.*ok/ })).toBeVisible();
  await expect(page.getByRole('region', { name: 'Request' })).toContainText('uji');
});
