import { writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test } from 'vitest';
import { folder } from '../support/process.ts';
import { sample } from '../support/servers.ts';
import { hasTmux, openTui } from './tmux.ts';

test.runIf(hasTmux)(
  'a required variable is asked for, hidden while typed, and starts the server',
  async () => {
    const home = folder();
    const [command, ...args] = sample();
    const shop = { command, args, env: { API_KEY: '${env:SHOP_API_KEY}' } };
    writeFileSync(join(home, 'c.json'), JSON.stringify({ mcpServers: { shop } }));
    const { sees, press, type, screen } = openTui(['--config', 'c.json'], { home });
    await sees(/○ shop/);
    press('R');
    await sees(/SHOP_API_KEY:/);
    type('open-sesame');
    await sees(/•{11}/);
    press('Enter');
    await sees(/● shop[^]*›brew_tea/);
    expect(screen()).not.toContain('open-sesame');
  },
);
