// Servers that repeat their secrets are put through every command. A new one is one more line in COMMANDS.

import { readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test } from 'vitest';
import { calls, says, scriptedModel } from '../support/model.ts';
import { hasTmux, openTui } from '../tui/tmux.ts';
import { callTool, inspector } from './harness.ts';
import { LEAKY, plant } from './planted-support.ts';

/** Each runs once for each saved server, with the status that it ends in. */
const COMMANDS = (server) => [
  [0, '--cli', '--method', 'servers/show'],
  [1, '--cli', ...callTool('fail'), '--record', `${server}.jsonl`],
  [0, '--cli', ...callTool('fail'), '--load', '--load-requests', '2'],
  [
    0,
    '--check',
    '--fail-on=never',
    '--probe',
    '--format',
    'json',
    '--snapshot',
    `${server}.snapshot.json`,
    '--update',
  ],
  [6, '--test', 'a.yaml', '--format', 'junit', '--output', `${server}.xml`],
];

test('no command prints or writes a secret', async () => {
  const { planted, command, origin, received } = await plant();
  const failing = '{ name: a, method: tools/call, params: { name: leak }, expect: [{ path: $, equals: 1 }] }';
  writeFileSync(join(planted.home, 'a.yaml'), `version: 1\ncalls:\n- ${failing}`);
  const said = await Promise.all(
    ['local', 'remote'].flatMap((server) =>
      COMMANDS(server).map(([status, ...args]) => command(status, ...args, '--server', server)),
    ),
  );
  expect(received[0]['x-tenant']).toBe(planted.secret('header'));
  for (const name of ['API_KEY', 'TENANT', 'SIGNING_KEY', 'INHERITED_TOKEN', 'Authorization', 'X-Tenant']) {
    expect(said.join()).toContain(`[masked:${name}]`);
  }

  const password = planted.watch('URL password', 'PLANTEDurl');
  planted.watch('URL password in base64', btoa(`me:${password}`));
  const url = `${origin.replace('//', `//me:${password}@`)}/broken?token=${encodeURIComponent(planted.secret('query'))}`;
  await Promise.all([
    command(0, '--cli', '--method', 'servers/list'),
    command(0, '--cli', '--recording', 'local.jsonl', '--export', 'recording'),
    command(0, '--cli', '--recording', 'remote.jsonl', '--export', 'har'),
    command(
      1,
      '--cli',
      `node s.js --api-key ${planted.watch('one string', 'PLANTEDstring1')}`,
      '--method',
      'ping',
    ),
    command(1, '--cli', url, '--method', 'ping', '--record', 'broken.jsonl'),
    command(1, '--cli', ...LEAKY, 'crash', '--api-key', planted.secret('flag'), '--method', 'ping'),
    command(1, '--cli', ...LEAKY, '--mark-secret', planted.secret('typo'), '--method', 'ping'),
  ]);
  expect(await planted.leaks()).toEqual([]);

  // The search can fail: the store is the one file that is spared.
  planted.saw('the store', readFileSync(join(planted.home, '.mcp-inspector/state/secrets.json'), 'utf8'));
  expect(await planted.leaks()).toContain('marked in the store');
});

test('neither a model, nor a tap, nor the terminal interface is given a secret', async () => {
  const { planted, env, command } = await plant();
  const { home } = planted;
  const model = await scriptedModel(calls(['leak', '{}'], ['fail', '{}']), says('Done.'));
  await command(
    0,
    '--chat',
    '--server',
    'local',
    '--base-url',
    model.baseUrl,
    '--model',
    'm',
    '--prompt',
    'Go',
    '--yes',
  );
  const given = JSON.stringify(model.requests);
  expect(given).toContain('[masked:MYSQL_PWD]');
  planted.saw('the model', given);

  // A tap passes everything on, so only its files are searched.
  const tap = inspector(['--tap', '--server', 'local'], { home, env });
  tap.child.stdin.end('{"jsonrpc":"2.0","id":1,"method":"tools/call","params":{"name":"leak"}}\n');
  expect((await tap.done).stdout).toContain('PLANTEDpwd');

  if (hasTmux) {
    const tui = openTui(['--server', 'local'], { home, env, size: [200, 120] });
    await tui.sees(/No result yet/);
    tui.press('r');
    await tui.sees(/masked:/);
    planted.saw('the terminal interface', tui.screen().replaceAll(/[\s│]/g, ''));
  }
  expect(await planted.leaks()).toEqual([]);
});
