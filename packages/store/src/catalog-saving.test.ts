import { mkdtempSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { expect, onTestFinished, test, vi } from 'vitest';
import { Catalog } from './catalog.ts';
import { SecretStore } from './secret-store.ts';

const paused = vi.hoisted(() => ({ meanwhile: undefined }));
// The editor finishes its save during the pause.
vi.mock('node:timers/promises', () => ({ setTimeout: async () => paused.meanwhile?.() }));

test.each([
  ['emptied', (path) => writeFileSync(path, '')],
  ['moved away', (path) => rmSync(path)],
])('a catalog that an editor has %s for a moment keeps its servers', async (_, begin) => {
  const folder = mkdtempSync(join(tmpdir(), 'inspector-test-'));
  onTestFinished(() => rmSync(folder, { recursive: true }));
  vi.stubEnv('MCP_STORAGE_DIR', folder);
  const path = join(folder, 'mcp.json');
  const save = () => writeFileSync(path, '{"mcpServers": {"shop": {"command": "shop"}}}');
  const catalog = new Catalog(path, new SecretStore());
  const names = async () => (await catalog.read()).entries.map(({ name }) => name);
  save();
  expect(await names()).toEqual(['shop']);

  begin(path);
  paused.meanwhile = save;
  expect(await names()).toEqual(['shop']);

  begin(path);
  paused.meanwhile = undefined;
  expect(await names()).toEqual([]);
});
