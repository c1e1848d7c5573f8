// The commands that keep things in files: snapshots, tests and the catalog.

import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test } from 'vitest';
import { BIN, diary, SERVER, succeeded, where, windowsProject } from './support.ts';

const SECRET = 'sk-live-4f9a1c7e2b8d6035';

test('--check keeps a snapshot of the sample, and checks its conformance', async () => {
  const project = windowsProject();
  const check = ['--check', '--format', 'json', '--snapshot', '控 え.snapshot.json'];
  const sample = ['--', 'node', BIN, '--sample'];
  await succeeded(project.run(...check, '--update', ...sample));
  expect(project.read('控 え.snapshot.json')).toContain('brew_tea');
  const report = await succeeded(project.run(...check, '--conformance', ...sample));
  expect(report).toContain('stdin-closed');
  await project.expectNothingLeft();
});

test('--test runs the files of a pattern, each on a new server, and writes a report', async () => {
  const project = windowsProject();
  const file = (text, expected) =>
    JSON.stringify({
      version: 1,
      server: { command: 'node', args: [SERVER], cwd: '..' },
      calls: [
        {
          name: text,
          method: 'tools/call',
          params: { name: 'write', arguments: { text } },
          expect: [{ path: '$.content[0].text', equals: expected }],
        },
      ],
    });
  project.write('試 験\\1 朝.tests.yaml', file('朝', 'Kept 朝'));
  project.write('試 験\\2 夜.tests.yaml', file('夜', 'Kept 朝, 夜'));
  const test = () =>
    project.run('--test', '試 験\\*.tests.yaml', '--format', 'junit', '--output', '結 果.xml');
  await succeeded(test());
  expect(project.read('結 果.xml')).toMatch(/tests="2" failures="0"[^]*朝[^]*夜/);
  // The diary is longer now.
  expect((await test()).code).toBe(6);
  expect(project.read('結 果.xml')).toContain('failures="2"');
});

test.each(['file', 'keychain'])('the catalog keeps a server, and its secret in the %s', async (store) => {
  const project = windowsProject({ MCP_INSPECTOR_SECRET_STORE: store });
  const kept = (name) => readFileSync(join(project.home, '.mcp-inspector', name), 'utf8');
  const servers = (verb, ...args) => succeeded(project.run('--cli', '--method', `servers/${verb}`, ...args));
  await servers('add', '--server', '日記', '-e', `API_KEY=${SECRET}`, '--', ...diary());
  expect(JSON.parse(kept('mcp.json')).mcpServers.日記).toMatchObject({ args: [SERVER], cwd: project.folder });
  expect(kept('mcp.json')).not.toContain(SECRET);
  expect(kept('state/secrets.json').includes(SECRET)).toBe(store === 'file');

  await servers('edit', '--server', '日記', '--rename', '手帳');
  expect(await where(project, '--server', '手帳')).toMatchObject({ keyLength: SECRET.length });
  await servers('remove', '--server', '手帳');
  expect(kept('state/secrets.json')).not.toContain('API_KEY');
});

test("a host's config with a byte order mark and CRLF starts its server in its project", async () => {
  const project = windowsProject();
  const servers = { diary: { command: 'node', args: [`\${workspaceFolder}\\${SERVER}`] } };
  project.write(
    '.vscode\\mcp.json',
    `\uFEFF${JSON.stringify({ servers }, null, 2).replaceAll('\n', '\r\n')}`,
  );
  expect(await where(project, '--config', '.vscode\\mcp.json')).toMatchObject({ cwd: project.folder });
});
